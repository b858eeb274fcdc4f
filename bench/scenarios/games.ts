import { createTable, joinTable, type RemoteTable } from '../../packages/client/src/index.ts';
import { at, type Game } from '../../packages/engine/src/index.ts';
import { games as everyGame } from '../../packages/games/src/index.ts';
import type { Child } from '../harness/child.ts';
import { startFacedown } from '../harness/facedown.ts';
import type { Row } from '../harness/figures.ts';
import { several } from '../harness/load.ts';
import { playSeat } from '../harness/player.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 8;
const SEATS = 4;

async function seatFour(url: string, game: Game): Promise<RemoteTable[]> {
  const host = await createTable(url, { game: game.id, name: 'Host' });
  const guests = await several(SEATS - 1, (index) => joinTable(url, host.code, { name: `Guest ${index}` }));
  await host.start();
  return [host, ...guests];
}

/** The real client plays here, since in most games a move depends on the cards. */
async function measure(server: Child, game: Game, moves: number): Promise<Row> {
  const bot = await game.loadBot();
  const tables = await several(TABLES, () => seatFour(server.url, game));
  let made = 0;
  let goal = { moves: Infinity, reached: (): void => {} };
  const readAfter = async (count: number) => {
    await new Promise<void>((reached) => (goal = { moves: made + count, reached }));
    return { made, ...(await server.usage()) };
  };
  for (const clients of tables) {
    const host = at(clients, 0);
    let { phase } = host;
    host.onChange(() => {
      if (host.phase === 'over' && phase !== 'over') void host.start().catch(() => {});
      phase = host.phase;
    });
    const moved = (): void => void (++made === goal.moves && goal.reached());
    for (const client of clients) playSeat(client, bot, { paceMs: 0, moved });
  }
  const before = await readAfter(moves);
  const after = await readAfter(moves);
  await Promise.all(tables.flat().map((client) => client.close()));
  const count = after.made - before.made;
  return {
    Game: game.id,
    'CPU µs a move': (after.cpuUs - before.cpuUs) / count,
    'Bytes a move a client': (after.sent - before.sent) / count / SEATS,
  };
}

export const games: Scenario = {
  about: `Each game with its default options, at ${TABLES} tables of four real clients that play as normal bots.`,
  limitMinutes: () => 10,
  async run({ quick }) {
    const server = await startFacedown();
    const rows: Row[] = [];
    const moves = quick ? 500 : 3000;
    // The first game would otherwise pay for compiling what they all share.
    await measure(server, at(everyGame, 0), moves);
    for (const game of everyGame) rows.push(await measure(server, game, moves));
    await server.stop();
    return { rows };
  },
};
