import { connect } from 'node:net';
import { afterAll, beforeAll, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { readSettings } from '../settings.ts';
import { createHttpServer, listen } from './listener.ts';

Object.assign(LIMITS, { headersMs: 200, requestMs: 400, keepAliveMs: 200, stalledMs: 1500 });
const server = createHttpServer().on('request', (request, response) => {
  if (request.url === '/large') response.end(Buffer.alloc(32 * 1024 * 1024));
  else request.resume().on('end', () => response.end());
});
let port;
beforeAll(async () => (port = await listen(server, readSettings({ HOST: '127.0.0.1', PORT: '0' }))));
afterAll(() => void server.close());

/** Sends `text`, and then `drip` again and again. Resolves to all that came back, once the connection has closed. */
function exchange(text, drip) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  socket.write(text);
  const dripping = drip && setInterval(() => socket.write(drip), 50);
  let answer = '';
  socket.on('data', (data) => (answer += data));
  return new Promise((resolve) => socket.on('close', () => resolve(answer))).finally(() =>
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
