import type { Outcome } from '../results/outcome.ts';
import {
  attemptOn,
  days,
  MOST_ATTEMPTS,
  MOST_RUNS,
  runAt,
  type Attempt,
  type Days,
  type Run,
} from './attempts.ts';
import { dayNumber } from './days.ts';

function amend(person: string, day: string, fields: Partial<Attempt>): void {
  days.change(person, (all) => ({
    ...all,
    attempts: all.attempts.map((each) => (each.day === day ? { ...each, ...fields } : each)),
  }));
}

function runsWith(all: Days, number: number): readonly Run[] {
  if (runAt(all, number)) return all.runs;
  const [before, after] = [runAt(all, number - 1), runAt(all, number + 1)];
  const others = all.runs.filter((run) => run !== before && run !== after);
  return [...others, { from: before?.from ?? number, to: after?.to ?? number }].slice(-MOST_RUNS);
}

/** For a match in which the player has moved. Gives its attempt, or nothing if another match has finished that day. */
export function noteAttempt(person: string, day: string, id: string): Attempt | undefined {
  days.change(person, (all) => {
    const first = attemptOn(all, day);
    if (first?.id === id || runAt(all, dayNumber(day))) return all;
    const others = all.attempts.filter((each) => each !== first);
    const attempt = { day, id, ...(first && { isSecondTry: true }) };
    return { ...all, attempts: [...others, attempt].slice(-MOST_ATTEMPTS) };
  });
  const attempt = attemptOn(days.read(person), day);
  return attempt?.id === id ? attempt : undefined;
}

export function noteOutcome(person: string, day: string, outcome: Outcome): void {
  amend(person, day, { outcome });
  days.change(person, (all) => ({ ...all, runs: runsWith(all, dayNumber(day)) }));
}

export function noteHardScore(person: string, day: string, hard: number): void {
  amend(person, day, { hard });
}
