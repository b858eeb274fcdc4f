import { fetchRecord, joinTable } from '@facedown/client';
import { seededRng } from '@facedown/engine';
import { routines } from '@facedown/games';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { caughtUp, nextToMove, playOn } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post, Wire } from '../testing/wire.ts';

let server;
beforeAll(async () => (server = await TestServer.start()));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const textOf = ({ frames }) => Buffer.concat(frames).toString('latin1');

test('a Thwart player who opens the spectator link finds no hand and no contract', async () => {
  const players = await server.lobby('thwart', 2);
  await players[0].start();
  await caughtUp(players);
  const [eye, wire] = [
    await server.watch(players[0].watchKey),
    await Wire.open(server.url, 'watch', { key: players[0].watchKey }),
  ];
  const own = await Wire.open(server.url, `tables/${players[0].code}/join`, { token: players[0].token });

  expect(eye.view.own).toBeUndefined();
  expect(textOf(own)).toContain(players[0].view.own.contract);
  for (const { view } of players) expect(textOf(wire)).not.toContain(view.own.contract);
  await Promise.all([wire.leave(), own.leave()]);
});

test('a Skru look is gone after it is ended: from the view, from a reload and from the events', async () => {
  const [ada] = await server.lobby('skru', 2);
  const events = [];
  ada.onChange(() => events.push(...(ada.frame?.events ?? [])));
  await ada.start();
  expect(ada.view.own.look).toHaveLength(2);
  expect((await server.join(ada.code, { token: ada.token })).view.own.look).toEqual(ada.view.own.look);

  await ada.move({ type: 'endLook' });
  const reloaded = await server.join(ada.code, { token: ada.token });
  for (const { view } of [ada, reloaded]) {
    expect(view.own).toEqual({ seat: 0, held: '', look: [], marks: [] });
    expect(view.shared.players[0].hand).toEqual(['?', '?', '?', '?']);
  }
  expect(events).toEqual([
    { type: 'dealt', round: 1, centre: ada.view.shared.centre },
    { type: 'lookEnded', seat: 0 },
  ]);
});

test('only the player learns of a move that only their routine forbids', async () => {
  const players = await server.lobby('routines', 2, { games: 5 });
  await players[0].start();
  const forbidden = ({ game, view }) =>
    view.own.hand
      .flatMap((card) => routines.CELLS.map((cell) => ({ type: 'play', card, cell })))
      .find((move) => game.refusal(view, move) === 'routine-forbids');
  const rng = seededRng('forbidden');
  await playOn(players, rng, () => players.some(forbidden));
  const mover = players.find(forbidden);
  const other = players.find((player) => player !== mover);
  const watchers = [
    await Wire.open(server.url, `tables/${other.code}/join`, { token: other.token }),
    await Wire.open(server.url, 'watch', { key: other.watchKey }),
  ];
  await Promise.all(watchers.map((wire) => wire.drain()));
  const before = watchers.map(({ frames }) => frames.length);

  await expect(mover.move(forbidden(mover))).rejects.toMatchObject({ code: 'routine-forbids' });
  await Promise.all(watchers.map((wire) => wire.drain()));
  expect(watchers.map(({ frames }) => frames.length)).toEqual(before);
  await Promise.all(watchers.map((wire) => wire.leave()));
});

test('a spectator link gives no way to the code, a seat or a move', async () => {
  const players = await server.lobby('golf6', 2);
  const [{ code, watchKey, token }] = players;
  const wire = await Wire.open(server.url, 'watch', { key: watchKey });
  await players[0].command({ type: 'say', text: `the code is ${code}` });
  await players[0].start();
  const mover = await nextToMove(players);

  const move = await wire.request('move', { match: 1, step: 0, move: mover.legalMoves()[0] });
  const command = await wire.request('command', { type: 'takeSeat', seat: 0 });
  for (const answer of [move, command])
    expect(answer).toEqual({ ok: false, text: expect.stringContaining('spectator') });
  for (const secret of [code, token])
    expect(JSON.stringify(wire.ticket) + textOf(wire)).not.toContain(secret);
  await expect(joinTable(server.url, code, { token: watchKey })).rejects.toMatchObject({ code: 'seat-lost' });
  for (const guess of [watchKey, wire.ticket.reservation.roomId]) {
    expect((await post(server.url, `tables/${guess}/join`, { name: 'Eve' })).status).toBe(404);
  }
  expect(mover.step).toBe(0);
  await wire.leave();
});

test("a room's id opens nothing alone, and a reservation works once", async () => {
  const [ada] = await server.lobby('golf6', 1);
  const wire = await Wire.open(server.url, 'watch', { key: ada.watchKey });
  const { processId, roomId, sessionId } = wire.ticket.reservation;
  for (const session of ['guess', sessionId]) {
    const socket = new WebSocket(
      `${server.url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=${session}`,
    );
    const frames = [];
    await new Promise((resolve) => socket.on('message', (frame) => frames.push(frame)).on('close', resolve));
    expect(textOf({ frames })).toContain('seat reservation expired');
    expect(frames).toHaveLength(1);
  }
  await wire.leave();
});

test("nothing of a match's record is served before it is over, awake or asleep", async () => {
  const [ada] = await server.lobby('golf6', 2);
  await ada.start();
  const { id } = await server.running.database.sql
    .selectFrom('matches')
    .select('id')
    .where('code', '=', ada.code)
    .executeTakeFirst();
  expect(ada.replays).toEqual([]);
  await expect(fetchRecord(server.url, id)).rejects.toMatchObject({ code: 'no-such-replay' });
  await server.closeClients();
  await server.restart();
  await expect(fetchRecord(server.url, id)).rejects.toMatchObject({ code: 'no-such-replay' });

  const back = await server.join(ada.code, { token: ada.token });
  await back.command({ type: 'stop' });
  const text = await fetchRecord(server.url, id);
  expect(JSON.parse(text).ending).toEqual({ how: 'stopped' });
  for (const secret of [ada.code, ada.token, ada.watchKey]) expect(text).not.toContain(secret);
});
