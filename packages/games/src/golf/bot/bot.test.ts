import {
  arenaMatch,
  at,
  eventsFor,
  LEVELS,
  seatView,
  seededRng,
  selfPlay,
  standings,
  type Contender,
  type Game,
  type Knowledge,
} from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { describe, expect, test } from 'vitest';
import { arranged, moveOf, type Hole, type Layout } from '../testing/arrange.ts';
import { golf6, golf9, golfSudden } from '../game.ts';
import type { Reason } from '../reasons.ts';
import type { Golf } from '../state.ts';
import { kindOf } from './columns.ts';
import { bot } from './index.ts';
import { careOf, type Memory } from './memory.ts';
import { countCards } from './odds.ts';

const rng = seededRng('golf bots');
const RIVAL = '4S 6H (2D) / (3D) (4D) (5D)';
const MINE = '9S QH (7D) / (3C) (4C) (5C)';

function knowing({ state }: Hole, memory = bot.blank): Knowledge<Golf, Memory> {
  return { view: seatView(golf6, state, 0), memory };
}

describe('the coach', () => {
  const lastCard = 'KS AH 8D / KC AS (9D)';
  const poor = '9C JH 8H / (QD) 7S (10S)';
  const cases: [Reason, string, Partial<Layout>, string][] = [
    ['take-match', 'take', { discards: '9H' }, ''],
    ['take-low', 'take', { discards: 'JK' }, ''],
    ['try-stock', 'draw', { discards: 'JC' }, ''],
    ['match-column', 'swap 3', { stock: '9H' }, 'draw'],
    ['no-use', 'discard', { grids: ['KS AH 3S / KC AS (5C)', RIVAL], stock: 'JC' }, 'draw'],
    ['replace-high', 'swap 1', { grids: ['9S QH 3S / 9H 4H (5C)', RIVAL], stock: 'KH' }, 'draw'],
    ['replace-unknown', 'swap 5', { grids: ['9S (QH) KS / 9H (4H) (5C)', RIVAL], stock: 'JK' }, 'draw'],
    ['go-out', 'swap 5', { grids: ['KS AH KD / KC AS (9D)', poor], stock: 'AD' }, 'draw'],
    ['match-column', 'swap 5', { grids: [lastCard, poor], stock: '8C' }, 'draw'],
  ];
  test.each(cases)('says %s for %s', (reason, move, layout, before) => {
    const hole = arranged(golf6, { grids: [MINE, RIVAL], ...layout });
    const advice = bot.advise(knowing(before ? hole.play(before) : hole), rng);
    expect(advice).toEqual({ move: moveOf(move), reason, cost: 0 });
  });

  test('builds towards a column of three in golf9', () => {
    const grids = ['8S KH AS / JH KD AH / (2C) (3C) (4C)', `${RIVAL} / (6C) (7C) (9C)`];
    const hole = arranged(golf9, { grids, stock: '8H' }).play('draw');
    expect(bot.advise(knowing(hole), rng)).toMatchObject({ move: moveOf('swap 3'), reason: 'build-column' });
  });

  test('prices a move in points, and its own at nothing', () => {
    const hole = arranged(golf6, { grids: [lastCard, RIVAL], stock: '8C', also: { closer: 1 } }).play('draw');
    const cost = (move: string): number => bot.advise(knowing(hole), rng, moveOf(move)).cost;
    expect(cost('swap 5')).toBe(0);
    expect(cost('swap 0') - cost('discard')).toBeCloseTo(8);
  });
});

describe('hard', () => {
  const move = (hole: Hole, memory?: Memory): unknown =>
    bot.choose(knowing(hole, memory), { level: 'hard', covering: false }, rng);

  test('throws out the card that the next player cannot match', () => {
    const holding = (rival: string): Hole =>
      arranged(golf6, { grids: ['JS QH KS / 3C 3S (KC)', rival], stock: '3H' }).play('draw');
    expect(move(holding('JH 6H (2D) / (3D) (4D) (5D)'))).toEqual(moveOf('swap 1'));
    expect(move(holding('QS 6H (2D) / (3D) (4D) (5D)'))).toEqual(moveOf('swap 0'));
  });

  test('counts the cards that it has seen buried', () => {
    const hole = arranged(golf6, { grids: ['8S 8H 9S / 8D 2S (KC)', RIVAL], stock: '9H', discards: 'QC' });
    const memory = { ...bot.blank, pile: ['9H', '9D', '9C', 'QC'] as const };
    expect(countCards(knowing(hole).view, bot.blank).unseen[kindOf('9S')]).toBe(3);
    expect(countCards(knowing(hole).view, memory).unseen[kindOf('9S')]).toBe(0);
  });
});

describe('memory', () => {
  const players: Contender[] = ['normal', 'random', 'normal', 'easy'];
  const { positions } = selfPlay({ game: golf6, bot, players, seed: 'memory' });
  const memories: Memory[] = [];
  for (const { state, events } of positions) {
    memories.push(bot.observe(memories.at(-1) ?? bot.blank, seatView(golf6, state, 0), eventsFor(events, 0)));
  }

  test('follows the discard pile exactly', () => {
    expect(memories.map(({ pile }) => pile)).toEqual(positions.map(({ state }) => state.discards));
  });

  test('lets go of the discards that become a new stock', () => {
    const hole = arranged(golf6, { grids: [MINE, RIVAL], stock: '', discards: 'AD 8D JD' });
    const drawn = hole.play('draw');
    const memory = bot.observe(
      { ...bot.blank, pile: hole.state.discards },
      knowing(drawn).view,
      drawn.events,
    );
    expect(memory.pile).toEqual(['AD']);
  });

  test('tells a careless player from a careful one', () => {
    const memory = at(memories, memories.length - 1);
    expect(careOf(memory, 1)).toBeLessThan(0.2);
    expect(careOf(memory, 2)).toBeGreaterThan(0.8);
  });
});

describe.each(sample<Game<Golf>>([golf6, golf9, golfSudden], 1, 'strength'))('in $id', (game) => {
  test.each(LEVELS)('%s scores far below a random player, under house rules', (level) => {
    const options = { holes: 1, twoValue: -2, jokerValue: -5, mustSwapDiscard: true, flipOnDiscard: 'may' };
    const players: Contender[] = [level, 'random'];
    const matches = [0, 1].map((number) =>
      arenaMatch({ game, bot, players, options, seed: 'levels' }, number),
    );
    const scores = standings(players, matches).map(({ meanRoundScore }) => meanRoundScore);
    expect(at(scores, 0)).toBeLessThan(at(scores, 1) - 5);
  });
});
