import {
  allSeats,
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
import { randomOptions } from '@facedown/engine/testing';
import { sample } from '@facedown/engine/testing/sample';
import { describe, expect, test } from 'vitest';
import { arranged, moveOf, type Hole, type Layout } from '../testing/arrange.ts';
import { golf4, golf6, golf8, golf9, golfSudden } from '../game.ts';
import type { Reason } from '../reasons.ts';
import type { Golf } from '../state.ts';
import { kindOf } from './columns.ts';
import { bot } from './index.ts';
import { careOf, type Memory } from './memory.ts';
import { countCards } from './odds.ts';
import { knownGrid } from './recall.ts';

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
    expect(countCards(knowing(hole).view, bot.blank).unseen[kindOf('9S', hole.state.rules)]).toBe(3);
    expect(countCards(knowing(hole).view, memory).unseen[kindOf('9S', hole.state.rules)]).toBe(0);
  });
});

describe('under house rules, the coach', () => {
  const nine = `${RIVAL} / (6C) (7C) (9C)`;
  const eight = '4S 6H (2D) (3H) / (3D) (4D) (5D) (6D)';
  const four = '(4S) (6H) / (2D) (3H)';
  const low = 'KS AH 8D / KC 2S (9D)';
  const rivalOut = { closer: 1 };
  test.each([
    [
      'match-line',
      'swap 2',
      golf9,
      { grids: ['8S 8D QS / AH KD 2H / (2C) (3C) (4C)', nine], stock: '8H', options: { lines: 'rows' } },
      'draw',
    ],
    [
      'match-line',
      'swap 8',
      golf9,
      { grids: ['8S KD AS / AH 8D 2H / (2C) (3C) (4C)', nine], stock: '8H', options: { lines: 'all' } },
      'draw',
    ],
    [
      'take-for-line',
      'take',
      golf9,
      { grids: ['8S 8D QS / AH KD 2H / (2C) (3C) (4C)', nine], discards: '8H', options: { lines: 'rows' } },
      '',
    ],
    [
      'match-block',
      'swap 5',
      golf8,
      { grids: ['3S 3H QS AS / 3C 2H KD (KC)', eight], stock: '3D', also: rivalOut },
      'draw',
    ],
    [
      'replace-high',
      'swap 2',
      golf6,
      { grids: ['8S AH QS / KC AS (5C)', RIVAL], stock: '8H', options: { lines: 'none' }, also: rivalOut },
      'draw',
    ],
    [
      'take-low',
      'take',
      golf6,
      { grids: [MINE, RIVAL], discards: 'JS', options: { oneEyedJacks: true } },
      '',
    ],
    ['try-stock', 'draw', golf6, { grids: [MINE, RIVAL], discards: 'KH', options: { kingValue: 20 } }, ''],
    [
      'knock',
      'knock',
      golf4,
      { grids: ['KS KH / AD (KC)', four], options: { aceValue: 0, outBonus: -10 } },
      '',
    ],
    [
      'match-line',
      'swap 3',
      golf4,
      { grids: ['9S KH / AD (KC)', four], stock: '9H', options: { lines: 'anyPair' }, also: rivalOut },
      'draw',
    ],
  ])('says %s for %s', (reason, move, game, layout, before) => {
    const hole = arranged(game, layout);
    expect(bot.advise(knowing(before ? hole.play(before) : hole), rng)).toEqual({
      move: moveOf(move),
      reason,
      cost: 0,
    });
  });

  test('charges for the penalty of going out behind, and so do the bots', () => {
    const holding = (options) =>
      knowing(
        arranged(golfSudden, { grids: [low, 'KH KD AD / 2H (2D) AC'], stock: '3H', options }).play('draw'),
      );
    const cost = (options) => bot.advise(holding(options), rng, moveOf('swap 5')).cost;
    expect(cost({ outPenalty: 'plus10' }) - cost({})).toBeGreaterThan(5);
    const moves = [{}, { outPenalty: 'double' }].map(
      (options) => bot.choose(holding(options), { level: 'normal', covering: false }, rng).type,
    );
    expect(moves).toEqual(['swap', 'discard']);
  });
});

describe('memory in golf4', () => {
  const { positions } = selfPlay({
    game: golf4,
    bot,
    players: ['normal', 'normal', 'random'],
    options: { holes: 3 },
    seed: 'recall',
  });

  test('holds exactly the cards that the memory aid would mark', () => {
    let memory = bot.blank;
    for (const { state, events } of positions) {
      const view = seatView(golf4, state, 0);
      memory = bot.observe(memory, view, eventsFor(events, 0));
      const { marks } = golf4.own({ ...state, rules: { ...state.rules, memoryAid: true } }, 0);
      if (marks.length > 0)
        expect([0, 1, 2].flatMap((seat) => knownGrid(view, memory.recall, seat))).toEqual(marks);
      expect(memory.pile).toEqual(state.discards);
    }
  });

  test('has none of the earlier looks when it starts in the middle of a hole', () => {
    const view = seatView(golf4, positions[10].state, 0);
    expect(knownGrid(view, bot.observe(bot.blank, view, []).recall, 0).join('')).toBe('????');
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

describe.each(sample<Game<Golf>>([golf6, golf9, golfSudden, golf8], 1, 'strength'))('in $id', (game) => {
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

describe.each(sample([golf6, golf9, golfSudden, golf4, golf8], 2, 'house rules'))(
  'in $id with house rules drawn at random',
  (game) => {
    test.each(sample(allSeats(12), 1, game.id))(
      'set %i: every level ends a hole, and the coach prices its moves',
      (set) => {
        const options = randomOptions(game, seededRng(`${game.id} rules ${set}`), { holes: 1, playTo: 0 });
        const costs: number[] = [];
        const choose: typeof bot.choose = (knowledge, mode, chance) => {
          const move = bot.choose(knowledge, mode, chance);
          if (mode.level === 'easy') costs.push(bot.advise(knowledge, chance, move).cost);
          return move;
        };
        const { positions } = selfPlay({
          game,
          bot: { ...bot, choose },
          players: LEVELS,
          options,
          seed: `rules ${set}`,
        });
        expect(positions.flatMap(({ events }) => events)).not.toContainEqual({ type: 'lapLimit' });
        expect(costs.filter((cost) => !(cost >= 0 && cost < Infinity))).toEqual([]);
      },
    );
  },
);

test.each([{}, { outPenalty: 'double' }])(
  'in golf4 with %j, hard bots do not all wait for another to knock',
  (options) => {
    const players = allSeats(4).map(() => 'hard');
    const { positions } = selfPlay({
      game: golf4,
      bot,
      players,
      options: { ...options, holes: 1 },
      seed: 'waiting',
    });
    expect(positions.at(-1).state.turnsTaken / players.length).toBeLessThan(16);
  },
);
