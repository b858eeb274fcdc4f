import { closeSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fetchRecord } from '@facedown/client';
import { seededRng } from '@facedown/engine';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { createLog } from '../log.ts';
import { sqliteFile } from '../storage/data-folder.ts';
import { insertMatch } from '../testing/database.ts';
import { ManualClock } from '../testing/manual-clock.ts';
import { caughtUp, playOn, tryMove } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

const DAY = 86_400;
const PAGE_BYTES = 4096;

let server;
let logged;
afterEach(() => server.stop());

async function start(deps) {
  logged = [];
  const log = createLog('warn', { write: (line) => logged.push(JSON.parse(line)) });
  server = await TestServer.start({}, { log, deps });
}

async function begun() {
  const players = await server.lobby('golf6', 2);
  await players[0].start();
  return players;
}

const statusOf = async (path) => (await fetch(`${server.url}${path}`)).status;
const messages = () => logged.map(({ msg }) => msg);

async function expectKeptByRestart(players) {
  await caughtUp(players);
  const [{ code, token, step, view }] = players;
  await server.closeClients();
  await server.restart();
  expect(await server.join(code, { token })).toMatchObject({ step, view });
}

test('while another program holds the write lock, moves are refused and the server answers', async () => {
  await start();
  const tables = await Promise.all(Array.from({ length: 6 }, begun));
  const other = new Sqlite(sqliteFile(server.dataDir));
  onTestFinished(() => void other.close());
  other.exec('begin immediate');

  const moves = Promise.all(tables.map(tryMove));
  expect(await statusOf('/api/server')).toBe(200);
  expect(await moves).toEqual(Array(6).fill('not-saved'));
  expect(await statusOf('/healthz')).toBe(503);

  other.exec('commit');
  expect(await Promise.all(tables.map(tryMove))).toEqual(Array(6).fill('ok'));
  await expect.poll(() => statusOf('/healthz')).toBe(200);
  expect(logged).toMatchObject([
    { msg: 'moves cannot be stored', err: { message: 'database is locked' } },
    { msg: 'moves can be stored again' },
  ]);
  await expectKeptByRestart(tables[0]);
});

test('while the database has no room, health fails although small writes work; then it recovers', async () => {
  await start();
  const players = await begun();
  const limitPages = (pages) =>
    sql.raw(`pragma max_page_count = ${pages}`).execute(server.running.database.sql);
  await limitPages(1);
  let outcome;
  do outcome = await tryMove(players);
  while (outcome === 'ok');

  expect([outcome, await statusOf('/healthz')]).toEqual(['not-saved', 503]);
  await setTimeout(300);
  expect(await statusOf('/healthz')).toBe(503);
  expect(logged).toMatchObject([{ err: { message: 'database or disk is full' } }]);

  await limitPages(1e6);
  await expect.poll(() => statusOf('/healthz')).toBe(200);
  expect(await tryMove(players)).toBe('ok');
  await expectKeptByRestart(players);
});

test('once the data folder is deleted, health fails before any move does, and nothing is acknowledged', async () => {
  await start();
  const players = await begun();
  rmSync(server.dataDir, { recursive: true });

  expect(await statusOf('/healthz')).toBe(503);
  expect(await tryMove(players)).toBe('not-saved');
  await expect(players[0].command({ type: 'rename', name: 'Al' })).rejects.toMatchObject({
    code: 'not-saved',
  });
  await expect(server.lobby('skru', 1)).rejects.toMatchObject({ code: 'unavailable' });
  expect(logged).toMatchObject([
    { msg: 'moves cannot be stored', err: { message: expect.stringContaining('facedown.db was deleted') } },
  ]);
});

test('a month with the server off does not age a table', async () => {
  const clock = new ManualClock();
  await start({ clock });
  await server.lobby('golf6', 1);
  await server.closeClients();
  const isKeptAfter = async (days) => {
    clock.pass(days * DAY);
    await server.running.housekeeping.sweep();
    return server.running.housekeeping.storedTables === 1;
  };
  await server.restart(() => clock.pass(31 * DAY));
  expect(await isKeptAfter(29)).toBe(true);
  await server.restart(() => clock.pass(31 * DAY));
  expect([await isKeptAfter(0.9), await isKeptAfter(0.2)]).toEqual([true, false]);
});

/** Overwrites the start of each page of the file that holds the text. */
function damagePagesWith(text) {
  const file = sqliteFile(server.dataDir);
  const bytes = readFileSync(file);
  const descriptor = openSync(file, 'r+');
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1))
    writeSync(descriptor, Buffer.alloc(8, 0xff), 0, 8, at - (at % PAGE_BYTES));
  closeSync(descriptor);
}

test.for([0, 1500])(
  'a damaged page %i steps on breaks that table and its replay, and no other table or purge',
  async (offset) => {
    const clock = new ManualClock();
    await start({ clock });
    const [broken, others] = [await begun(), await begun()];
    const [{ code, token }] = broken;
    await playOn(others, seededRng('before'), () => others[0].step >= 4);
    await server.closeClients();
    const { database } = server.running;
    const { id } = await database.sql
      .selectFrom('matches')
      .select('id')
      .where('code', '=', code)
      .executeTakeFirst();
    await database.sql.deleteFrom('matches').where('id', '=', id).execute();
    // The steps around the marked one fill pages, so that no other match shares its page.
    const steps = Array.from({ length: offset + 400 }, (_, index) => ({
      by: 'bot',
      seat: 0,
      move: { type: index === offset + 200 ? 'marked' : 'filler' },
    }));
    await insertMatch(database, { id, code, header: {}, steps, ending: {} });
    await server.restart(() => damagePagesWith('marked'));

    await expect(server.join(code, { token })).rejects.toMatchObject({ code: 'table-broken' });
    const err = { message: 'database disk image is malformed' };
    expect(logged).toMatchObject([
      { msg: 'backup failed', err },
      { msg: 'table cannot be restored', err },
    ]);
    await expect(fetchRecord(server.url, id)).rejects.toMatchObject({ code: 'table-broken' });
    const back = await Promise.all(others.map((player) => server.join(player.code, { token: player.token })));
    expect([await tryMove(back), await statusOf('/healthz')]).toEqual(['ok', 200]);
    await expectKeptByRestart(back);

    await server.closeClients();
    await expect.poll(() => server.running.awakeTables.size).toBe(0);
    clock.pass(31 * DAY);
    await server.running.housekeeping.sweep();
    expect(await server.running.database.sql.selectFrom('tables').select('code').execute()).toEqual([
      { code },
    ]);
    expect(messages().at(-1)).toBe('idle tables on damaged pages cannot be deleted');
  },
);
