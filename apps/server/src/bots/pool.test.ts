import { seatView, selfPlay } from '@facedown/engine';
import { findGame, games } from '@facedown/games';
import { solve } from '@facedown/table';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { BotPool, QUEUE_A_THREAD } from './pool.ts';

const game = findGame('golf6');
const bot = await game.loadBot();
const { positions } = selfPlay({
  game,
  bot,
  players: ['random', 'random'],
  options: { holes: 1 },
  seed: 'pool',
});
const { state, waiting } = positions[6];
const knowledge = { view: seatView(game, state, waiting[0]), memory: bot.blank };
const botRequest = (level) => ({ game: game.id, knowledge, mode: { level, covering: false }, key: 'key' });
const [easy, normal, hard] = await Promise.all(
  ['easy', 'normal', 'hard'].map((level) => solve(games, botRequest(level))),
);

// A worker loads a bot of its own, so this hears only of thinking that is done in this thread.
const thoughtHere = vi.spyOn(bot, 'choose');
const report = vi.fn();
const pool = await BotPool.start(games, 1, report);
afterEach(() => void vi.clearAllMocks());
afterAll(() => pool.close());

test('a bot of any level thinks in a worker thread, where it makes the move that it would make here', async () => {
  const moves = await Promise.all(['easy', 'normal', 'hard'].map((level) => pool.think(botRequest(level))));

  expect(moves).toEqual([easy, normal, hard]);
  expect(thoughtHere).not.toHaveBeenCalled();
  expect(report).not.toHaveBeenCalled();
});

test('hard bots that find their threads full play as normal ones, and are hard again once they are not', async () => {
  const moves = await Promise.all(
    Array.from({ length: QUEUE_A_THREAD + 4 }, () => pool.think(botRequest('hard'))),
  );

  expect(hard).not.toEqual(normal);
  // One is being thought about, and the queue is full behind it.
  expect(moves.slice(-4)).toEqual([hard, normal, normal, normal]);
  expect(pool.fallbacks).toBe(3);
  expect(await pool.think(botRequest('hard'))).toEqual(hard);
  expect(thoughtHere).not.toHaveBeenCalled();
  expect(report).not.toHaveBeenCalled();
});

test('a decision that throws is reported and rejected, and the next is made as usual', async () => {
  await expect(pool.think({ ...botRequest('hard'), knowledge: {} })).rejects.toThrow('shared');

  expect(report).toHaveBeenCalledOnce();
  expect(await pool.think(botRequest('hard'))).toEqual(hard);
  expect(await pool.think(botRequest('normal'))).toEqual(normal);
});
