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
import { describe, expect, test } from 'vitest';
import { after, arranged, DRAW_AND_DISCARD, lookAt, viewAt, type SkruPosition } from '../testing/arrange.ts';
import { skru } from '../game.ts';
import type { Move } from '../moves.ts';
import { bot } from './index.ts';

const rng = () => seededRng('bot');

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

  test('is never wrong about a hand or the discards', () => {
    const { positions } = selfPlay({
      game: skru,
      bot,
      players: ['random', 'easy', 'normal', 'random', 'easy', 'random'],
      options: { rounds: 10 },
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
