import { useEffect, useState } from 'preact/hooks';
import { gameName } from '../../games/index.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { shareText } from '../../shared/browser/share.ts';
import { currentPerson } from '../../shared/stored/person.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { leadOver, type Outcome } from '../results/outcome.ts';
import { asideWords, dayWord, scoreWord } from '../results/words.ts';
import { days, streakOn, type Attempt } from './attempts.ts';
import { gameOn } from './days.ts';
import { noteHardScore } from './record.ts';

/** Has the hard bot play the day's deal, if it has not yet. True if that has failed. */
function useHardScore({ day, hard }: Attempt): boolean {
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (hard !== undefined) return undefined;
    const person = currentPerson.peek();
    const worker = new Worker(new URL('./hard.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) =>
      typeof data === 'number' ? noteHardScore(person, day, data) : setFailed(true);
    worker.onerror = () => setFailed(true);
    worker.postMessage(day);
    return () => worker.terminate();
  }, [day, hard]);
  return hasFailed;
}

function marginOf(outcome: Outcome, hard: number) {
  const lead = leadOver(outcome, hard);
  return { how: lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level', points: Math.abs(lead) };
}

/** It has no card and no score, which would tell what kind of deal it is: only the margin. */
function lineToShare(day: string, outcome: Outcome, hard: number, streak: number): string {
  const words = spoken('results');
  const parts = [
    words.shareTitle({ day: dayWord(day), game: gameName(gameOn(day).game) }),
    words.shareMargin(marginOf(outcome, hard)),
    outcome.asides.length > 0 && words.shareAsides({ asides: asideWords(outcome) }),
    streak > 1 && words.streakOf({ count: streak }),
  ];
  return `${parts.filter(Boolean).join(' · ')}\n${SITE}`;
}

interface Props {
  readonly attempt: Attempt;
  /** Under the winner there is room only for the figures. */
  readonly isBrief?: boolean;
}

/** A finished day: the score beside the hard bot's, the streak, and the line to share. */
export function DayResult({ attempt, isBrief }: Props) {
  const words = spoken('results');
  const { day, outcome, hard } = attempt;
  const hasFailed = useHardScore(attempt);
  const [shared, setShared] = useState<Awaited<ReturnType<typeof shareText>>>();
  if (!outcome) return null;
  const streak = streakOn(days.read(currentPerson.value), day);
  const line = hard !== undefined && lineToShare(day, outcome, hard, streak);
  const figures = [
    ['day-score', words.you, scoreWord(outcome.score)],
    ['day-hard', words.hardBot, hard === undefined ? '…' : scoreWord(hard)],
    ['day-streak', words.streak, streak],
  ];
  return (
    <div class="day-result" data-testid="day-result">
      <dl>
        {figures.map(([id, label, figure]) => (
          <div key={id}>
            <dt class="muted">{label}</dt>
            <dd data-testid={id}>{figure}</dd>
          </div>
        ))}
      </dl>
      <p role="status" class={isBrief && !hasFailed ? 'spoken-only' : 'muted'}>
        {hard === undefined
          ? words[hasFailed ? 'hardFailed' : 'hardPlaying']
          : words.margin(marginOf(outcome, hard))}
      </p>
      {outcome.asides.length > 0 && (
        <p class="muted" data-testid="result-note">
          {words.notCounted({ asides: asideWords(outcome) })}
        </p>
      )}
      {line && (
        <Button
          id="share-day"
          icon={shared === 'copied' ? 'check' : 'share'}
          onClick={async () => setShared(await shareText(line))}
        >
          <span aria-live="polite">{shared === 'copied' ? words.copied : words.share}</span>
        </Button>
      )}
      {shared === 'failed' && <p class="muted day-line">{line}</p>}
    </div>
  );
}
