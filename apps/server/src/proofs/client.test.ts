import { createTable, joinTable } from '@facedown/client';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

let server;
beforeAll(async () => (server = await TestServer.start()));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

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

test('a URL object, a missing name and a move that is not plain data each get a plain answer', async () => {
  const ada = await createTable(new URL(server.url), { game: 'golf6', name: 'Ada' });
  onTestFinished(() => ada.close());
  await expect(joinTable(server.url, ada.code)).rejects.toMatchObject({ code: 'name-needed' });
  await ada.addBot();
  await ada.start();
  await until(ada, () => ada.legalMoves().length > 0);
  await expect(ada.move({ type: Symbol('flip') })).rejects.toMatchObject({ code: 'bad-move' });
});
