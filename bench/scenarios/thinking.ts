import { repeat, selfPlay, type Bot, type Game } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import { mean, quantile, type Row } from '../harness/figures.ts';
import type { Scenario } from './scenario.ts';

const MOVES = 500;

async function measure(game: Game, wanted: number): Promise<Row> {
  const bot = await game.loadBot();
  const times: number[] = [];
  const choose: Bot['choose'] = (knowledge, manner, rng) => {
    const start = performance.now();
    const move = bot.choose(knowledge, manner, rng);
    if (move.type !== 'ready') times.push(performance.now() - start);
    return move;
  };
  const fixture = { game, bot: { ...bot, choose }, players: repeat('hard' as const, 4), options: game.short };
  for (let match = 0; times.length < wanted; match++) selfPlay({ ...fixture, seed: `thinking:${match}` });
  return {
    Game: game.id,
    Moves: times.length,
    'Mean ms': mean(times),
    'p99 ms': quantile(times, 0.99),
    'Worst ms': quantile(times, 1),
  };
}

export const thinking: Scenario = {
  about: `A hard bot's time for a move, in short matches of four. Takes the least moves for each game: ${MOVES}.`,
  limitMinutes: () => 30,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games) rows.push(await measure(game, numbers[0] ?? (quick ? 1 : MOVES)));
    return { rows };
  },
};
