import { repeat, selfPlay, type Game } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import type { Row } from '../harness/figures.ts';
import type { Scenario } from './scenario.ts';

const ROUNDS = 200;

async function measure(game: Game, seatCount: number, wanted: number): Promise<Row> {
  const [bot, players] = [await game.loadBot(), repeat('normal' as const, seatCount)];
  let [rounds, limited, moves] = [0, 0, 0];
  for (let match = 0; rounds < wanted; match++) {
    const { positions, steps } = selfPlay({ game, bot, players, seed: `laps:${match}` });
    rounds += game.progress(game.shared(positions.at(-1)?.state)).round;
    limited += positions.filter(({ events }) => events.some(({ type }) => type === 'lapLimit')).length;
    moves += steps.length;
  }
  return {
    Game: game.id,
    Players: seatCount,
    Rounds: rounds,
    'Moves a round': moves / rounds,
    'Ended by the limit': limited,
    '%': (100 * limited) / rounds,
  };
}

export const laps: Scenario = {
  about: `The share of rounds between normal bots that the lap limit ends. Takes the rounds for each line: ${ROUNDS}.`,
  limitMinutes: () => 30,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games) {
      for (const seatCount of new Set([2, 4, game.seats.max])) {
        rows.push(await measure(game, seatCount, numbers[0] ?? (quick ? 20 : ROUNDS)));
      }
    }
    return { rows };
  },
};
