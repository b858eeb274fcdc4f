import { matchMaker, getMessageBytes, Protocol } from '@colyseus/core';
import { seededRng } from '@facedown/engine';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../limits.ts';
import { Metrics } from '../metrics.ts';
import { playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { requestFrame, Wire } from '../testing/wire.ts';
import { MOST_RECORDS } from './plain-frame.ts';

const [TOO_BIG, POLICY_VIOLATION, DROPPED] = [1009, 1008, 1006];
const usual = { ...LIMITS };

let server;
beforeAll(async () => (server = await TestServer.start({ RATE_LIMITS: 'on' })));
afterEach(async () => {
  vi.restoreAllMocks();
  Object.assign(LIMITS, usual);
  await server.closeClients();
});
afterAll(() => server.stop());

async function wireTo({ code, token }) {
  const wire = await Wire.open(server.url, `tables/${code}/join`, { token });
  onTestFinished(() => wire.socket.terminate());
  return wire;
}

/** Holds the second still, so that a slow machine can exceed a rate too. Returns the way to start the next. */
function stopTime() {
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
  return () => now.mockReturnValue(performance.now() + 1000);
}

/** Each reading of the clock takes a millisecond, so that any machine uses its time slices up. */
function slowTime() {
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
}

test('a message that is too large closes its socket, and the library refuses to send one', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const say = { type: 'say', text: 'a'.repeat(LIMITS.messageBytes) };
  const wire = await wireTo(ada);
  wire.socket.send(requestFrame('command', say));

  expect(await wire.closed).toBe(TOO_BIG);
  await expect(ada.command(say)).rejects.toMatchObject({ code: 'too-large' });
  expect(ada.connected).toBe(true);
});

test('intents past the rate are refused until the next second, and a flood closes the socket', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const wire = await wireTo(ada);
  const move = async () => (await wire.request('move', { match: 1, step: 0, move: { type: 'ready' } })).text;
  const nextSecond = stopTime();

  const answers = await Promise.all(Array.from({ length: LIMITS.intentsASecond }, move));
  expect(answers.filter((text) => !text.includes('no-match'))).toEqual([]);
  expect(await move()).toContain('too-fast');
  nextSecond();
  expect(await move()).toContain('no-match');

  for (let frame = 0; frame < LIMITS.framesASecond; frame++) wire.socket.send(Buffer.of(Protocol.PING));
  expect(await wire.closed).toBe(POLICY_VIOLATION);
  await ada.addBot();
});

test('library clients at full speed finish their match, even when they run into the rate', async () => {
  const players = await server.lobby('golf9', 2, { holes: 9 });
  await players[0].start();
  const nextSecond = stopTime();
  const answered = vi.spyOn(Metrics.prototype, 'answered').mockImplementation((_, outcome) => {
    if (outcome === 'too-fast') nextSecond();
  });

  await playOn(players, seededRng('full speed'));
  expect(answered).toHaveBeenCalledWith('move', 'too-fast');
  expect(players[0].phase).toBe('over');
});

test('a client that stops reading is dropped, and the table goes on', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const wire = await Wire.open(server.url, 'watch', { key: ada.watchKey });
  await until(ada, () => ada.table.spectators === 1);
  const [, stalled] = matchMaker.getLocalRoomById(wire.ticket.reservation.roomId).clients;
  wire.socket.pause();

  // The system's own buffers take megabytes first, which is far more than a table sends in a test's time.
  const filler = 'a'.repeat(16 * 1024);
  let mostWaiting = 0;
  while (stalled.ref.readyState === stalled.ref.OPEN) {
    mostWaiting = Math.max(mostWaiting, stalled.ref.bufferedAmount);
    stalled.send('notice', filler);
    await new Promise(setImmediate);
  }
  await until(ada, () => ada.table.spectators === 0);
  expect(mostWaiting).toBeGreaterThan(LIMITS.unsentBytes);
  expect(mostWaiting).toBeLessThan(LIMITS.unsentBytes + 2 * filler.length);
  await ada.addBot();
  wire.socket.terminate();
});

test('a client that pings and never reads the answers is dropped too', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const wire = await Wire.open(server.url, 'watch', { key: ada.watchKey });
  await until(ada, () => ada.table.spectators === 1);
  const [, { ref }] = matchMaker.getLocalRoomById(wire.ticket.reservation.roomId).clients;
  // This stands for the system's buffers being full.
  ref['_socket'].cork();
  LIMITS.unsentBytes = 2000;

  for (let ping = 0; ping < 20; ping++) wire.socket.ping('a'.repeat(125));
  await until(ada, () => ada.table.spectators === 0);
  expect(await wire.closed).toBe(DROPPED);
});

test.for([
  ['small', 150, 1],
  ['large', 40, 1000],
])('a burst of %s frames from one socket does not come before another table', async ([, count, size]) => {
  const [[ada], [bo]] = [await server.lobby('golf6', 1), await server.lobby('golf6', 1)];
  const [flooding, other] = [await wireTo(ada), await wireTo(bo)];
  const answered = vi.spyOn(Metrics.prototype, 'answered');
  slowTime();

  await Promise.all([
    ...Array.from({ length: count }, () => flooding.request('move', 'a'.repeat(size))),
    other.request('command', { type: 'rename', name: 'Cy' }),
  ]);

  const types = answered.mock.calls.map(([type]) => type);
  expect(types).toHaveLength(count + 1);
  expect(types.indexOf('command')).toBeLessThan(count / 2);
});

test('a crowd that speaks and then drops at once is served over many turns of the event loop', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const crowd = await Promise.all(
    Array.from({ length: 40 }, () => Wire.open(server.url, 'watch', { key: ada.watchKey })),
  );
  const room = matchMaker.getLocalRoomById(crowd[0].ticket.reservation.roomId);
  let [inThisTurn, most] = [0, 0];
  const count = () => void (most = Math.max(most, ++inThisTurn));
  let turning = setImmediate(function nextTurn() {
    inThisTurn = 0;
    turning = setImmediate(nextTurn);
  });
  onTestFinished(() => clearImmediate(turning));
  vi.spyOn(Metrics.prototype, 'answered').mockImplementation(count);
  for (const { ref } of room.clients) ref.on('close', count);
  slowTime();

  await Promise.all(crowd.map((wire) => wire.request('move', {})));
  for (const { socket } of crowd) socket.terminate();
  await until(ada, () => ada.table.spectators === 0);
  expect(most).toBeLessThan(crowd.length / 2);
});

test('frames that have had to wait are handled in the order sent', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const wire = await wireTo(ada);
  const answered = vi.spyOn(Metrics.prototype, 'answered');
  const types = ['move', 'command', 'command', 'move', 'move', 'command'];
  slowTime();

  await Promise.all(types.map((type) => wire.request(type, type === 'move' ? 'a'.repeat(30_000) : 'a')));
  expect(answered.mock.calls.map(([type]) => type)).toEqual(types);
});

const packed = (...bytes) =>
  Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, 'command', undefined, Buffer.from(bytes.flat())));
const emptyRecord = [0xd4, 0x72, 0x40, 0x90];
const arrayOf = (count, item) => [0xdc, 0, count, ...Array(count).fill(item).flat()];

test.for([
  ['a reference', packed([0xd6, 0x69, 0, 0, 0, 1], 0x90)],
  ['a set inside an array', packed(0x92, [0xa1, 0x61], [0xd4, 0x73, 0], 0x90)],
  ['a big integer', packed([0xc7, 2, 0x42, 1, 1])],
  ['too many kinds of record', packed(arrayOf(MOST_RECORDS + 1, emptyRecord))],
])('a frame with %s, which the client library never writes, closes its socket', async ([, frame]) => {
  const wire = await wireTo((await server.lobby('golf6', 1))[0]);
  wire.socket.send(frame);

  expect(await wire.closed).toBe(POLICY_VIOLATION);
});

test('bytes that only look like those, in text, numbers or binary, do not', async () => {
  const wire = await wireTo((await server.lobby('golf6', 1))[0]);
  const alike = [
    '\u0500i',
    '\u01C7'.repeat(200),
    0xd669d669,
    -0x2997,
    1 / 3,
    Buffer.of(0xd6, 0x69, 0),
    undefined,
  ];
  wire.socket.send(packed(arrayOf(MOST_RECORDS, emptyRecord)));

  expect((await wire.request('command', [...alike, new Date(), ...alike])).text).toContain('bad-request');
});

test('a message in hundreds of fragments closes its socket', async () => {
  const wire = await wireTo((await server.lobby('golf6', 1))[0]);
  for (let fragment = 0; fragment < 300; fragment++) wire.socket.send(Buffer.of(0), { fin: false });

  expect(await wire.closed).toBe(POLICY_VIOLATION);
});

test('one spectator too many is refused with the limit, and a player is still let in', async () => {
  LIMITS.spectators = 3;
  const [{ code, watchKey }] = await server.lobby('golf6', 1);
  for (let count = 0; count < LIMITS.spectators; count++) await server.watch(watchKey);

  await expect(server.watch(watchKey)).rejects.toMatchObject({
    code: 'too-many-spectators',
    detail: { max: 3 },
  });
  expect((await server.join(code, { name: 'Bo' })).seat).toBe(1);
});

test('a process with all the tables that it can hold wakes no more, and serves those it has', async () => {
  await expect.poll(() => server.running.awakeTables.size).toBe(0);
  LIMITS.awakeTables = 1;
  const [{ code }] = await server.lobby('golf6', 1);

  await expect(server.lobby('skru', 1)).rejects.toMatchObject({ code: 'server-full' });
  expect((await server.join(code, { name: 'Bo' })).seat).toBe(1);
});
