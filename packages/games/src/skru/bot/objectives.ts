import { at, sum, type SeatView } from '@facedown/engine';
import { opponentsOf } from '../reading.ts';
import { roundFactor } from '../score.ts';
import type { Skru } from '../state.ts';
import type { Objective } from './search.ts';

/** Points gained on the average opponent. */
export function pointsAhead({ shared, own }: SeatView<Skru>): Objective {
  const opponents = opponentsOf(shared, own.seat);
  return (scores) => {
    const theirs = sum(opponents.map((seat) => at(scores, seat))) / opponents.length;
    return roundFactor(shared) * (theirs - at(scores, own.seat));
  };
}

/** A lead of this many points, times the root of the rounds to come, makes the odds of winning about 3 to 1. */
const SPREAD = 9;
const LEAST_SPREAD = 3;

/** The chance of winning the match, so that a leader plays safe and a trailer gambles. */
export function chanceToWin({ shared, own }: SeatView<Skru>): Objective {
  const totals = shared.players.map(({ scores }) => sum(scores));
  // In teams the first two seats stand for the two sides, whose scores are those of several hands.
  const sideCount = shared.rules.teams ? 2 : totals.length;
  const handsASide = totals.length / sideCount;
  const spread = handsASide * (LEAST_SPREAD + SPREAD * Math.sqrt(shared.rules.rounds - shared.round));
  const factor = roundFactor(shared);
  return (scores) => {
    const mine = at(totals, own.seat) + factor * at(scores, own.seat);
    let odds = 0;
    for (let seat = 0; seat < sideCount; seat++) {
      odds += Math.exp((mine - at(totals, seat) - factor * at(scores, seat)) / spread);
    }
    return 1 / odds;
  };
}
