import { globalAgent } from 'node:https';
import { Refusal } from '@facedown/engine';
import { hashToken } from '@facedown/table';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PUSH_TIMING } from '../push/sender.ts';
import { nextToMove } from '../testing/play.ts';
import {
  clearLog,
  database,
  DAY,
  dealt,
  HOUR,
  key,
  kinds,
  lobby,
  look,
  other,
  raise,
  rows,
  sendAfter,
  sender,
  server,
  service,
  startPushServer,
  subscribe,
} from '../testing/push.ts';
import { queueAlerts, withdrawAlerts } from './outbox.ts';
import { TableStore } from './table-store.ts';

startPushServer();

describe('at most once', () => {
  test('when a write is made again, before or after the post, or the device subscribes again', async () => {
    const { bo, device } = await dealt();
    await sendAfter();
    for (const turn of ['1', '1', '2', '1', '2']) {
      await raise(bo, 'turn', turn);
      await raise(bo, 'turn', turn);
      await sendAfter(HOUR);
      await subscribe(device, bo);
    }
    expect(kinds(device)).toEqual(['deal', 'turn', 'turn']);
  });

  test('when a move whose write landed, but was reported to have failed, is made again', async () => {
    const { ada, bo, device } = await lobby({}, undefined, 'golf6');
    await ada.start();
    const { save } = TableStore.prototype;
    let told;
    const spy = vi.spyOn(TableStore.prototype, 'save').mockImplementation(async function (...change) {
      await save.apply(this, change);
      if (told !== undefined || !change[2]?.length) return;
      await sendAfter(HOUR);
      told = device.posts.length;
      throw new Refusal('not-saved');
    });
    onTestFinished(() => spy.mockRestore());
    for (;;) {
      const mover = await nextToMove([ada, bo]);
      if (told !== undefined && mover === bo) break;
      await sendAfter(HOUR);
      await mover.move(mover.legalMoves()[0]).catch(({ code }) => expect(code).toBe('not-saved'));
    }
    await sendAfter(HOUR);
    clearLog();
    expect(spy.mock.calls.filter(([, , alerts]) => alerts?.length)).toHaveLength(2);
    expect([device.posts.length, kinds(device).at(-1)]).toEqual([told, 'turn']);
  });

  test('and not at all when the step is rolled back', async () => {
    const { bo, device } = await dealt();
    await sendAfter();
    const failing = database.sql.transaction().execute(async (transaction) => {
      await queueAlerts(transaction, bo.code, [{ tokenHash: hashToken(bo.token), kind: 'turn', key: '1' }]);
      throw new Error('not saved');
    });
    await expect(failing).rejects.toThrow('not saved');
    await sendAfter(HOUR);
    expect(kinds(device)).toEqual(['deal']);
  });

  test('among several senders, with more due than one takes at a time', async () => {
    const players = await server.lobby('skru', 6);
    const devices = [];
    for (const player of players) {
      await look(player, false);
      for (let count = 0; count < 3; count++) {
        devices.push(service.device(key));
        await subscribe(devices.at(-1), player);
      }
    }
    await players[0].start();
    await Promise.all([sender(), sender(), sender()].map((each) => each.flush()));
    expect(devices.map(kinds)).toEqual(devices.map(() => ['deal']));
  });

  test.for([
    ['cuts the connection', (response) => response.destroy()],
    ['never answers', () => {}, { postMs: 150 }],
    [
      'answers with endless headers',
      (response) => response.writeHead(503, { pad: 'x'.repeat(20_000) }).end(),
    ],
    ['answers with an endless body', (response) => response.writeHead(201).write('x')],
    [
      'redirects',
      (response) => response.writeHead(307, { location: other.device(key).subscription.endpoint }).end(),
    ],
    ...[201, 202, 400, 403, 413, 502, 504].map((status) => [`answers ${status}`, status]),
  ])('when the service %s, and the device stays subscribed', async ([, answer, timing]) => {
    const { device } = await dealt();
    device.answers.push(answer);
    await sendAfter(0, { timing, services: [service.host, other.host] });
    await sendAfter(2 * HOUR);
    expect(await rows()).toMatchObject([{ due_at: null }]);
    await expect.poll(() => kinds(device)).toEqual(['deal']);
  });
});

describe('when the service does not take a message', () => {
  test.for([404, 410])(
    '%i ends that device’s subscriptions at every table, and no others',
    async (status) => {
      const { device } = await dealt();
      await lobby({}, device);
      const kept = await lobby();
      device.answers.push(status);
      await sendAfter();
      expect(await rows()).toMatchObject([{ endpoint: kept.device.subscription.endpoint }]);
    },
  );

  test('it is tried again after longer and longer waits, with what is left of its TTL', async () => {
    const { device } = await dealt();
    device.answers.push(503, 500, 429);
    await sendAfter();
    for (const [tries, wait] of [5000, 10_000, 20_000].entries()) {
      await sendAfter(wait - 1);
      expect(device.posts).toHaveLength(tries + 1);
      await sendAfter(1);
    }
    await sendAfter(DAY);
    const [first, ...later] = device.posts.map(({ headers }) => Number(headers.ttl));
    expect(later.map((ttl) => first - ttl)).toEqual([5, 15, 35]);
  });

  test.for([
    ['seconds', () => '600'],
    ['a date', () => new Date(Date.now() + 600_999).toUTCString()],
  ])('Retry-After in %s holds back all of that device’s messages', async ([, header]) => {
    const { device } = await dealt();
    const second = await lobby({}, device);
    device.answers.push((response) => response.writeHead(429, { 'retry-after': header() }).end());
    await sendAfter();
    await second.ada.start();
    await sendAfter(599_000);
    expect(device.posts).toHaveLength(1);
    await sendAfter(2000);
    expect(device.posts).toHaveLength(3);
  });

  test('it is not tried again for someone who came to look during the post', async () => {
    const { bo, device } = await dealt();
    device.answers.push(async (response) => {
      await withdrawAlerts(database, bo.code, hashToken(bo.token));
      response.writeHead(503).end();
    });
    await sendAfter();
    await sendAfter(HOUR);
    expect(device.posts).toHaveLength(1);
  });

  test('because its certificate is not trusted, nothing reaches it until that is put right', async () => {
    const { device } = await dealt();
    const { ca } = globalAgent.options;
    globalAgent.options.ca = other.certificate;
    await sendAfter().finally(() => (globalAgent.options.ca = ca));
    expect(device.posts).toEqual([]);
    await sendAfter(PUSH_TIMING.retryMs);
    expect(kinds(device)).toEqual(['deal']);
  });

  test('a stop does not wait for its answer', async () => {
    const { device } = await dealt();
    device.answers.push(() => {});
    const running = sender({ timing: { pollMs: 1, postMs: HOUR, stopMs: 10 } });
    running.start();
    await expect.poll(() => device.posts).toHaveLength(1);
    await running.stop();
    expect(await rows()).toMatchObject([{ due_at: null }]);
  });
});
