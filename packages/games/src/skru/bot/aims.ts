import { at, sum, type SeatView } from '@facedown/engine';
import { roundFactor } from '../score.ts';
import type { Skru } from '../state.ts';
import type { Aim } from './search.ts';

/** Points gained on the average opponent. */
export function pointsAhead({ shared, own }: SeatView<Skru>): Aim {
  return (scores) => {
    const mine = at(scores, own.seat);
    return roundFactor(shared) * ((sum(scores) - mine) / (scores.length - 1) - mine);
  };
}

/** A lead of this many points, times the root of the rounds to come, makes the odds of winning about 3 to 1. */
const SWING = 9;
const LEAST_SWING = 3;

/** The chance of winning the match, so that a leader plays safe and a trailer gambles. */
export function chanceToWin({ shared, own }: SeatView<Skru>): Aim {
  const totals = shared.players.map(({ scores }) => sum(scores));
  const swing = LEAST_SWING + SWING * Math.sqrt(shared.rules.rounds - shared.round);
  const factor = roundFactor(shared);
  return (scores) => {
    const mine = at(totals, own.seat) + factor * at(scores, own.seat);
    let odds = 0;
    for (let seat = 0; seat < scores.length; seat++) {
      odds += Math.exp((mine - at(totals, seat) - factor * at(scores, seat)) / swing);
    }
    return 1 / odds;
  };
}
