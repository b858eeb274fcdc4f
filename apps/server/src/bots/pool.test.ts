import { seatView, selfPlay } from '@facedown/engine';
import { findGame, games } from '@facedown/games';
import { solve } from '@facedown/table';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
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
const puzzle = (level) => ({ game: game.id, knowledge, manner: { level, covering: false }, key: 'key' });

// A worker loads the real games, so this bot hears only of the thinking that is done in this thread.
const thoughtHere = vi.fn(bot.choose);
const report = vi.fn();
const pool = new BotPool([{ ...game, loadBot: async () => ({ ...bot, choose: thoughtHere }) }], 1, report);
const levelsHere = () => thoughtHere.mock.calls.map(([, { level }]) => level);
beforeEach(() => void vi.clearAllMocks());
afterAll(() => pool.close());

test('only a hard bot thinks in a worker thread, where it makes the move that it would make here', async () => {
  for (const level of ['easy', 'normal', 'hard'])
    expect(await pool.think(puzzle(level))).toEqual(await solve(games, puzzle(level)));
  expect(levelsHere()).toEqual(['easy', 'normal']);
  expect(report).not.toHaveBeenCalled();
});

test('hard bots that find the pool full play as normal ones, and are hard again once it is not', async () => {
  const moves = await Promise.all(
    Array.from({ length: QUEUE_A_THREAD + 4 }, () => pool.think(puzzle('hard'))),
  );
  await pool.think(puzzle('hard'));

  // One is being thought about, and the queue is full behind it.
  expect(levelsHere()).toEqual(['normal', 'normal', 'normal']);
  expect(pool.fallbacks).toBe(3);
  expect(moves.at(-1)).toEqual(await solve(games, puzzle('normal')));
  expect(report).not.toHaveBeenCalled();
});

test('a worker that fails is reported, and the move is made here', async () => {
  const unknownThere = new BotPool([{ ...game, id: 'other' }], 1, report);
  const move = await unknownThere.think({ ...puzzle('hard'), game: 'other' });
  await unknownThere.close();

  expect(move).toEqual(await solve(games, puzzle('normal')));
  expect(report).toHaveBeenCalledOnce();
});
