import { matchMaker } from '@colyseus/core';
import { createTable, joinTable } from '@facedown/client';
import { SILENCE } from '@facedown/protocol';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

let server;
beforeAll(async () => (server = await TestServer.start()));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

/** The first socket of the newest room. */
async function serverSide() {
  const { roomId } = (await matchMaker.query()).at(-1);
  return matchMaker.getLocalRoomById(roomId).clients[0];
}

test('a listener that throws is reported, and stops neither the others nor the reconnection', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const thrown = [];
  const enqueue = queueMicrotask;
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('queueMicrotask', (task) =>
    enqueue(() => {
      try {
        task();
      } catch (error) {
        thrown.push(error.message);
      }
    }),
  );
  ada.onChange(() => {
    if (!ada.connected && !ada.ended) throw new Error('mine');
  });

  await server.restart(() => until(ada, () => !ada.connected));
  await until(ada, () => ada.connected);
  expect(thrown).toEqual(['mine']);
});

test('a client that hears nothing asks, and takes a new socket only if that goes unanswered', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const [ada] = await server.lobby('golf6', 1);
  const socket = (await serverSide()).ref;
  const roundTrip = () => ada.command({ type: 'sitOut', member: ada.member, out: false });
  await roundTrip();

  vi.advanceTimersByTime(SILENCE.probedAt * 1000);
  await roundTrip();
  vi.advanceTimersByTime(5000);
  expect(ada.connected).toBe(true);

  socket.pause();
  vi.advanceTimersByTime(SILENCE.probedAt * 1000);
  expect(ada.connected).toBe(false);
  await until(ada, () => ada.connected);
  socket.terminate();
});

test('a message that was already on its way does not count as the answer to a check', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const [ada] = await server.lobby('golf6', 1);
  const client = await serverSide();
  const heard = new Promise((resolve) => ada.onNotice(resolve));

  client.ref.pause();
  ada.wake();
  client.send('notice', { type: 'react', member: ada.member, reaction: 'think' });
  await heard;
  vi.advanceTimersByTime(5000);

  expect(ada.connected).toBe(false);
  await until(ada, () => ada.connected);
  client.ref.terminate();
});

test('a URL object, a missing name and a move that is not plain data each get a plain answer', async () => {
  const ada = await createTable(new URL(server.url), { game: 'golf6', name: 'Ada' });
  onTestFinished(() => ada.close());
  await expect(joinTable(server.url, ada.code)).rejects.toMatchObject({ code: 'name-needed' });
  await ada.addBot();
  await ada.start();
  await until(ada, () => ada.legalMoves().length > 0);
  await expect(ada.move({ type: Symbol('flip') })).rejects.toMatchObject({ code: 'bad-move' });
});
