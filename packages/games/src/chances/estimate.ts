// From a game's reading of a position to each side's chance of winning the match.
import { at, sum, type Seat } from '@facedown/engine';

/** What a position says of one side. Higher is better in `score`, whatever the game counts. */
export interface Standing {
  /** The part of its final score that is known, or as good as known. */
  readonly score: number;
  /** Things that foretell the rest of the round. Their weights are fitted. */
  readonly features: readonly number[];
}

/** A position, with every hand face up but not the order of the stock. */
export interface Reading {
  readonly sides: readonly Standing[];
  /** Roughly how much of this round is still to be played, from 0 to 1. Nothing on the score screen. */
  readonly left: number | undefined;
  /** What this round's scores are multiplied by. */
  readonly factor: number;
  /** The variance of the later rounds, where that of one usual round is 1. */
  readonly later: number;
}

export interface CostUnit {
  readonly name: 'points' | 'thwartCards' | 'cards';
  /** Below this, a cost is as likely the coach's own error. */
  readonly least: number;
  readonly decimals: number;
}

/** What one family of games supplies. */
export interface Forecaster<State = unknown> {
  /** What the coach's costs are counted in. */
  readonly unit: CostUnit;
  /** `cost` is a loss in that unit, which the reading charges to a seat. */
  read(state: State, charge?: Charge): Reading;
  /** The round has one winner, who scores 1. The features then foretell who that is. */
  readonly isRace?: boolean;
}

export interface Charge {
  readonly seat: Seat;
  readonly cost: number;
}

export function costTo(seat: Seat, charge: Charge | undefined): number {
  return charge?.seat === seat ? charge.cost : 0;
}

/** A model's first numbers set how sure it is. The rest weigh the features. */
const SPREAD_WEIGHTS = 4;

function softmax(strengths: readonly number[]): number[] {
  const most = Math.max(...strengths);
  const odds = strengths.map((strength) => Math.exp(strength - most));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** Keeps a division by the spread finite once nothing is left to chance. */
const LEAST_VARIANCE = 1e-4;

/** Each side's chance: a multinomial logit of its expected score, over the spread of what is still to come. */
export function estimate(
  { sides, left, factor, later }: Reading,
  weights: readonly number[],
  { isRace = false }: Pick<Forecaster, 'isRace'>,
): number[] {
  const [scale = 0, crowding = 0, early = 0, late = 0] = weights;
  const foretold = sides.map(({ features }) =>
    features.reduce((total, feature, index) => total + feature * (weights[SPREAD_WEIGHTS + index] ?? 0), 0),
  );
  const now = left === undefined || isRace ? 0 : factor ** 2 * (Math.exp(early) * left + Math.exp(late));
  const sharpness = (Math.exp(scale) * sides.length ** crowding) / Math.sqrt(later + now + LEAST_VARIANCE);
  const after = (gain: (side: number) => number): number[] =>
    softmax(sides.map(({ score }, side) => sharpness * (score + gain(side))));
  if (!isRace) return after((side) => factor * at(foretold, side));
  if (left === undefined) return after(() => 0);
  const outcomes = softmax(foretold).map((chance, winner) =>
    after((side) => Number(side === winner)).map((each) => each * chance),
  );
  return sides.map((_, side) => sum(outcomes.map((outcome) => at(outcome, side))));
}
