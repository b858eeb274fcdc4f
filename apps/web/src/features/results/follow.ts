import type { PracticeTable } from '@facedown/practice';
import { attemptOn, days } from '../daily/attempts.ts';
import { isDay, today } from '../daily/days.ts';
import { noteAttempt, noteOutcome } from '../daily/record.ts';
import { ASIDES, type Outcome } from './outcome.ts';
import { noteResult, results, wasHinted } from './results.ts';

export interface Place {
  readonly person: string;
  readonly slot: string;
}

/** A lesson, or a match that is taken over from a replay, has no result. */
export function hasResult({ spec: { tag } }: PracticeTable): boolean {
  return !tag || (tag.kind === 'daily' && isDay(tag.id));
}

function withTakeBack<Kept extends Outcome>(kept: Kept): Kept {
  return { ...kept, asides: ASIDES.filter((each) => each === 'take-back' || kept.asides.includes(each)) };
}

/** The end of a match that has a result has been taken back. */
function noteTakeBack(person: string, id: string, day: string | undefined): void {
  const entry = results.read(person).recent.find((each) => each.id === id);
  if (entry) noteResult(person, withTakeBack(entry));
  const outcome = day && attemptOn(days.read(person), day)?.outcome;
  if (outcome) noteOutcome(person, day, withTakeBack(outcome));
}

function review(table: PracticeTable, { person, slot }: Place, best: Outcome['best']): void {
  const { id, spec, finished, tookBack } = table;
  if (!hasResult(table) || !(finished || table.isUnderWay || tookBack)) return;
  const day = spec.tag?.id;
  const attempt = day ? noteAttempt(person, day, id) : undefined;
  if (day && !attempt) return;
  if (!finished) return void (tookBack && noteTakeBack(person, id, day));
  const { seat, result, isShortened } = finished;
  const applies = {
    'take-back': tookBack,
    hint: wasHinted(person, id),
    shortened: isShortened,
    'second-try': attempt?.isSecondTry,
  };
  const asides = ASIDES.filter((each) => applies[each]);
  const outcome = { score: result.scores[seat] ?? 0, won: result.winners.includes(seat), best, asides };
  const { game, options, rulesVersion = 0, players } = spec;
  const levels = players.flatMap(({ bot }) => bot || []).toSorted();
  if (day) noteOutcome(person, day, outcome);
  const terms = { game, rulesVersion, options, levels, isDaily: !!day };
  noteResult(person, { ...outcome, id, slot, day: day ?? today(), terms });
}

/** Keeps the person's results true of this table's matches. Returns a function that stops. */
export function followResults(table: PracticeTable, place: Place, best: Outcome['best']): () => void {
  review(table, place, best);
  return table.onChange(() => review(table, place, best));
}
