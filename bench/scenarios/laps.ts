import { rateInterval, repeat, selfPlay, type Game, type Position } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import type { Row } from '../harness/figures.ts';
import { SEED } from './levels.ts';
import type { Scenario } from './scenario.ts';

/** With none ended by the limit, this many put the 95% interval well below 1 round in 200. */
const ROUNDS = 1500;

/** A turn begins whenever play comes to a seat, or a new round does. */
function turnsIn(game: Game, positions: readonly Position[]): number {
  const turns = positions.flatMap(({ state, result }) => {
    const shared = game.shared(state);
    const { round, between } = game.progress(shared);
    if (!('active' in shared)) throw new Error(`${game.id} does not say whose turn it is.`);
    return between || result ? [] : [`${round} ${shared.active}`];
  });
  return turns.filter((turn, index) => turn !== turns[index - 1]).length;
}

async function measure(game: Game, seatCount: number, wanted: number): Promise<Row> {
  const [bot, players] = [await game.loadBot(), repeat('normal' as const, seatCount)];
  let [rounds, limited, turns] = [0, 0, 0];
  for (let match = 0; rounds < wanted; match++) {
    const { positions } = selfPlay({ game, bot, players, seed: `${SEED}:${match}` });
    rounds += game.progress(game.shared(positions.at(-1)?.state)).round;
    limited += positions.filter(({ events }) => events.some(({ type }) => type === 'lapLimit')).length;
    turns += turnsIn(game, positions);
  }
  return {
    Game: game.id,
    Players: seatCount,
    Rounds: rounds,
    'Laps a round': turns / seatCount / rounds,
    'Ended by the limit': limited,
    'At most, %': 100 * rateInterval(limited / rounds, rounds)[1],
  };
}

export const laps: Scenario = {
  about: `The rounds between normal bots that the lap limit ends. Takes the rounds for each line: ${ROUNDS}.`,
  limitMinutes: () => 30,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games) {
      for (const seatCount of new Set([2, 4, game.seats.max])) {
        rows.push(await measure(game, seatCount, numbers[0] ?? (quick ? 20 : ROUNDS)));
      }
    }
    return { rows, note: '"At most" is the top of the 95% interval.' };
  },
};
