import { eventsFor, repeat, seededRng, selfPlay } from '@facedown/engine';
import { repeats } from '@facedown/engine/testing/sample';
import { describe, expect, test } from 'vitest';
import { skru } from '../game.ts';
import { after, arranged, DRAW_AND_DISCARD, viewAt } from '../testing/arrange.ts';
import { FEATURE_COUNT, featuresOf, poolOf } from './features.ts';
import { bot } from './index.ts';
import { bestOf, LAYER_SIZES, trainedNetwork, valuedMoves } from './learned.ts';
import { networkOf, run } from './network.ts';
import { simulatedRoundOf, unseenCards } from './simulated-round.ts';
import { stakesIn, stakesOf } from './stakes.ts';

/** Seat 0 has seen its own cards, and draws if told to. */
function knowing(arrangement: Parameters<typeof arranged>[0], ...moves) {
  const start = arranged({ ...arrangement, options: { memoryAid: true } });
  const [own, ...others] = start.state.players;
  const seen = { ...own, hand: own.hand.map((cell) => ({ ...cell, seenBy: [0] })) };
  const view = viewAt(after({ ...start, state: { ...start.state, players: [seen, ...others] } }, ...moves));
  return { view, memory: bot.observe(bot.blank, view, []) };
}

describe('the network', () => {
  test('adds weighted inputs to biases, and cuts negative sums except in its last layer', () => {
    const first = [1, -1, 0, 2, 0, 0, 1, 1, 0, 0, 0, 1];
    const second = [1, 0, 0, -1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0];
    const network = networkOf([2, 4, 4], [first, second]);
    network[0].inputs.set([2, 3]);
    expect([...run(network)]).toEqual([2, 0, 3, -10]);
  });

  test('has a weight for each link', () => {
    expect(trainedNetwork().map(({ weights }) => weights.length)).toEqual(
      LAYER_SIZES.slice(1).map((width, layer) => (LAYER_SIZES[layer] + 1) * width),
    );
  });

  test.each([3, 6, 8])('is given a number for each input, all through a match of %i', (seatCount) => {
    const players = ['normal', 'random', ...repeat('easy', seatCount - 2)] as const;
    const { positions } = selfPlay({
      game: skru,
      bot,
      players,
      options: { rounds: repeats(1, 10) },
      seed: 'inputs',
    });
    let memory = bot.blank;
    const inputs = positions.flatMap((position) => {
      const view = viewAt(position);
      memory = bot.observe(memory, view, eventsFor(position.events, 0));
      if (view.shared.active !== 0 || view.shared.phase !== 'choose') return [];
      const features = new Float64Array(FEATURE_COUNT + 1).fill(NaN);
      featuresOf(
        simulatedRoundOf({ view, memory }),
        poolOf(unseenCards({ view, memory })),
        stakesIn(view),
        features,
      );
      return features.findIndex((value) => !Number.isFinite(value));
    });
    expect(new Set(inputs)).toEqual(new Set([FEATURE_COUNT]));
  });

  test.each([
    [{ hands: ['red 3 4', '5 6 7 8', '5 6 7 8'], discards: '1' }, [], { type: 'take', slot: 0 }],
    [{ hands: ['2 9 4', '5 6 7 8', '5 6 7 8'], stock: '1 9' }, [{ type: 'draw' }], { type: 'keep', slot: 1 }],
    [
      { hands: ['2 +20', '5 6 7 8', '5 6 7 8'], stock: 'replica 9' },
      DRAW_AND_DISCARD,
      { type: 'shed', slot: 1 },
    ],
    [{ hands: ['1 2', '5 6 7 8', '5 6 7 8'], discards: '9', turnsTaken: 9 }, [], { type: 'call' }],
  ])('finds the plain move by itself in %j', (arrangement, moves, wanted) => {
    const known = knowing(arrangement, ...moves);
    const judge = {
      network: trainedNetwork(),
      pool: poolOf(unseenCards(known)),
      stakes: stakesIn(known.view),
    };
    expect(bestOf(valuedMoves(simulatedRoundOf(known), judge)).move).toEqual(wanted);
  });
});

describe('the stakes', () => {
  test('points are better given to the leader than to the last', () => {
    const { worth } = stakesOf([20, 15, 60], 0, 1, 1);
    expect(worth([0, 10, 0])).toBeGreaterThan(worth([0, 0, 10]) + 5);
  });

  test('in a last round, a gamble suits the one behind and not the one ahead', () => {
    const gainOfGamble = (totals: number[]) => {
      const { worth } = stakesOf(totals, 0, 1, 0);
      return (worth([0, 10, 10]) + worth([20, 10, 10])) / 2 - worth([10, 10, 10]);
    };
    expect([gainOfGamble([28, 20, 40]), gainOfGamble([12, 20, 40])].map(Math.sign)).toEqual([1, -1]);
  });

  test('points still count however far apart the totals are', () => {
    const savings = [
      [900, 0, 0],
      [0, 900, 900],
    ].map((totals) => {
      const { worth } = stakesOf(totals, 0, 2, 0);
      return worth([0, 5, 5]) - worth([200, 5, 5]);
    });
    expect(Math.min(...savings)).toBeGreaterThan(0);
  });
});

test('a covering hard bot has a move, and does not call, at a table of three', () => {
  const known = knowing({ hands: ['1 2', '5 6 7 8', '5 6 7 8'], discards: '9', turnsTaken: 9 });
  expect(bot.choose(known, { level: 'hard', covering: true }, seededRng('cover'))).toEqual({ type: 'draw' });
});
