import { useEffect, useState } from 'preact/hooks';
import { listingOf } from '../../games/index.ts';
import { loadPart, usePart } from '../../shared/browser/upgrade.ts';
import { currentPerson } from '../../shared/stored/person.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { ListingArt } from '../../shared/ui/ListingArt.tsx';
import { spoken, withMessages } from '../../shared/words/locale.ts';
import { beginPractice } from '../practice/begin.ts';
import { attemptOn, days, streakOn } from './attempts.ts';
import { gameOn, today } from './days.ts';
import './today.css';

/** Follows midnight, and a change of clock or time zone. */
function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = (): void => setDay(today());
    const timer = setInterval(look, 10_000);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return day;
}

function Results(props: { readonly day: string; readonly onClose: () => void }) {
  const part = usePart('results', () =>
    withMessages(['table', 'practice'], import('../results/ResultsSheet.tsx')),
  );
  return part ? <part.ResultsSheet {...props} /> : null;
}

/** The home page has the card before the games for someone who plays it, and otherwise after them. */
export function playsDaily(): boolean {
  return days.read(currentPerson.value).attempts.length > 0;
}

export function TodayCard() {
  const words = spoken('today');
  const day = useToday();
  const [isOpen, setOpen] = useState(false);
  const all = days.read(currentPerson.value);
  const attempt = attemptOn(all, day);
  const state = attempt?.outcome ? 'done' : attempt ? 'begun' : 'new';
  const listing = listingOf(gameOn(day).game);
  const streak = streakOn(all, day);

  async function play(): Promise<void> {
    const { dealOn } = await loadPart(() => import('./deal.ts'));
    await beginPractice('daily', dealOn(day));
  }

  return (
    <div class="panel today">
      <button
        type="button"
        data-testid="today"
        data-state={state}
        onClick={state === 'done' ? () => setOpen(true) : play}
      >
        {listing && <ListingArt listing={listing} />}
        <span>
          <strong>
            {words.title} · {listing?.words().name}
          </strong>
          <span class="muted">{words.line({ state, streak })}</span>
        </span>
      </button>
      <button
        type="button"
        class="button quiet round"
        data-testid="results"
        aria-haspopup="dialog"
        aria-label={words.results}
        title={words.results}
        onClick={() => setOpen(true)}
      >
        <Icon name="trophy" />
      </button>
      {isOpen && <Results day={day} onClose={() => setOpen(false)} />}
    </div>
  );
}
