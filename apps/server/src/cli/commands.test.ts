import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { showCode } from '@facedown/protocol';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { askServer } from '../admin/mailbox.ts';
import { readSettings } from '../settings.ts';
import { sqliteFile } from '../storage/data-folder.ts';
import { emptyPlace } from '../testing/database.ts';
import { caughtUp, nextToMove, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { backup } from './backup.ts';
import { copyTo } from './copy-to.ts';
import { restore } from './restore.ts';
import { status } from './status.ts';
import { deleteTable, hostLink, listTables } from './tables.ts';

const RELEASED = new URL('../fixtures/format-1/facedown.db', import.meta.url);

const settingsFor = ({ dataDir }, more = {}) =>
  readSettings({ DATA_DIR: dataDir, HOST: '127.0.0.1', ...more });
const tokenIn = (output) => /#seat=(\S+)/.exec(output)[1];
const parsed = async (output) => JSON.parse(await output);

async function playing(env) {
  const server = await TestServer.start(env);
  onTestFinished(() => server.stop());
  const players = await server.lobby('golf6', 2);
  await players[0].start();
  await caughtUp(players);
  return { server, players, host: players[0], settings: settingsFor(server) };
}

async function move(players) {
  const mover = await nextToMove(players);
  await mover.move(mover.legalMoves()[0]);
  await caughtUp(players);
}

async function released() {
  const place = await emptyPlace();
  copyFileSync(RELEASED, sqliteFile(place.dataDir));
  return settingsFor(place);
}

describe('beside a running server', () => {
  test("status and tables give the server's own facts and settings, and no secret", async () => {
    const { server, host, settings } = await playing({
      PUBLIC_URL: 'https://example.org/cards',
      BACKUP_KEEP: '3',
    });
    await server.running.housekeeping.backups.look();
    const [found, listed] = await Promise.all([parsed(status(settings, true)), listTables(settings, true)]);
    expect(found).toMatchObject({
      server: { state: 'running', address: 'https://example.org/cards/' },
      tables: { total: 1, playing: 1 },
      people: { total: 2, connected: 2 },
      backups: { keep: 3, fault: null, last: { kind: 'scheduled' } },
    });
    expect(JSON.parse(listed)).toEqual([
      {
        code: host.code,
        phase: 'playing',
        title: '',
        game: 'golf6',
        pace: 'live',
        host: 'Ada',
        people: ['Ada', 'Bo'],
        bots: 0,
        matches: 1,
        connected: 2,
        idleSeconds: 0,
        keepDays: 30,
      },
    ]);
    if (process.platform !== 'win32') expect(statSync(sqliteFile(server.dataDir)).mode & 0o777).toBe(0o600);
    if (process.platform !== 'win32')
      expect(statSync(join(server.dataDir, 'facedown.commands')).mode & 0o777).toBe(0o700);
  });

  test("the host's link works once, replaces an earlier one, and disturbs nobody until it is opened", async () => {
    const { server, players, host, settings } = await playing();
    const earlier = tokenIn(await hostLink(settings, host.code));
    const output = await hostLink(settings, showCode(host.code));
    expect(output).toContain(`  ${server.url}/t/${host.code}#seat=`);
    expect(await server.running.database.sql.selectFrom('tables').select('epoch').execute()).toEqual([
      { epoch: 1 },
    ]);
    await move(players);

    await expect(server.join(host.code, { token: earlier })).rejects.toMatchObject({ code: 'seat-lost' });
    const back = await server.join(host.code, { token: tokenIn(output) });
    expect(back).toMatchObject({ seat: 0, view: host.view });
    await back.command({ type: 'pause', paused: true });
    await until(host, ({ ended }) => ended);
    await expect(server.join(host.code, { token: tokenIn(output) })).rejects.toMatchObject({
      code: 'seat-lost',
    });
  });

  test('deleting sends the players away, leaves no row, and spares other tables', async () => {
    const { server, players, host, settings } = await playing();
    const [other] = await server.lobby('skru', 1);
    await move(players);
    expect(await deleteTable(settings, host.code)).toContain('(Ada, Bo), with its 1 match');
    await expect.poll(() => players.map(({ ended }) => ended)).toEqual(['no-such-table', 'no-such-table']);
    const left = sql`select code from tables union all select id from matches union all select match_id from steps`;
    expect((await left.execute(server.running.database.sql)).rows).toEqual([{ code: other.code }]);
    await other.command({ type: 'rename', name: 'Al' });
    await expect(deleteTable(settings, host.code)).rejects.toThrow('There is no table');
  });

  test('a restore is refused; with none running, it can be made and undone', async () => {
    const { server, players, host, settings } = await playing();
    const [, file] = /checked (.*\.db),/.exec(await backup(settings));
    await move(players);
    await expect(restore(settings, file)).rejects.toThrow(/^A server is running on .* Stop it first/);
    await move(players);
    await server.closeClients();

    // Another folder, since libsql keeps this one's file open until the stopped server has been collected.
    const moved = settingsFor(await emptyPlace());
    for (const ending of ['', '-wal'])
      copyFileSync(sqliteFile(server.dataDir) + ending, sqliteFile(moved.dataDir) + ending);
    const stepsKept = () => {
      const database = new Sqlite(':memory:');
      database.exec(`attach '${sqliteFile(moved.dataDir)}' as kept`);
      const [steps] = database.prepare('select count(*) from steps').pluck().all();
      database.exec('detach kept');
      return steps;
    };
    const [, kept] = /kept as (.*\.db)\./.exec(await restore(moved, file));
    expect(stepsKept()).toBe(0);
    await restore(moved, basename(kept));
    expect(stepsKept()).toBe(host.step);
  });
});

describe('with the server stopped', () => {
  test("a host's link opens once it is started, and a table can be deleted", async () => {
    const { server, host, settings } = await playing();
    const [other] = await server.lobby('skru', 1);
    await server.closeClients();
    let output;
    await server.restart(async () => {
      output = await hostLink(settings, host.code);
      await deleteTable(settings, other.code);
      expect(await status(settings)).toMatch(/^Server +stopped\nTables +1, of which 1 in a match\n/);
    });
    expect(await server.join(host.code, { token: tokenIn(output) })).toMatchObject({
      seat: 0,
      view: host.view,
    });
  });

  test("the first release's database is listed and backed up, and stays as it is", async () => {
    const settings = await released();
    const { length } = JSON.parse(readFileSync(new URL('tables.json', RELEASED), 'utf8'));
    const tables = await parsed(listTables(settings, true));
    expect(tables.filter(({ phase }) => phase !== 'damaged')).toHaveLength(length);
    expect(await backup(settings)).toContain(`with ${length} tables`);
    await expect(deleteTable(settings, tables[0].code)).rejects.toThrow('from an earlier Facedown');
    expect(readFileSync(sqliteFile(settings.dataDir)).equals(readFileSync(RELEASED))).toBe(true);
  });

  test.for([
    [1, 'state', 0],
    [2, 'state', 0],
    [3, 'state', 0],
    [3, `'{'`, 1],
    [3, `'null'`, 1],
    [3, `json_remove(state, '$.members')`, 1],
  ])(
    'in format %i, with one state set to %s, status counts what tables lists',
    async ([format, state, damaged]) => {
      const settings = settingsFor(await emptyPlace());
      copyFileSync(new URL(`../format-${format}/facedown.db`, RELEASED), sqliteFile(settings.dataDir));
      new Sqlite(sqliteFile(settings.dataDir)).exec(
        `update tables set state = ${state} where code = (select min(code) from tables)`,
      );
      const listed = await parsed(listTables(settings, true));
      const inPhase = (wanted) => listed.filter(({ phase }) => phase === wanted).length;
      expect(inPhase('damaged')).toBe(damaged);
      expect(await parsed(status(settings, true))).toMatchObject({
        tables: { total: listed.length, playing: inPhase('playing'), damaged },
        people: { total: listed.flatMap(({ people }) => people).length },
      });
    },
  );

  test('names and titles cannot drive a terminal, and a damaged table is listed', async () => {
    const settings = await released();
    const name = 'A\u001B]0;x\u0007\u009B2J\u007F\r\n\u2028\u202Eda';
    const database = new Sqlite(sqliteFile(settings.dataDir));
    database.prepare(`update tables set state = json_set(state, '$.members[0].name', ?)`).run([name]);
    database.exec(`update tables set state = '{' where code = (select min(code) from tables)`);
    const [text, json] = [await listTables(settings), await listTables(settings, true)];
    expect((text + json).replaceAll('\n', '')).toMatch(/^[ -~]+$/);
    expect(text.split('\n')).toHaveLength(JSON.parse(json).length + 1);
    expect(text).toContain('damaged');
    expect(JSON.parse(json).map(({ host }) => host)).toContain(name);
  });

  test("a restore makes a lost data folder again, for the server's user even under sudo", async () => {
    const { dataDir: home } = await emptyPlace();
    if (process.getuid?.() === 0) chownSync(home, 1234, 1234);
    const dataDir = join(home, 'data');
    expect(await restore(settingsFor({ dataDir }), fileURLToPath(RELEASED))).toContain(
      `as ${sqliteFile(dataDir)}.`,
    );
    for (const path of [dataDir, sqliteFile(dataDir)]) expect(statSync(path).uid).toBe(statSync(home).uid);
  });

  test('a request that nobody takes is withdrawn', async () => {
    const server = await TestServer.start();
    onTestFinished(() => server.stop());
    const folder = join(server.dataDir, 'facedown.commands');
    await server.running.housekeeping.stop();
    mkdirSync(folder);
    expect(await askServer(server.dataDir, { type: 'live' }, 0)).toBeUndefined();
    expect(readdirSync(folder)).toEqual([]);
  });

  test('no command makes a database in a mistaken place', async () => {
    const dataDir = join((await emptyPlace()).dataDir, 'mistaken');
    const settings = settingsFor({ dataDir });
    for (const run of [
      status,
      listTables,
      backup,
      (given) => deleteTable(given, '12345678'),
      (given) => copyTo(given, 'postgres://127.0.0.1/unused'),
    ])
      await expect(run(settings)).rejects.toThrow('There is no database at');
    expect(existsSync(dataDir)).toBe(false);
  });
});

describe('restore changes nothing', () => {
  const whole = readFileSync(RELEASED);
  const edited = (statements) => (file) => {
    writeFileSync(file, whole);
    const database = new Sqlite(file);
    database.exec(statements);
    database.close();
  };
  const saved = (bytes) => (file) => writeFileSync(file, bytes);

  test.for([
    ['no file', () => {}, 'There is no file'],
    ['an empty file', saved(''), 'not a SQLite database'],
    ["PowerShell's copy", saved(Buffer.from(`\uFEFF${whole.toString('latin1')}`, 'utf16le')), 'PowerShell'],
    ['half a file', saved(whole.subarray(0, whole.length / 2)), 'malformed'],
    [
      'a damaged page',
      saved(Buffer.from(whole).fill(0xff, whole.length - 4096, whole.length - 4000)),
      /malformed|damaged/,
    ],
    ["another program's database", edited('drop table format'), "not Facedown's"],
    ["a newer version's", edited('update format set version = 999'), 'newer Facedown'],
  ])('given %s', async ([, make, words]) => {
    const settings = await released();
    const file = join((await emptyPlace()).dataDir, 'saved.db');
    make(file);
    await expect(restore(settings, file)).rejects.toThrow(words);
    expect(readdirSync(settings.dataDir).filter((name) => name !== 'facedown.lock')).toEqual(['facedown.db']);
    expect(readFileSync(sqliteFile(settings.dataDir)).equals(whole)).toBe(true);
  });
});
