// A person's attempts at the days' deals, and their streak.
import { listOf, versioned } from '../../shared/stored/versioned.ts';
import { isOutcome, type Outcome } from '../results/outcome.ts';
import { dayNumber, isDay } from './days.ts';

export interface Attempt {
  readonly day: string;
  /** Of the one match that counts for the day. */
  readonly id: string;
  /** An earlier match of this deal was begun, and lost or replaced. */
  readonly isSecondTry?: boolean;
  readonly outcome?: Outcome;
  /** The hard bot's score, once it has been worked out. */
  readonly hard?: number;
}

/** Days in a row that were finished, by their numbers. */
export interface Run {
  readonly from: number;
  readonly to: number;
}

export interface Days {
  /** In the order of play, whatever their dates. So are the runs. */
  readonly attempts: readonly Attempt[];
  readonly runs: readonly Run[];
}

export const MOST_ATTEMPTS = 30;
export const MOST_RUNS = 200;

export const days = versioned<Days>('daily', 1, (found) => ({
  attempts: listOf(
    found.attempts,
    ({ day, id, outcome, hard }) =>
      isDay(day) &&
      typeof id === 'string' &&
      (outcome === undefined || isOutcome(outcome)) &&
      (hard === undefined || Number.isFinite(hard)),
  ),
  runs: listOf(
    found.runs,
    ({ from, to }) => [from, to].every(Number.isInteger) && Number(from) <= Number(to),
  ),
}));

export function attemptOn({ attempts }: Days, day: string): Attempt | undefined {
  return attempts.find((each) => each.day === day);
}

export function runAt({ runs }: Days, number: number): Run | undefined {
  return runs.find(({ from, to }) => from <= number && number <= to);
}

/** It stands until a whole day has been missed. Someone who has travelled west may have played tomorrow's. */
export function streakOn(all: Days, day: string): number {
  const number = dayNumber(day);
  const run = runAt(all, number) ?? runAt(all, number - 1);
  return run ? Math.min(run.to, number + 1) - run.from + 1 : 0;
}
