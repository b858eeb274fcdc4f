import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checkSite } from '../../apps/server/src/doctor/site.ts';
import { runFacedown, ServerProcess } from '../process.ts';
import { readStored } from '../stress/stored.ts';
import { scratchFolder, scratchServer } from './scratch.ts';

/** The exit code, the whole report, and each problem with its advice. */
async function doctor(env) {
  const { code, stdout, stderr } = await runFacedown(['doctor'], { HOST: '127.0.0.1', ...env });
  expect(stderr).toBe('');
  const problems = stdout.match(/^PROBLEM .*(\n {9}.*)?/gm) ?? [];
  expect(code).toBe(problems.length > 0 ? 1 : 0);
  return { stdout, problems };
}

const beside = ({ port, dataDir }) => ({ PORT: String(port), DATA_DIR: dataDir });
const only = (pattern) => [expect.stringMatching(pattern)];

test('beside a plain server it finds nothing wrong, and stores nothing', async () => {
  const server = await scratchServer({ CREATE_PASSWORD: 'sesame' });
  const { stdout, problems } = await doctor({ ...beside(server), CREATE_PASSWORD: 'sesame' });
  expect(problems).toEqual([]);
  for (const words of ['The database is sound', 'The page loads', 'A socket reaches this server'])
    expect(stdout).toContain(words);
  expect(stdout).not.toContain('sesame');
  expect(server.stderr).not.toContain('error');

  const elsewhere = await doctor({ ...beside(server), DATA_DIR: scratchFolder() });
  expect(elsewhere.problems).toEqual(only(/keeps its tables somewhere else/));
  await server.kill('SIGTERM');
  expect(readStored(server.dataDir, (query) => query('select code from tables'))).toEqual([]);

  const empty = scratchFolder();
  const stopped = await doctor({ ...beside(server), DATA_DIR: join(empty, 'data') });
  expect(stopped.problems).toEqual(only(/No server answers.*\n +Start it/));
  expect(readdirSync(empty)).toEqual([]);

  writeFileSync(join(empty, 'facedown.db'), 'This is not a database.'.repeat(10));
  expect((await doctor({ ...beside(server), DATA_DIR: empty })).problems[0]).toContain('facedown restore');
  const underFile = await doctor({ ...beside(server), DATA_DIR: join(empty, 'facedown.db', 'data') });
  expect(underFile.problems[0]).toContain('is a file');
});

test('it names every bad setting at once, and what the environment replaces', async () => {
  const FACEDOWN_ENV_FILE = join(scratchFolder(), '.env');
  writeFileSync(FACEDOWN_ENV_FILE, 'CREATE_PASWORD=sesame\nKEEP_DAYS=6m\nPORT=80');
  const { stdout, problems } = await doctor({ FACEDOWN_ENV_FILE, PORT: 'none' });
  expect(problems).toEqual([/line 1: .*CREATE_PASSWORD/, /line 2: KEEP_DAYS/, /PORT must be/].flatMap(only));
  expect(stdout).toContain('PORT in the environment wins');
});

describe('through a proxy', () => {
  const site = { fault: {} };
  const forwarded = ({ headers }) => ({ ...headers, 'x-forwarded-for': '192.0.2.1' });
  const proxy = createServer((asked, answer) => {
    const { status, headers, under = '', pages = 'server' } = site.fault;
    if (status && asked.url.includes(under)) return answer.writeHead(status, headers).end();
    const options = { host: '127.0.0.1', port: site[pages].port, path: asked.url, headers: forwarded(asked) };
    request(options, (given) => given.pipe(answer.writeHead(given.statusCode, given.headers))).end();
  }).on('upgrade', (asked, socket) => {
    const { sockets = 'server' } = site.fault;
    if (!site[sockets]) return socket.end('HTTP/1.1 400 Bad Request\r\n\r\n');
    const lines = Object.entries(forwarded(asked)).map(([name, value]) => `${name}: ${value}`);
    const passed = connect(site[sockets].port, '127.0.0.1').on('error', () => socket.destroy());
    passed.write([`GET ${asked.url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    socket
      .on('error', () => passed.destroy())
      .pipe(passed)
      .pipe(socket);
  });

  beforeAll(async () => {
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${proxy.address().port}/cards`;
    [site.server, site.other] = await Promise.all([
      ServerProcess.start({ PUBLIC_URL: site.url, TRUST_PROXY: '1' }),
      ServerProcess.start({ PUBLIC_URL: site.url }),
    ]);
  });
  afterAll(() => Promise.all([proxy.close(), site.server?.stop(), site.other?.stop()]));

  async function problemsWith(fault, server = site.server, PUBLIC_URL = site.url) {
    site.fault = fault;
    return (await doctor({ ...beside(server), PUBLIC_URL })).problems;
  }

  test('that works, it finds nothing wrong', async () => {
    expect(await problemsWith({})).toEqual([]);
  });

  test.for([
    ['drops upgrades', { sockets: 'none' }, /socket does not get through.*\n.*pass WebSocket upgrades/],
    ['leads to another Facedown', { pages: 'other' }, /leads to another Facedown/],
    ['sends only sockets to another', { sockets: 'other' }, /socket .* reaches another server/],
    ['cannot reach the server', { status: 502 }, /cannot reach the server.*\n.*Point the proxy at http/],
    ['serves something else', { status: 200 }, /is not Facedown/],
    ['keeps the scripts back', { status: 404, under: '/assets/' }, /cannot load its script/],
    ['redirects', { status: 301, headers: { location: '/new/probe' } }, /redirects to http:\S+\/new\/\n/],
  ])('that %s, it says so', async ([, fault, words]) => {
    site.fault = fault;
    const local = `${site.server.url}/`;
    const { instance } = await (await fetch(`${local}probe`)).json();
    const findings = await checkSite({ url: `${site.url}/`, local, instance });
    const problems = findings.filter(({ kind }) => kind === 'problem');
    expect(problems.map(({ what, advice }) => `${what}\n${advice}`)).toEqual(only(words));
  });

  test('that the server does not trust, it names TRUST_PROXY', async () => {
    const problems = await problemsWith({ pages: 'other', sockets: 'other' }, site.other);
    expect(problems).toEqual(only(/not trusted.*\n.*TRUST_PROXY/));
  });

  test('whose address the running server has not been given, it says to restart', async () => {
    expect(await problemsWith({}, site.server, `${site.url}/new`)).toEqual(only(/Restart it/));
  });
});
