import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { joinTable } from '@facedown/client';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { nextToMove, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

let server;
beforeAll(async () => (server = await TestServer.start()));
afterEach(async () => {
  vi.useRealTimers();
  await server.closeClients();
});
afterAll(() => server.stop());

const FLIP = { type: 'flip', slot: 0 };

/** The player to move, behind a proxy that can hold a WebSocket's traffic back. Time passes only when told to. */
async function behindProxy() {
  const players = await server.lobby('golf6', 2);
  await players[0].start();
  const { code, token } = await nextToMove(players);
  const network = { sockets: [], holdsNext: false };
  const proxy = createServer((near) => {
    const far = connect(server.running.port, '127.0.0.1');
    let held;
    const socket = {
      closed: once(near, 'close').catch(() => {}),
      hold: () => (held = []),
      release: () => {
        held.forEach((send) => send());
        held = undefined;
      },
    };
    near.on('data', (data) => {
      if (!/upgrade: websocket/i.test(data)) return;
      if (network.holdsNext) socket.hold();
      network.holdsNext = false;
      network.sockets.push(socket);
      proxy.emit('upgrade', socket);
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (data) => (held ? held.push(() => to.write(data)) : to.write(data)));
      from.on('close', () => to.destroy()).on('error', () => {});
    }
    onTestFinished(() => near.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const phone = await joinTable(`http://127.0.0.1:${proxy.address().port}`, code, { token });
  onTestFinished(() => {
    void phone.close();
    void proxy.close();
  });
  const nextSocket = async () => {
    network.holdsNext = true;
    return (await once(proxy, 'upgrade'))[0];
  };
  return { phone, sockets: network.sockets, nextSocket };
}

test('a move on a silently dead socket is reported within 3 s, and made once on a new socket', async () => {
  const { phone, sockets } = await behindProxy();
  const told = [];
  phone.onChange(() => told.push(phone.stalled));
  sockets[0].hold();
  const moved = phone.move(FLIP);
  vi.advanceTimersByTime(2500);
  expect(told).toEqual([true]);
  vi.advanceTimersByTime(1500);
  expect(phone.connected).toBe(false);
  await moved;
  expect([phone.step, phone.stalled, sockets.length]).toEqual([1, false, 2]);
});

test('an answer that is only late keeps its socket', async () => {
  const { phone, sockets } = await behindProxy();
  sockets[0].hold();
  const moved = phone.move(FLIP);
  vi.advanceTimersByTime(3900);
  sockets[0].release();
  await moved;
  expect([phone.step, phone.stalled, sockets.length]).toEqual([1, false, 1]);
});

test('a network that takes 6 s over everything costs one reconnection, and doubles no move', async () => {
  const { phone, sockets, nextSocket } = await behindProxy();
  sockets[0].hold();
  const moved = phone.move(FLIP);
  const opening = nextSocket();
  vi.advanceTimersByTime(4000);
  const second = await opening;
  vi.advanceTimersByTime(6000);
  sockets[0].release();
  second.release();
  await moved;
  expect(phone.step).toBe(1);

  second.hold();
  const again = phone.move({ type: 'flip', slot: 1 });
  vi.advanceTimersByTime(6000);
  second.release();
  await again;
  expect([phone.step, sockets.length]).toEqual([2, 2]);
});

test('a socket whose upgrade is swallowed is closed, and the next is tried within 10 s', async () => {
  const { phone, sockets, nextSocket } = await behindProxy();
  sockets[0].hold();
  const opening = nextSocket();
  phone.wake();
  vi.advanceTimersByTime(3000);
  const swallowed = await opening;
  await vi.advanceTimersByTimeAsync(9000);
  await swallowed.closed;
  await until(phone, () => phone.connected);
  expect(sockets).toHaveLength(3);
  // The server cannot stop until the unused reservation has expired.
  await vi.advanceTimersByTimeAsync(7000);
});
