import type { PracticeTable } from '@facedown/practice';
import { currentPerson } from '../../shared/stored/person.ts';
import { spoken } from '../../shared/words/locale.ts';
import { attemptOn, days } from '../daily/attempts.ts';
import { DayResult } from '../daily/DayResult.tsx';
import { hasResult } from './follow.ts';
import { leadOver } from './outcome.ts';
import { bestBesides, results } from './results.ts';
import './results.css';
import { asideWords, scoreWord } from './words.ts';

function Note({ children }: { readonly children: string }) {
  return (
    <p class="muted result-note" data-testid="result-note">
      {children}
    </p>
  );
}

/** Under the winner of a practice match: how it compares with the hard bot's, or with the person's best. */
export function MatchResult({ table }: { readonly table: PracticeTable }) {
  const words = spoken('results');
  const all = results.read(currentPerson.value);
  const entry = all.recent.find(({ id }) => id === table.id);
  const day = table.spec.tag?.id;
  if (!hasResult(table)) return null;
  if (day) {
    const attempt = attemptOn(days.read(currentPerson.value), day);
    return attempt?.id === table.id ? (
      <DayResult attempt={attempt} isBrief />
    ) : (
      <Note>{words.playedBefore}</Note>
    );
  }
  if (!entry) return null;
  if (entry.asides.length > 0) return <Note>{words.notCounted({ asides: asideWords(entry) })}</Note>;
  const best = bestBesides(all, entry);
  if (best === undefined) return null;
  if (leadOver(entry, best) <= 0) return <Note>{words.yourBest({ score: scoreWord(best) })}</Note>;
  return (
    <p class="new-best result-note" data-testid="result-note">
      {words.newBest({ score: scoreWord(best) })}
    </p>
  );
}
