import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../limits.ts';
import { readSettings } from '../settings.ts';
import { createHttpServer, inTimeSlices, listen } from './listener.ts';

Object.assign(LIMITS, { headersMs: 200, requestMs: 400, keepAliveMs: 200, stalledMs: 1500 });
const answer = vi.fn((request, response) => {
  if (request.url === '/large') response.end(Buffer.alloc(32 * 1024 * 1024));
  else request.resume().on('end', () => response.end());
});
const server = createHttpServer().on('request', inTimeSlices(answer));
let port;
beforeAll(async () => (port = await listen(server, readSettings({ HOST: '127.0.0.1', PORT: '0' }))));
afterAll(() => void server.close());

/** Sends `text`, and then `drip` again and again. Resolves to all that came back, once the connection has closed. */
function exchange(text, drip) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  socket.write(text);
  const dripping = drip && setInterval(() => socket.write(drip), 50);
  let received = '';
  socket.on('data', (data) => (received += data));
  return new Promise((resolve) => socket.on('close', () => resolve(received))).finally(() =>
    clearInterval(dripping),
  );
}

const POST = 'POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 30000\r\n\r\n';

test.concurrent.for([
  ['sends nothing', '', '', 408],
  ['sends half of its headers', 'GET / HTTP/1.1\r\nHo', '', 408],
  ['sends its headers a letter at a time', 'GET / HTTP/1.1\r\nHost: ', 'a', 408],
  ['sends half of its body', `${POST}{`, '', 408],
  ['sends its body a letter at a time', POST, 'a', 408],
  ['is idle after a request', 'GET / HTTP/1.1\r\nHost: a\r\n\r\n', '', 200],
])('a connection that %s is closed', async ([, text, drip, status], { expect }) => {
  expect(await exchange(text, drip)).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
});

test.concurrent('a connection that does not read its response is closed', async ({ expect }) => {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  const closed = new Promise((resolve) =>
    server.on('request', (request, response) => {
      if (request.url === '/large') response.on('close', () => resolve(request.socket.destroyed));
    }),
  );
  socket.write('GET /large HTTP/1.1\r\nHost: a\r\n\r\n');

  expect(await closed).toBe(true);
  socket.destroy();
});

const GET = 'GET / HTTP/1.1\r\nHost: a\r\n\r\n';
const LAST = 'GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n';

test('requests that arrive together are all answered, over several turns of the event loop', async ({
  expect,
}) => {
  // Each reading of the clock takes a millisecond, so that any machine uses its time slices up.
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  answer.mockClear();
  const inFirstTurn = new Promise((resolve) =>
    server.once('request', () => setImmediate(() => resolve(answer.mock.calls.length))),
  );

  const received = await exchange(GET.repeat(LIMITS.pipelinedRequests - 1) + LAST);
  expect(received.match(/ 200 /g)).toHaveLength(LIMITS.pipelinedRequests);
  expect(await inFirstTurn).toBeLessThan(LIMITS.pipelinedRequests / 2);
});

test('a health check goes ahead of the requests that wait, but not one straight after it', async ({
  expect,
}) => {
  let now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const check = 'GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n';

  for (let round = 0; round < 2; round++) {
    now += 1000;
    answer.mockClear();
    await exchange(GET.repeat(20) + check + check + LAST);
    const order = answer.mock.calls.map(([{ url }]) => url);
    expect(order.indexOf('/healthz')).toBeLessThan(10);
    expect(order.lastIndexOf('/healthz')).toBe(21);
  }
});

test('a crowd can connect while the server is too busy to accept anyone', async ({ expect }) => {
  const busy = createHttpServer();
  onTestFinished(() => void busy.close());
  const busyPort = await listen(busy, readSettings({ HOST: '127.0.0.1', PORT: '0' }));
  const crowd = `let left = 700;
    for (let count = left; count > 0; count--) net.connect(${busyPort}, '127.0.0.1', () => --left || process.exit());`;

  // This blocks the server's thread until all are connected.
  expect(spawnSync(process.execPath, ['-e', crowd], { timeout: 20_000 }).status).toBe(0);
});

test('a connection with too many requests unanswered is closed, but not one that waits for each answer', async ({
  expect,
}) => {
  expect(await exchange(GET.repeat(LIMITS.pipelinedRequests) + LAST)).toBe('');

  const socket = connect(port, '127.0.0.1');
  for (let count = 0; count <= LIMITS.pipelinedRequests; count++) {
    socket.write(GET);
    expect(String(await once(socket, 'data'))).toContain(' 200 ');
  }
  socket.destroy();
});
