import type { Unseen } from './unseen.ts';

/** Empty places that the same natural cards would fill. */
export interface Hole {
  readonly outs: number;
  readonly places: number;
}

/** A natural card may also turn up on the discard pile, though seldom: the player before keeps back what is wanted. */
export const CHANCES = 1.1;

/** Stands in for none, so that a hopeless wait is long and not infinite. */
const FEWEST_OUTS = 0.5;

/**
 * About how many turns it takes to gain `wanted` cards for these holes. Each card gained is shared among the
 * holes by their odds, so the easy ones close first and the last cards come slowest.
 */
export function turnsToFill(holes: readonly Hole[], wanted: number, unseen: Unseen): number {
  const open = holes.map(({ places }) => places);
  let turns = 0;
  for (let gained = 0; gained < wanted; gained++) {
    const rates = holes.map(({ outs }, hole) => CHANCES * outs * Math.min(1, open[hole] ?? 0));
    let rate = unseen.wilds + FEWEST_OUTS;
    for (const each of rates) rate += each;
    turns += unseen.total / rate;
    rates.forEach((each, hole) => (open[hole] = (open[hole] ?? 0) - each / rate));
  }
  return turns;
}

/** The wait for a card that no wild can replace. */
export function turnsToFind(outs: number, unseen: Unseen): number {
  return unseen.total / (CHANCES * Math.max(outs, FEWEST_OUTS));
}

/** The mean of the later of two waits that run side by side. */
export function turnsForBoth(a: number, b: number): number {
  return a === 0 || b === 0 ? a + b : a + b - (a * b) / (a + b);
}
