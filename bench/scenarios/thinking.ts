import { repeat, selfPlay, type Bot, type Game } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import { mean, quantile, type Row } from '../harness/figures.ts';
import { SEED } from './levels.ts';
import type { Scenario } from './scenario.ts';

const MOVES = 600;

/** Unlike the clock, this leaves out the waits for a core. It includes the compiler's and the collector's threads. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function measure(game: Game, seatCount: number, wanted: number): Promise<Row> {
  const bot = await game.loadBot();
  const times: number[] = [];
  const choose: Bot['choose'] = (knowledge, mode, rng) => {
    const start = cpuMs();
    const move = bot.choose(knowledge, mode, rng);
    if (move.type !== 'ready') times.push(cpuMs() - start);
    return move;
  };
  const players = repeat('hard' as const, seatCount);
  const fixture = { game, bot: { ...bot, choose }, players, options: game.short };
  for (let match = 0; times.length < wanted; match++) selfPlay({ ...fixture, seed: `${SEED}:${match}` });
  return {
    Game: game.id,
    Players: seatCount,
    Moves: times.length,
    'Mean ms': mean(times),
    'p99 ms': quantile(times, 0.99),
    'Worst ms': quantile(times, 1),
  };
}

export const thinking: Scenario = {
  about: `A hard bot's CPU time for a move, in short matches. Takes the least moves for each line: ${MOVES}.`,
  limitMinutes: () => 30,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games) {
      for (const seatCount of quick ? [2] : [2, 4, game.seats.max]) {
        rows.push(await measure(game, seatCount, numbers[0] ?? (quick ? 1 : MOVES)));
      }
    }
    return { rows };
  },
};
