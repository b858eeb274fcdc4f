import { repeat, selfPlay, sum } from '@facedown/engine';
import { repeats } from '@facedown/engine/testing/sample';
import { expect, test } from 'vitest';
import { findGame } from '../index.ts';
import { brier, calibrationError, outcomesOf, reliability } from './calibration.ts';
import { MODELS, trials } from './fitting.ts';
import { forecastFor } from './index.ts';

const MATCHES = repeats(5, 28);

test('on matches that were not fitted, the chances beat an even share, and come true about as often as they say', async () => {
  const outcomes = [];
  for (const model of MODELS)
    outcomes.push(
      ...outcomesOf(model, await trials(model, { seed: 'test', matches: MATCHES, lengths: [1] })),
    );
  const { model, even } = brier(outcomes);
  expect(model).toBeLessThan(0.9 * even);
  // A share of wins has a standard error of up to a half over the root of the number of matches.
  expect(calibrationError(reliability(outcomes, 4))).toBeLessThan(0.5 / Math.sqrt(MATCHES * MODELS.length));
});

test.for([
  ['golf6', 8, { holes: 2, outPenalty: 'double' }],
  ['golf4', 2, { playTo: 50, lines: 'anyPair' }],
  ['skru', 6, { rounds: 2, teams: true, doubleLastRound: true }],
  ['skru', 3, { rounds: 1, thief: true }],
  ['thwart', 2, { hands: 2 }],
  ['routines', 7, { games: 2 }],
])(
  'in %s with %i and %o, they add up, end at the result, and fall with a cost',
  async ([id, seats, options]) => {
    const game = findGame(id);
    const players = repeat('normal', seats);
    const { positions } = selfPlay({ game, bot: await game.loadBot(), players, options, seed: 'a' });
    const { chances, sides } = forecastFor(game, positions[0]);
    for (const position of positions) expect(sum(chances(position))).toBeCloseTo(1);
    const last = positions.at(-1);
    expect(sides.map((side) => chances(last)[side] > 0)).toEqual(
      sides.map((_, seat) => last.result.winners.includes(seat)),
    );
    const seat = seats - 1;
    expect(chances(positions[0], { seat, cost: 1 })[sides[seat]]).toBeLessThan(
      chances(positions[0])[sides[seat]],
    );
  },
);
