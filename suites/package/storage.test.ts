import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createTable, joinTable } from '@facedown/client';
import { nextToMove, tryMove } from '@facedown/server/testing/play';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { runFacedown } from '../process.ts';
import { scratchClient, scratchFolder, scratchServer } from './scratch.ts';

const DAY_MS = 86_400_000;

async function startMatch({ url }) {
  const host = await scratchClient(createTable(url, { game: 'golf6', name: 'Ada' }));
  const players = [host, await scratchClient(joinTable(url, host.code, { name: 'Bo' }))];
  await host.start();
  return players;
}

const health = ({ url }) => fetch(`${url}/healthz`).then(({ status }) => status, String);
const startOn = ({ dataDir }) => runFacedown([], { HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir });

async function expectKeptByKill(server, players) {
  await nextToMove(players);
  const [{ code, token, step, view }] = players;
  await Promise.all(players.map((player) => player.close()));
  await server.restart();
  expect(await scratchClient(joinTable(server.url, code, { token }))).toMatchObject({ step, view });
}

test('a second server on a data folder says so and exits, and a killed one leaves no lock', async () => {
  const server = await scratchServer();
  const players = await startMatch(server);
  expect(await startOn(server)).toMatchObject({
    code: 1,
    stderr: `facedown: Another Facedown is using the data folder ${server.dataDir}. Stop it, or set another DATA_DIR.\n`,
  });
  expect(await tryMove(players)).toBe('ok');
  await expectKeptByKill(server, players);
});

test('a backup that is copied over a running database stops its moves, and is never mixed with it', async () => {
  const server = await scratchServer();
  const players = await startMatch(server);
  const [backup, file] = [join(scratchFolder(), 'saved.db'), join(server.dataDir, 'facedown.db')];
  await runFacedown(['backup', backup], { DATA_DIR: server.dataDir });
  expect(await tryMove(players)).toBe('ok');

  copyFileSync(backup, file);
  expect([await tryMove(players), await health(server)]).toEqual(['not-saved', 503]);
  await server.kill();
  expect(server.stderr).toContain('facedown.db was overwritten');
  expect(await startOn(server)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Use facedown restore FILE'),
  });

  expect((await runFacedown(['backup'], { DATA_DIR: server.dataDir })).stderr).toContain('was replaced');
  expect(await runFacedown(['restore', backup], { DATA_DIR: server.dataDir })).toMatchObject({ code: 0 });
  await server.start();
  const [{ code, token }] = players;
  expect((await scratchClient(joinTable(server.url, code, { token }))).step).toBe(0);
});

test('a start with the date a month ahead deletes nothing, then or afterwards', async () => {
  const server = await scratchServer();
  const players = await startMatch(server);
  await Promise.all(players.map((player) => player.close()));
  const preload = join(scratchFolder(), 'ahead.mjs');
  writeFileSync(
    preload,
    `const { now } = Date;
    Date.now = () => now() + ${31 * DAY_MS};
    Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + ${31 * DAY_MS} });`,
  );
  await server.restart('SIGTERM', { NODE_OPTIONS: `--import ${pathToFileURL(preload)}` });
  await expect.poll(() => server.stderr.split('"listening"').length).toBe(3);
  const dates = [...server.stderr.matchAll(/"time":"(.*?)"/g)].map(([, time]) => Date.parse(time));
  expect(dates.at(-1) - dates[0]).toBeGreaterThan(30 * DAY_MS);

  await server.restart('SIGTERM', { NODE_OPTIONS: '' });
  const [{ code, token }] = players;
  expect((await scratchClient(joinTable(server.url, code, { token }))).seat).toBe(0);
});

describe.runIf(process.platform === 'linux')('under a limit that the system sets', () => {
  const limit = ({ pid }, resource, most) =>
    execFileSync('prlimit', [`--pid=${pid}`, `--${resource}=${most}:`]);

  test('while no file can grow, moves are refused and health fails; then both recover', async () => {
    const server = await scratchServer();
    const players = await startMatch(server);
    limit(server, 'fsize', statSync(join(server.dataDir, 'facedown.db-wal')).size);
    let outcome;
    do outcome = await tryMove(players);
    while (outcome === 'ok');
    expect([outcome, await health(server)]).toEqual(['not-saved', 503]);
    await expect.poll(() => server.stderr).toMatch(/disk I\/O error.*"msg":"moves cannot be stored"/);

    limit(server, 'fsize', 'unlimited');
    await expect.poll(() => health(server)).toBe(200);
    expect(await tryMove(players)).toBe('ok');
    await expectKeptByKill(server, players);
  });

  test('a backup that runs out of room leaves no file', async () => {
    const server = await scratchServer();
    const backup = join(scratchFolder(), 'saved.db');
    const exit = await runFacedown(['backup', backup], { DATA_DIR: server.dataDir }, [
      'prlimit',
      '--fsize=8192',
    ]);
    expect(exit).toMatchObject({ code: 1, stderr: expect.stringContaining('Cannot write the backup') });
    expect(existsSync(backup)).toBe(false);
  });

  test('with no file descriptor to spare, moves are stored, even after a lock', async () => {
    const server = await scratchServer();
    const players = await startMatch(server);
    const other = new Sqlite(join(server.dataDir, 'facedown.db'));
    limit(server, 'nofile', 3);
    expect(await tryMove(players)).toBe('ok');
    other.exec('begin immediate');
    expect(await tryMove(players)).toBe('not-saved');
    other.exec('commit');
    other.close();
    expect(await tryMove(players)).toBe('ok');

    limit(server, 'nofile', 1024);
    await expect.poll(() => health(server)).toBe(200);
    await startMatch(server);
    await expectKeptByKill(server, players);
  });
});
