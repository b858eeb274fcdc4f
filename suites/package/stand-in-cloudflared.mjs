// Stands in for `cloudflared tunnel --url`. It prints the lines that the real one is documented to print, and passes
// requests from a loopback port to the origin with the headers that Cloudflare adds. It opens no tunnel.
// In its HOME it reads the file `fail`, and writes one line for each run to `runs`.
import { appendFileSync, existsSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';

const { argv, env, pid } = process;
const home = env.HOME ?? '';
const say = (level, words) => console.error(`${new Date().toISOString().slice(0, 19)}Z ${level} ${words}`);

if (argv.includes('--version')) process.exit(0);
say('INF', 'Thank you for trying Cloudflare Tunnel. See https://www.cloudflare.com/website-terms/');
say('INF', 'Requesting new quick Tunnel on trycloudflare.com...');
if (existsSync(join(home, 'fail'))) {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exit(1);
}

const origin = new URL(argv[argv.indexOf('--url') + 1]);
const name = `stand-in-${pid}.trycloudflare.com`;
const target = { host: origin.hostname, port: Number(origin.port) };

/** A test says who the visitor is in the header `visitor`. */
function forwarded({ headers: { visitor = '192.0.2.1', ...headers } }) {
  return {
    ...headers,
    host: env.TUNNEL_HTTP_HOST_HEADER ?? name,
    'cf-connecting-ip': visitor,
    'x-forwarded-for': [headers['x-forwarded-for'] ?? [], visitor].flat().join(','),
    'x-forwarded-host': name,
    'x-forwarded-proto': 'https',
  };
}

const edge = createServer((asked, answer) => {
  const options = { ...target, method: asked.method, path: asked.url, headers: forwarded(asked) };
  const passed = request(options, (given) => given.pipe(answer.writeHead(given.statusCode, given.headers)));
  asked.pipe(passed).on('error', () => answer.destroy());
});
edge.on('upgrade', (asked, socket) => {
  const lines = Object.entries(forwarded(asked)).map(([key, value]) => `${key}: ${value}`);
  const passed = connect(target).on('error', () => socket.destroy());
  passed.write([`GET ${asked.url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
  socket
    .on('error', () => passed.destroy())
    .pipe(passed)
    .pipe(socket);
});
edge.listen(0, '127.0.0.1', () => {
  const url = `http://127.0.0.1:${edge.address().port}`;
  appendFileSync(join(home, 'runs'), `${JSON.stringify({ pid, url, name, argv, env })}\n`);
  say('INF', `+${'-'.repeat(92)}+`);
  say(
    'INF',
    '|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |',
  );
  say('INF', `|  ${`https://${name}`.padEnd(88)}  |`);
  say('INF', `+${'-'.repeat(92)}+`);
  say('INF', 'Registered tunnel connection connIndex=0 location=ams01 protocol=quic');
  say('ERR', `Request failed error="context canceled" dest=https://${name}/t/31415926`);
});

// The real one waits 30 s for open connections.
process.on('SIGTERM', () => {}).on('SIGINT', () => {});
process.on('SIGUSR2', () =>
  say('ERR', 'Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'),
);
