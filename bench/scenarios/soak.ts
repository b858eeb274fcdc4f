import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, joinTable, watchTable, type RemoteTable } from '../../packages/client/src/index.ts';
import { pick, seededRng, type Game } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import { startFacedown } from '../harness/facedown.ts';
import { MIB, round, type Row } from '../harness/figures.ts';
import { matchEnd, playSeat } from '../harness/player.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 20;
const PACE_MS = 200;
const READINGS = 10;
const MINUTES = 20;

const rng = seededRng('soak');

interface Counts {
  moves: number;
  joins: number;
  matches: number;
  tables: number;
}

/** Two people and a bot play two matches of one round. Meanwhile one drops and returns, and spectators come and go. */
async function playTable(url: string, game: Game, counts: Counts): Promise<void> {
  const bot = await game.loadBot();
  const seat = (table: RemoteTable): RemoteTable => {
    counts.joins++;
    playSeat(table, bot, { paceMs: PACE_MS, moved: () => counts.moves++ });
    return table;
  };
  const options = Object.fromEntries(Object.keys(game.short).map((rounds) => [rounds, 1]));
  const host = seat(await createTable(url, { game: game.id, name: 'Host', options }));
  let guest = seat(await joinTable(url, host.code, { name: 'Guest' }));
  await host.addBot('normal');
  for (let match = 0; match < 2; match++) {
    await host.start();
    const over = matchEnd(host);
    while (host.phase === 'playing') {
      const spectator = await watchTable(url, host.watchKey);
      counts.joins++;
      await host.command({ type: 'say', text: 'Your turn.' });
      await Promise.race([over, sleep(2000 + rng.int(6000))]);
      await Promise.all([spectator.close(), guest.close()]);
      // Now and then for long enough that a bot covers the seat.
      await sleep(rng.int(1500));
      guest = seat(await joinTable(url, host.code, { token: guest.token }));
    }
    counts.matches++;
  }
  await Promise.all([host.close(), guest.close()]);
  counts.tables++;
}

export const soak: Scenario = {
  about: `Memory over time at ${TABLES} tables of every game, with joins, drops and rematches. Takes minutes: ${MINUTES}.`,
  limitMinutes: ({ numbers: [minutes = MINUTES] }) => minutes + 10,
  async run({ numbers: [minutes = MINUTES] }) {
    const server = await startFacedown({ BOT_PACE_MS: String(PACE_MS), AWAY_SECONDS: '1' });
    const counts: Counts = { moves: 0, joins: 0, matches: 0, tables: 0 };
    const rows: Row[] = [];
    const read = async (when: string | number): Promise<void> => {
      const { heap, rss } = await server.memory();
      const { moves, joins, matches, tables } = counts;
      const memory = { 'Heap MiB': heap / MIB, 'RSS MiB': rss / MIB };
      rows.push({ Minute: when, Moves: moves, Joins: joins, Matches: matches, Tables: tables, ...memory });
      console.error(`Minute ${when}: ${(heap / MIB).toFixed(1)} MiB of heap after ${moves} moves.`);
    };

    let isOpen = true;
    await read(0);
    const running = Array.from({ length: TABLES }, async () => {
      while (isOpen) await playTable(server.url, pick(games, rng), counts);
    });
    for (let reading = 1; reading <= READINGS; reading++) {
      await sleep((minutes * 60_000) / READINGS);
      await read(round((minutes * reading) / READINGS));
    }
    isOpen = false;
    await Promise.all(running);
    await sleep(2000);
    await read('all gone');
    await server.stop();
    return { rows };
  },
};
