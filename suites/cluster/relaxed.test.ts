import { createTable, joinTable } from '@facedown/client';
import { createLog } from '../../apps/server/src/log.ts';
import { openDatabase } from '../../apps/server/src/storage/database.ts';
import { endTurnAt } from '@facedown/server/testing/turn-limit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Cluster } from './rig/cluster.ts';
import { postgresAt } from './rig/stores.ts';

const cluster = new Cluster();
beforeAll(() => cluster.start());
afterAll(() => cluster.stop());

/** Golf, in which the first turn is four moves by one player: two flips, a draw and its use. The host stays connected to this server. */
async function dealtOn({ url }) {
  const host = await createTable(url, { game: 'golf6', name: 'Ada' });
  await (await joinTable(url, host.code, { name: 'Bo' })).close();
  await host.command({ type: 'configure', settings: { pace: 'relaxed', turnHours: 1 } });
  await host.start();
  return host;
}

test('with both servers looking, each limit runs out once and not early, even where its owner has been killed', async () => {
  await cluster.settled();
  const { sql } = await openDatabase({ databaseUrl: postgresAt(cluster.postgres.port) }, createLog('silent'));
  onTestFinished(() => sql.destroy());
  const hosts = await Promise.all(Array.from({ length: 12 }, () => dealtOn(cluster.a)));
  const moves = () => sql.selectFrom('steps').select(['mover', 'seat', 'match_id']).execute();

  // Half go to sleep. The others are left with the lease of a server that has died.
  await Promise.all(hosts.slice(0, 6).map((host) => host.close()));
  await expect.poll(() => cluster.a.awake()).toBe(6);
  await cluster.a.kill();
  await Promise.all(hosts.map((host) => host.close()));
  await cluster.a.start();
  await cluster.settled();
  const endsAt = Date.now() + 2000;
  for (const { code } of hosts) await endTurnAt(sql, code, endsAt);

  await expect.poll(moves).not.toEqual([]);
  expect(Date.now()).toBeGreaterThanOrEqual(endsAt);
  const stillDue = () => sql.selectFrom('tables').select('code').where('due_at', '<=', endsAt).execute();
  await expect.poll(stillDue).toEqual([]);
  await expect.poll(async () => (await cluster.a.awake()) + (await cluster.b.awake())).toBe(0);
  const made = await moves();
  expect(made).toMatchObject(Array.from({ length: 48 }, () => ({ mover: 'clock' })));
  expect(new Set(made.map(({ match_id, seat }) => `${match_id} ${seat}`)).size).toBe(12);
  for (const node of cluster.nodes) expect(node.stderr).not.toContain('"level":"error"');
});
