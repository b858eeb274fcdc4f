import { once } from 'node:events';
import { matchMaker, Protocol } from '@colyseus/core';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '../limits.ts';
import { Metrics } from '../metrics.ts';
import { until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post, requestFrame } from '../testing/wire.ts';

const usual = { ...LIMITS };
let server;
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  server = await TestServer.start();
});
afterEach(() => void Object.assign(LIMITS, usual));
afterAll(async () => {
  await server.stop();
  vi.useRealTimers();
});

/** A second socket on a member's seat, which has been asked to acknowledge its join and has not. */
async function unacknowledged({ code, token }) {
  const { reservation } = await (await post(server.url, `tables/${code}/join`, { token })).json();
  const { processId, roomId, sessionId } = reservation;
  const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
  const closed = once(socket, 'close');
  await once(socket, 'message');
  return { socket, closed, client: matchMaker.getLocalRoomById(roomId).clients.get(sessionId) };
}

async function pingPong(socket) {
  socket.ping();
  await once(socket, 'pong');
}

test('a socket that does not acknowledge its join is dropped in time, though it answers pings', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const { socket, closed } = await unacknowledged(ada);

  vi.advanceTimersByTime(LIMITS.joinSeconds * 1000);
  await pingPong(socket);
  vi.advanceTimersByTime(1000);
  await closed;

  await ada.addBot();
  expect(ada.connected).toBe(true);
});

test.for([
  ['chat', (ada, bo) => bo.command({ type: 'say', text: 'é'.repeat(300) })],
  ['welcomes', (ada) => ada.command({ type: 'renewWatchLink' })],
])('it is dropped sooner rather than be kept more than the limit of %s', async ([, send]) => {
  const [ada, bo] = await server.lobby('golf6', 2);
  const { closed, client } = await unacknowledged(ada);
  LIMITS.unsentBytes = 2000;

  while (client.readyState === WebSocket.OPEN) await send(ada, bo);
  await closed;

  const kept = Buffer.concat(client['_enqueuedMessages']).length;
  expect(kept).toBeGreaterThan(LIMITS.unsentBytes / 2);
  expect(kept).toBeLessThanOrEqual(LIMITS.unsentBytes);
  expect([ada.connected, bo.connected]).toEqual([true, true]);
});

test('nothing that it asks is heard until it has acknowledged, and then all is as usual', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const { socket } = await unacknowledged(ada);
  const answered = vi.spyOn(Metrics.prototype, 'answered');
  const rename = (name) => socket.send(requestFrame('command', { type: 'rename', name }));

  rename('Early');
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  rename('Late');
  await until(ada, () => ada.table.members[0].name === 'Late');
  vi.advanceTimersByTime((LIMITS.joinSeconds + 1) * 1000);
  await pingPong(socket);

  expect(answered).toHaveBeenCalledOnce();
  socket.terminate();
});
