// Seeded matches between bots, from which the weights are fitted and on which they are checked.
import { allSeats, at, pick, repeat, seededRng, selfPlay, sum } from '@facedown/engine';
import type { Contender, Game, Options, Position } from '@facedown/engine';
import { games } from '../index.ts';
import { estimate, type Forecaster, type Reading } from './estimate.ts';
import { forecasterOf, winShares } from './index.ts';

export interface Model {
  readonly name: string;
  readonly game: Game;
  readonly options: Options;
  readonly seatCounts: readonly number[];
}

export const MODELS: readonly Model[] = games.flatMap((game): Model[] => [
  { name: game.id, game, options: {}, seatCounts: [2, 3, 4, 2, 3, 4, game.seats.max] },
  ...(game.presets?.teams
    ? [{ name: `${game.id} teams`, game, options: { teams: true }, seatCounts: [4, 4, 6, 4, 4, 4, 8] }]
    : []),
]);

export interface Trial {
  /** A few positions before the end, picked at random. */
  readonly positions: readonly Position[];
  readonly deal: Position;
  /** Each side's share of the win. */
  readonly shares: readonly number[];
}

export interface Series {
  readonly seed: string;
  readonly matches: number;
  /** The numbers of rounds, taken in turn. */
  readonly lengths: readonly number[];
  readonly level?: Contender;
}

const POSITIONS_A_MATCH = 8;

export async function trials(
  { game, options, seatCounts }: Model,
  { seed, matches, lengths, level = 'normal' }: Series,
): Promise<Trial[]> {
  const bot = await game.loadBot();
  const rng = seededRng(seed);
  return allSeats(matches).map((match) => {
    const players = repeat(level, at(seatCounts, match % seatCounts.length));
    const length = { [at(Object.keys(game.short), 0)]: at(lengths, match % lengths.length) };
    const played = selfPlay({
      game,
      bot,
      players,
      options: { ...options, ...length },
      seed: `${seed}:${match}`,
    });
    const [deal, open] = [at(played.positions, 0), played.positions.slice(0, -1)];
    const sides = game.progress(game.shared(deal.state)).sides ?? allSeats(players.length);
    return {
      deal,
      positions: allSeats(POSITIONS_A_MATCH).map(() => pick(open, rng)),
      shares: winShares(sides, played.positions.at(-1)?.result?.winners ?? []),
    };
  });
}

type Vector = readonly number[];

const dot = (a: Vector, b: Vector): number => sum(a.map((each, index) => each * at(b, index)));
const plus = (a: Vector, b: Vector, times: number): number[] =>
  a.map((each, index) => each + times * at(b, index));

const ITERATIONS = 70;
const NUDGE = 1e-6;
const SMALLEST_STEP = 1e-7;
const SETTLED = 2e-6;

/** The lowest point near `start`, by BFGS with numerical gradients. */
function minimise(loss: (point: Vector) => number, start: Vector): Vector {
  const slopeAt = (point: Vector, value: number): number[] =>
    point.map((each, index) => (loss(point.with(index, each + NUDGE)) - value) / NUDGE);
  let inverse = start.map((_, row) => start.map((__, column) => Number(row === column)));
  let [point, value] = [start, loss(start)];
  let slope = slopeAt(point, value);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const direction = inverse.map((row) => -dot(row, slope));
    let step = 1;
    while (step > SMALLEST_STEP && !(loss(plus(point, direction, step)) < value)) step /= 3;
    const next = plus(point, direction, step);
    const nextValue = loss(next);
    if (!(value - nextValue > SETTLED)) break;
    const nextSlope = slopeAt(next, nextValue);
    const [moved, turned] = [plus(next, point, -1), plus(nextSlope, slope, -1)];
    const curvature = dot(moved, turned);
    const bent = inverse.map((row) => dot(row, turned));
    const stretch = (1 + dot(turned, bent) / curvature) / curvature;
    if (curvature > 0) {
      inverse = inverse.map((row, index) =>
        plus(
          plus(row, moved, stretch * at(moved, index) - at(bent, index) / curvature),
          bent,
          -at(moved, index) / curvature,
        ),
      );
    }
    [point, value, slope] = [next, nextValue, nextSlope];
  }
  return point;
}

/** Holds a weight that the matches say little of near its start. */
const RIDGE = 2e-5;

/** The weights under which the winners of these matches were likeliest. */
export function fit({ game }: Model, played: readonly Trial[]): number[] {
  const forecaster = forecasterOf(game) as Forecaster;
  const samples = played.flatMap(({ positions, shares }) =>
    positions.map(({ state }): [Reading, Vector] => [forecaster.read(state), shares]),
  );
  const width = Math.max(...samples.flatMap(([{ sides }]) => sides.map(({ features }) => features.length)));
  const start = [forecaster.unit.name === 'points' ? -2 : 0.5, 0, 0, -2, ...repeat(0, width)];
  const loss = (weights: Vector): number => {
    let total = 0;
    for (const [reading, shares] of samples) {
      const chances = estimate(reading, weights, forecaster);
      for (const [side, share] of shares.entries())
        if (share > 0) total -= share * Math.log(at(chances, side) + 1e-9);
    }
    const drift = plus(weights, start, -1);
    return total / samples.length + RIDGE * dot(drift, drift);
  };
  return minimise(loss, start).map((weight) => Number(weight.toFixed(3)));
}
