// How well forecasts agree with the results of bots' matches.
import { allSeats, at, sum } from '@facedown/engine';
import type { Model, Trial } from './fitting.ts';
import { forecastFor } from './index.ts';

/** One position's forecast and what came of it, both by side. */
export interface Outcome {
  readonly chances: readonly number[];
  readonly shares: readonly number[];
}

export function outcomesOf({ game, name }: Model, played: readonly Trial[]): Outcome[] {
  return played.flatMap(({ deal, positions, shares }) => {
    const forecast = forecastFor(game, deal);
    if (!forecast) throw new Error(`${name} has no weights.`);
    return positions.map((position) => ({ chances: forecast.chances(position), shares }));
  });
}

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The mean squared error, summed over sides: of the forecasts, and of giving every side the same chance. */
export function brier(outcomes: readonly Outcome[]): { model: number; even: number } {
  const score = (chanceOf: (outcome: Outcome, side: number) => number): number =>
    mean(outcomes.map((each) => sum(each.shares.map((share, side) => (chanceOf(each, side) - share) ** 2))));
  return {
    model: score(({ chances }, side) => at(chances, side)),
    even: score(({ shares }) => 1 / shares.length),
  };
}

export interface Band {
  readonly from: number;
  readonly count: number;
  /** The mean forecast, and how often those sides won. */
  readonly said: number;
  readonly won: number;
}

/** Forecasts in bands of equal width. An empty band is left out. */
export function reliability(outcomes: readonly Outcome[], bands: number): Band[] {
  const pairs = outcomes.flatMap(({ chances, shares }) =>
    chances.map((said, side) => ({ said, won: at(shares, side) })),
  );
  return allSeats(bands).flatMap((band) => {
    const inside = pairs.filter(({ said }) => Math.min(bands - 1, Math.floor(said * bands)) === band);
    const [said, won] = [mean(inside.map((pair) => pair.said)), mean(inside.map((pair) => pair.won))];
    return inside.length > 0 ? [{ from: band / bands, count: inside.length, said, won }] : [];
  });
}

/** The mean distance between what the bands said and what happened. */
export function calibrationError(bands: readonly Band[]): number {
  return (
    sum(bands.map(({ count, said, won }) => count * Math.abs(said - won))) /
    sum(bands.map(({ count }) => count))
  );
}
