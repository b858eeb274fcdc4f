import { copyFileSync } from 'node:fs';
import { createTable, joinTable } from '@facedown/client';
import { emptyPlace } from '@facedown/server/testing/database';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { copyToPostgres } from '../../apps/server/src/storage/copy.ts';
import { sqliteFile } from '../../apps/server/src/storage/data-folder.ts';
import { runFacedown, ServerProcess } from '../process.ts';
import { Cluster } from './rig/cluster.ts';
import { closeAfterTest, GolfMatch } from './rig/golf-match.ts';
import { postgresAt } from './rig/stores.ts';

const RELEASED = new URL('../../apps/server/src/fixtures/format-1/facedown.db', import.meta.url);
const SAMPLES = { TEXT: 'é "ع" 🂡 \\ \n', INTEGER: 2 ** 31 - 1, 'DOUBLE PRECISION': 1_798_562_000_123.0625 };

const refusal = (words) => ({ code: 1, stdout: '', stderr: expect.stringContaining(words) });
const inOrder = (rows) => rows.map((row) => JSON.stringify(row)).toSorted();

async function serverOn(env) {
  const server = await ServerProcess.start(env);
  onTestFinished(() => server.stop());
  return server;
}

async function connect(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return async (text) => (await client.query(text)).rows;
}

/** Every row of every database table, by each database's own account of which there are. */
async function inPostgres(query) {
  const contents = {};
  for (const { tablename } of await query(`select tablename from pg_tables where schemaname = 'public'`))
    contents[tablename] = inOrder(await query(`select * from "${tablename}"`));
  return contents;
}

/** The same, after putting a row in each that has none, so that one added later is tested too. */
function filled(file) {
  const database = new Sqlite(file);
  const all = (query, ...values) => database.prepare(query).all(values);
  const contents = {};
  for (const { name } of all(`select name from sqlite_schema where type = 'table'`)) {
    if (all(`select * from "${name}"`).length === 0) {
      const parents = all('select * from pragma_foreign_key_list(?)', name);
      const values = all('select * from pragma_table_info(?)', name).map((column) => {
        const parent = parents.find(({ from }) => from === column.name);
        return parent
          ? all(`select * from "${parent.table}"`)[0][parent.to]
          : SAMPLES[column.type.toUpperCase()];
      });
      database.prepare(`insert into "${name}" values (${values.map(() => '?')})`).run(values);
    }
    contents[name] = inOrder(all(`select * from "${name}"`));
  }
  return contents;
}

describe('copy-to', () => {
  test('copies every row of every database table, or none if it is cut short, and never twice', async () => {
    const { dataDir, databaseUrl } = await emptyPlace();
    const upgraded = await emptyPlace();
    copyFileSync(RELEASED, sqliteFile(upgraded.dataDir));
    expect(
      await runFacedown(['copy-to', upgraded.databaseUrl], { DATA_DIR: upgraded.dataDir }),
    ).toMatchObject({ code: 0 });
    const expected = filled(sqliteFile(upgraded.dataDir));
    // A copy of its own, since this process now has that file open.
    await runFacedown(['backup', sqliteFile(dataDir)], { DATA_DIR: upgraded.dataDir });

    const query = await connect(databaseUrl);
    const cut = (table) =>
      table === 'steps' &&
      query(
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`,
      );
    await expect(copyToPostgres({ dataDir, backupKeep: 0 }, databaseUrl, cut)).rejects.toThrow('Cannot copy');
    expect(await inPostgres(query)).toMatchObject({ tables: [], matches: [], steps: [] });

    const copy = () => runFacedown(['copy-to'], { DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
    expect(await copy()).toMatchObject({ code: 0 });
    expect(await inPostgres(query)).toEqual(expected);
    expect(await copy()).toMatchObject(refusal('already holds tables'));
    expect(await inPostgres(query)).toEqual(expected);
  });

  test('is refused while either side has a server, and the match then goes on in PostgreSQL', async () => {
    const { databaseUrl } = await emptyPlace();
    const [server, early] = await Promise.all([serverOn(), serverOn({ DATABASE_URL: databaseUrl })]);
    const match = await GolfMatch.start(server.url);
    const copy = () => runFacedown(['copy-to', databaseUrl], { DATA_DIR: server.dataDir });
    expect(await copy()).toMatchObject(refusal(`A server is running on ${server.dataDir}`));
    await match.play(1);
    await server.kill();
    expect(await copy()).toMatchObject(refusal('A server is running on that PostgreSQL database'));
    await early.kill('SIGTERM');
    expect(await copy()).toMatchObject({ code: 0, stdout: expect.stringContaining('1 table and 1 match') });
    await server.start({ DATABASE_URL: databaseUrl });
    await match.finish();
  });
});

test('the commands work on a cluster, at a table that is being played', async () => {
  const cluster = new Cluster();
  onTestFinished(() => cluster.stop());
  await cluster.start();
  const env = { DATABASE_URL: postgresAt(cluster.postgres.port), PUBLIC_URL: cluster.url };
  const run = async (...args) => (await runFacedown(args, env)).stdout;
  const match = await GolfMatch.start(cluster.url);
  const doomed = await closeAfterTest(createTable(cluster.url, { game: 'skru', name: 'Cy' }));

  const [link] = await Promise.all([run('tables', 'host', match.code), run('tables', 'delete', doomed.code)]);
  await expect.poll(() => doomed.ended).toBe('no-such-table');
  expect(JSON.parse(await run('status', '--json'))).toMatchObject({
    server: { state: 'running', processes: 2 },
    tables: { total: 1, playing: 1 },
    people: { total: 2 },
    backups: null,
  });
  await match.play(1);
  expect(await run('tables')).toMatch(/ playing +1 +in use +Ada, Bo\n$/);
  await match.finish();

  const [, token] = link.split(`${cluster.url}/t/${match.code}#seat=`)[1].match(/^(\S+)/);
  expect((await closeAfterTest(joinTable(cluster.url, match.code, { token }))).seat).toBe(0);
  await expect(joinTable(cluster.url, match.code, { token })).rejects.toMatchObject({ code: 'seat-lost' });
});
