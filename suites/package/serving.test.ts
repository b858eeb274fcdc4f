import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTable, fetchRecord, joinTable } from '@facedown/client';
import { readRecord, seededRng, verifyRecord } from '@facedown/engine';
import { games } from '@facedown/games';
import { caughtUp, nextToMove, playOn, until } from '@facedown/server/testing/play';
import { expect, test } from 'vitest';
import { runFacedown } from '../process.ts';
import { readStored } from '../stress/stored.ts';
import { scratchClient, scratchFolder, scratchServer } from './scratch.ts';

async function startMatch({ url }, game, options) {
  const host = await scratchClient(createTable(url, { game, name: 'Ada', options }));
  const players = [host, await scratchClient(joinTable(url, host.code, { name: 'Bo' }))];
  await host.start();
  await caughtUp(players);
  return players;
}

const allHold = (players, holds) => Promise.all(players.map((player) => until(player, holds)));

// Windows has no such signals to send.
test.runIf(process.platform !== 'win32').for(['SIGTERM', 'SIGINT'])(
  '%s lets go of every table and exits with 0, and the match goes on afterwards',
  async (signal) => {
    const server = await scratchServer();
    const players = await startMatch(server, 'skru', { rounds: 1 });
    await playOn(players, seededRng(signal), () => players[0].step >= 4);
    const views = players.map(({ view }) => view);

    expect(await server.kill(signal)).toEqual({ code: 0, signal: null });
    expect(
      server.stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toEqual(['listening', 'stopping', 'stopped']);
    expect(readStored(server.dataDir, (query) => query('select owner from tables'))).toEqual([
      { owner: null },
    ]);

    await allHold(players, ({ connected }) => !connected);
    await server.start();
    await caughtUp(players);
    expect(players.map(({ view }) => view)).toEqual(views);
    await playOn(players, seededRng(signal));
  },
);

test('killed just after a reshuffle and a draw, it has the same cards, and a running clock still fires', async () => {
  const server = await scratchServer();
  const players = await startMatch(server, 'golf6', { holes: 1 });
  const [host] = players;
  let mover;
  do {
    mover = await nextToMove(players);
    const moves = mover.legalMoves();
    await mover.move(moves.find(({ from, type }) => from === 'stock' || type === 'discard') ?? moves[0]);
  } while (!mover.frame.events.some(({ type }) => type === 'restocked'));
  await host.command({ type: 'configure', settings: { turnSeconds: 5 } });
  const { step, view } = mover;
  expect(view.own.held).not.toBe('');

  await server.kill();
  await allHold(players, ({ connected }) => !connected);
  await server.start();
  const reloaded = await scratchClient(joinTable(server.url, host.code, { token: mover.token }));
  expect([reloaded.step, reloaded.view]).toEqual([step, view]);
  expect(reloaded.deadline).toBeDefined();

  await allHold(players, (player) => player.step > step);
  await host.command({ type: 'stop' });
  const record = readRecord(await fetchRecord(server.url, host.replays[0].id));
  expect(record.steps[step]).toMatchObject({ by: 'clock', seat: view.own.seat });
  expect(verifyRecord(games, record)[step].state.held.card).toBe(view.own.held);
});

test('a backup taken in mid-play restores to a moment of that play, from which it goes on', async () => {
  const server = await scratchServer();
  const players = await startMatch(server, 'thwart', { hands: 12 });
  const [host] = players;
  const seen = new Map();
  host.onChange(() => seen.set(host.step, host.view));
  await playOn(players, seededRng('before'), () => host.step >= 5);

  const file = join(scratchFolder(), "Ada's backup.db");
  const backup = () => runFacedown(['backup', file], { DATA_DIR: server.dataDir });
  let done;
  const backingUp = backup().then((exit) => (done = exit));
  await Promise.all([backingUp, playOn(players, seededRng('during'), () => done)]);
  expect(done).toMatchObject({ code: 0, stdout: expect.stringContaining(file) });
  expect(await backup()).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });
  expect(server.stderr).not.toContain('error');

  const DATA_DIR = scratchFolder();
  copyFileSync(file, join(DATA_DIR, 'facedown.db'));
  const { url } = await scratchServer({ DATA_DIR });
  const restored = [];
  for (const { code, token } of players) restored.push(await scratchClient(joinTable(url, code, { token })));
  const { step, view } = restored[0];
  expect(step).toBeGreaterThanOrEqual(5);
  expect(view).toEqual(seen.get(step));
  await playOn(restored, seededRng('after'), () => restored[0].step >= step + 5);
});

test("every game's hard bot thinks in a worker of the bundle, with no fault and no falling back", async () => {
  const server = await scratchServer({ METRICS_TOKEN: 'sesame' });
  for (const { id } of games) {
    const host = await scratchClient(createTable(server.url, { game: id, name: 'Ada' }));
    await host.addBot('hard');
    await host.start();
    await playOn([host], seededRng(id), () => host.step >= 8);
    await host.close();
  }
  const metrics = await fetch(`${server.url}/metrics`, { headers: { authorization: 'Bearer sesame' } });
  const text = await metrics.text();

  expect(text).toMatch(/^facedown_bot_searches [1-9]/m);
  expect(text).toMatch(/^facedown_bot_fallbacks 0$/m);
  expect(server.stderr).not.toContain('error');
});
