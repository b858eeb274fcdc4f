import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, joinTable } from '@facedown/client';
import { summarizeTables, ticketToPlay } from '@facedown/client/routes';
import { at, pick, seededRng } from '@facedown/engine';
import { playOn } from '@facedown/server/testing/play';
import { Wire } from '@facedown/server/testing/wire';
import Sqlite from 'libsql';
import type { ServerProcess } from '../../process.ts';
import { queryOn } from '../stored.ts';
import { QUERY_TYPES } from './commands.ts';
import { attempt, mutateJson, mutateText } from './mutate.ts';
import type { Target } from './target.ts';

/** A few more than it takes to get a snapshot. */
const STEPS = 54;
const LOCK_PATIENCE_MS = 10_000;

/** `key` tells apart the rows of this one table. `isNeeded` is for those without which the match cannot go on. */
const COLUMNS = [
  { table: 'chat', key: 'number', column: 'notice', isNeeded: false },
  { table: 'snapshots', key: 'code', column: 'data', isNeeded: false },
  { table: 'matches', key: 'id', column: 'summary', isNeeded: false },
  { table: 'matches', key: 'id', column: 'ending', isNeeded: false },
  { table: 'matches', key: 'id', column: 'header', isNeeded: true },
  { table: 'steps', key: 'number', column: 'move', isNeeded: true },
];

/** A table with chat, a finished match, and another under way. */
async function createUsedTable(url: string): Promise<{ code: string; token: string; replay: string }> {
  const host = await createTable(url, { game: 'golf6', name: 'Ada' });
  const players = [host, await joinTable(url, host.code, { name: 'Bo' })];
  await host.command({ type: 'say', text: 'Hello' });
  await host.start();
  await host.command({ type: 'stop' });
  const replay = at(await host.history(), 0).id;
  await host.start();
  await playOn(players, seededRng(''), () => host.step >= STEPS);
  await Promise.all(players.map((player) => player.close()));
  return { code: host.code, token: host.token, replay };
}

/**
 * Damages one of the rows beside a sleeping table's own, asks for all that is read from it, and puts it back. Every
 * request is answered, the server stays up, and the table opens unless its match needs that row.
 */
export async function storedRowTarget(server: ServerProcess): Promise<Target> {
  const { url, dataDir } = server;
  const { code, token, replay } = await createUsedTable(url);
  const database = new Sqlite(join(dataDir, 'facedown.db'), { timeout: LOCK_PATIENCE_MS });
  const query = queryOn(database);

  async function asleep(): Promise<void> {
    while (query('select code from tables where owner is not null').length > 0) await sleep(1);
  }

  async function visit(): Promise<string> {
    await summarizeTables(url, [{ code, token, chatRead: 0 }]);
    for (const path of [`t/${code}`, `r/${replay}`, `api/replays/${replay}`])
      await (await fetch(`${url}/${path}`)).arrayBuffer();
    const wire = await Wire.open(url, `tables/${code}/join`, { token }).catch(() =>
      assert.rejects(ticketToPlay(url, code, { token }), { code: 'table-broken' }),
    );
    if (!wire) return 'broken';
    const answers = await Promise.all(QUERY_TYPES.map((type) => wire.request('query', { type })));
    wire.socket.close();
    return answers.every(({ ok }) => ok) ? 'opened' : 'opened, but a query failed';
  }

  return async (rng) => {
    await asleep();
    const { table, key, column, isNeeded } = pick(COLUMNS, rng);
    const rows = query<{ id: number | string; sound: string }>(
      `select ${key} as id, ${column} as sound from ${table} where ${column} is not null order by ${key} desc limit 8`,
    );
    const { id, sound } = pick(rows, rng);
    const value: unknown = attempt(() => JSON.parse(sound));
    const damaged = value && rng.int(4) > 0 ? JSON.stringify(mutateJson(value, rng)) : mutateText(sound, rng);
    const write = database.prepare(`update ${table} set ${column} = ? where ${key} = ?`);
    try {
      write.run([damaged, id]);
      const outcome = await visit();
      assert.ok(isNeeded || outcome !== 'broken', 'The table did not open.');
      await asleep();
      write.run([sound, id]);
      assert.equal(await visit(), 'opened');
      return outcome;
    } catch (cause) {
      const input = `${table}.${column}: ${damaged.slice(0, 2000)}`;
      throw new Error(`The input was ${input}\n${server.stderr.slice(-2000)}`, { cause });
    }
  };
}
