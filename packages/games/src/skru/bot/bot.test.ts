import {
  arenaMatch,
  at,
  LEVELS,
  seatView,
  seededRng,
  selfPlay,
  standings,
  type Contender,
  type Level,
} from '@facedown/engine';
import { testBot } from '@facedown/engine/testing/bot-kit';
import { sample } from '@facedown/engine/testing/sample';
import { describe, expect, test } from 'vitest';
import { after, arranged, DRAW_AND_DISCARD, lookAt, viewAt, type SkruPosition } from '../testing/arrange.ts';
import { testSpec } from '../testing/spec.ts';
import { skru } from '../game.ts';
import type { Move } from '../moves.ts';
import { bot } from './index.ts';

const rng = () => seededRng('bot');
const BOXED = { thief: true, teams: true, replicas: 4, greenOnRed: true, wrongReplicate: 'stock' } as const;

// The inherited tests of a bot are slow, so only the full checks repeat them with the house rules.
for (const options of sample([BOXED], 0, 'skru bots')) {
  describe('with the thief, in teams', () => {
    testBot({ ...testSpec, quick: { ...options, rounds: 2 } }, 4);
  });
}

/** What seat 0 knows after it has seen all its own cards, and then watched some moves. */
function knowing(start: SkruPosition, ...moves: Move[]) {
  const view = viewAt(start);
  const marks = view.shared.players.flatMap(({ hand }, seat) =>
    seat === 0 ? skru.exposed(start.state, 0) : hand,
  );
  let memory = bot.observe(bot.blank, { ...view, own: { ...view.own, marks } }, []);
  let position = start;
  for (const move of moves) {
    position = after(position, move);
    memory = bot.observe(memory, viewAt(position), position.events);
  }
  return { view: viewAt(position), memory };
}

const choice = (level: Level, knowledge: ReturnType<typeof knowing>) =>
  bot.choose(knowledge, { level, covering: false }, rng());

describe('memory', () => {
  test('follows a card that it has seen through a swap', () => {
    const { memory } = knowing(
      arranged({ stock: '9 swap 5' }),
      ...DRAW_AND_DISCARD,
      lookAt([2, 3]),
      { type: 'endLook' },
      ...DRAW_AND_DISCARD,
      { type: 'swap', slot: 0, otherSeat: 2, otherSlot: 3 },
    );
    expect(memory.hands.map((hand) => hand.map((slot) => slot?.card).join(' '))).toEqual([
      '1 2 3 4',
      'red ? ? ?',
      '? ? ? ?',
    ]);
  });

  test.for([{}, BOXED])('is never wrong about a hand or the discards, with %j', (options) => {
    const { positions } = selfPlay({
      game: skru,
      bot,
      players: ['random', 'easy', 'normal', 'random', 'easy', 'random'],
      options: { ...options, rounds: 10 },
      seed: 'memory',
    });
    let memory = bot.blank;
    for (const { state, events } of positions) {
      memory = bot.observe(memory, seatView(skru, state, 0), events);
      const completed = memory.hands.map((hand, seat) =>
        hand.map((slot, index) =>
          slot?.card === '?' ? at(state.players, seat).hand[index]?.card : slot?.card,
        ),
      );
      expect(completed).toEqual(state.players.map(({ hand }) => hand.map((cell) => cell?.card)));
      expect(memory.pile).toEqual(state.discards);
    }
  });
});

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  test('throws a red screw on a green one', () => {
    expect(choice(level, knowing(arranged({ hands: ['red', '5 6'], discards: 'green' })))).toEqual({
      type: 'replicate',
      slot: 0,
    });
  });

  test('calls with a low hand, and not with a high one', () => {
    const calls = ['green 1', '9 +20'].map(
      (hand) => choice(level, knowing(arranged({ hands: [hand, '5 6 7 8'], turnsTaken: 6 }))).type === 'call',
    );
    expect(calls).toEqual([true, false]);
  });
});

describe('house rules', () => {
  const thief = { thief: true };
  const teams = { teams: true };
  const DECLINE: Move = { type: 'decline' };

  test.each(LEVELS)(
    'a %s bot that has just arrived has an allowed move wherever the new cards lead',
    (level) => {
      const start = (stock: string) =>
        arranged({
          hands: ['9 2', '5 6', '1', '5 6'],
          stock: `${stock} 1 1 1`,
          options: BOXED,
          turnsTaken: 12,
        });
      const drawn = (card: string) => after(start(card), ...DRAW_AND_DISCARD);
      const positions = [
        ...['give', 'seeSwap', 'ping', 'any', 'thief'].map(drawn),
        after(drawn('seeSwap'), lookAt([1, 0])),
        after(start('1'), { type: 'call' }, ...DRAW_AND_DISCARD, ...DRAW_AND_DISCARD, ...DRAW_AND_DISCARD),
      ];
      const refusals = positions.map((position) => {
        const view = viewAt(position, position.state.active);
        return skru.refusal(view, choice(level, { view, memory: bot.observe(bot.blank, view, []) }));
      });
      expect(refusals.filter(Boolean)).toEqual([]);
    },
  );

  test.each(['normal', 'hard'] as const)('%s names an opponent whom it saw with the thief', (level) => {
    const start = arranged({
      hands: ['1', '5 6 7 8', '5 thief'],
      stock: '9 1 1 1 1 1',
      options: thief,
      turnsTaken: 9,
    });
    const lap = [...DRAW_AND_DISCARD, ...DRAW_AND_DISCARD];
    const asked = knowing(
      start,
      ...DRAW_AND_DISCARD,
      lookAt([2, 1]),
      { type: 'endLook' },
      ...lap,
      { type: 'call' },
      ...lap,
    );
    expect(choice(level, asked)).toEqual({ type: 'accuse', suspect: 2 });
  });

  test('keeps the thief only where it could steal', () => {
    const choices = [
      ['8 1', '5', '5'],
      ['8 1', '5'],
    ].map(
      (hands) =>
        choice('normal', knowing(arranged({ hands, stock: 'thief 1', options: thief }), { type: 'draw' }))
          .type,
    );
    expect(choices).toEqual(['keep', 'discard']);
  });

  test.each(LEVELS)('%s gives its worst card to an opponent, though its partner looks lowest', (level) => {
    const start = arranged({
      hands: ['red 1', '5 6', '1', '5 6'],
      stock: 'give 1',
      options: { ...thief, ...teams },
    });
    const move = choice(level, knowing(start, ...DRAW_AND_DISCARD));
    expect(move).toMatchObject({ type: 'give', slot: 0 });
    expect([1, 3]).toContain(move.otherSeat);
  });

  test("does not call, or go out, while its partner's hand is large", () => {
    const moveWith = (partner: string, turnsTaken: number) =>
      choice('normal', knowing(arranged({ hands: ['2', '5 6', partner, '5 6'], options: teams, turnsTaken })))
        .type;
    expect([moveWith('1', 12), moveWith('1', 0)]).toEqual(['call', 'replicate']);
    expect([moveWith('1 1 1 1 1 1', 12), moveWith('1 1 1 1 1 1', 0)]).toEqual(['draw', 'draw']);
  });

  test('gives a low card to a partner who has called, and the coach says why', () => {
    const start = arranged({
      hands: ['green 1', '5 6', '9 9', '5 6'],
      stock: '1 9 1 swap 1',
      options: teams,
      turnsTaken: 12,
    });
    const known = knowing(
      start,
      ...DRAW_AND_DISCARD,
      ...DRAW_AND_DISCARD,
      DECLINE,
      { type: 'call' },
      ...DRAW_AND_DISCARD,
      ...DRAW_AND_DISCARD,
    );
    expect(bot.advise(known, rng())).toMatchObject({
      move: { type: 'swap', slot: 0, otherSeat: 2 },
      reason: 'swap-for-partner',
    });
  });
});

test.each(LEVELS)('a covering %s bot never calls', (level) => {
  const knowledge = knowing(arranged({ hands: ['-1 green', '5 6 7 8'], turnsTaken: 60 }));
  expect(bot.choose(knowledge, { level, covering: true }, rng()).type).not.toBe('call');
});

test.each<Contender>(['random', 'easy'])('normal beats %s', (other) => {
  const players = ['normal', other] as const;
  const matches = Array.from({ length: 20 }, (_, number) =>
    arenaMatch({ game: skru, bot, players, seed: 'test' }, number),
  );
  expect(standings(players, matches)[0]?.winRate).toBeGreaterThan(0.7);
});

describe('the coach', () => {
  const lastTurn = knowing(
    arranged({ hands: ['red 1', '5 6'], stock: '9 9 9', discards: '2', turnsTaken: 6 }),
    { type: 'draw' },
    { type: 'discard' },
    { type: 'decline' },
    { type: 'call' },
  );

  test('gives a move, its reason, and no cost for playing it', () => {
    const drawn = knowing(arranged({ hands: ['red 1', '5 6'], stock: '2 9' }), { type: 'draw' });
    const move = { type: 'keep', slot: 0 } as const;
    expect(bot.advise(drawn, rng(), move)).toEqual({ move, reason: 'keep-lower', cost: 0 });
  });

  test('does not praise a power that would be of no use', () => {
    const reasonFor = (stock: string) =>
      bot.advise(knowing(arranged({ hands: ['1 2', '5 6'], stock }), { type: 'draw' }), rng()).reason;
    expect(['8 9', '9 9'].map(reasonFor)).toEqual(['discard-no-use', 'discard-for-power']);
  });

  test('does not blame one look for being another that is just as good', () => {
    const spying = knowing(arranged({ hands: ['4 5', '5 6 7 8'], stock: '9 9' }), ...DRAW_AND_DISCARD);
    const costs = [1, 2, 3].map((slot) => bot.advise(spying, seededRng(`${slot}`), lookAt([1, slot])).cost);
    expect(costs).toEqual([0, 0, 0]);
  });

  test('puts a price in points on a blunder', () => {
    expect(bot.advise(lastTurn, rng(), { type: 'replicate', slot: 1 }).cost).toBeGreaterThan(20);
  });
});
