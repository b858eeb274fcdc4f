import { at, sum, type Seat, type SeatView } from '@facedown/engine';
import { roundFactor } from '../score.ts';
import type { Skru } from '../state.ts';
import type { Objective } from './search.ts';

/** What a round means for the match, to a player who has no partner. */
export interface Stakes {
  /** The gain in the chance of winning, scaled so that one point of score is about 1. */
  readonly worth: Objective;
  /** The same for scores that are only guesses. */
  readonly roughWorth: Objective;
  /** By seat, each opponent's share of the threat. */
  readonly weights: readonly number[];
  /** The logarithm of the odds of winning. */
  readonly lead: number;
  /** What one point would add to those odds' logarithm after this round. */
  readonly urgency: number;
}

/** In points: how far the totals may yet move apart, with nothing left to play, for a guess, and for a round. */
const SPREAD = { least: 1.5, guess: 3.5, round: 6.5 };
/** The points that `hard` expects to gain in a round. */
const EDGE = 1;
/** A match that is all but decided is played as if it were this close, so that points still count. */
const MOST_LEAD = 3.5;
const LEAST_SLOPE = 0.1;
/** What a point of its own costs besides, which keeps it from wild gambles when far behind. */
const OWN_POINT = 0.15;

/** `factor` multiplies this round's scores, and `toCome` is the sum of the squared factors of later rounds. */
export function stakesOf(totals: readonly number[], seat: Seat, factor: number, toCome: number): Stakes {
  const after = Math.hypot(SPREAD.least, SPREAD.round * Math.sqrt(toCome));
  const before = Math.hypot(after, SPREAD.round * factor);
  const best = Math.min(...totals.filter((_, other) => other !== seat));
  const bound = MOST_LEAD * before;
  const behind = Math.max(-bound, Math.min(bound, at(totals, seat) - EDGE * toCome - best));
  const threatsAt = (spread: number): number[] =>
    totals.map((total, other) => (other === seat ? 0 : Math.exp((behind + best - total) / spread)));
  const threats = threatsAt(before);
  const odds = sum(threats);
  const chance = 1 / (1 + odds);
  const scale = before / factor / Math.max(LEAST_SLOPE, chance * (1 - chance));

  const worthAt = (spread: number): Objective => {
    const each = threatsAt(spread);
    return (scores) => {
      let against = 0;
      for (let other = 0; other < each.length; other++) {
        const threat = each[other] as number;
        const lost = (scores[seat] as number) - (scores[other] as number);
        if (threat > 0) against += threat * Math.exp((factor * lost) / spread);
      }
      return scale * (1 / (1 + against) - chance) - OWN_POINT * (scores[seat] as number);
    };
  };
  return {
    worth: worthAt(after),
    roughWorth: worthAt(Math.hypot(after, SPREAD.guess * factor)),
    weights: threats.map((threat) => threat / odds),
    lead: -Math.log(odds),
    urgency: factor / Math.hypot(after, SPREAD.guess * factor),
  };
}

export function stakesIn({ shared, own }: SeatView<Skru>): Stakes {
  const { rules, round, players } = shared;
  const later = Array.from({ length: rules.rounds - round }, (_, nth) =>
    roundFactor({ rules, round: round + nth + 1 }),
  );
  const totals = players.map(({ scores }) => sum(scores));
  return stakesOf(totals, own.seat, roundFactor(shared), sum(later.map((factor) => factor ** 2)));
}
