import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { TestServer } from '../testing/server.ts';

const HEAD_SCRIPT = 'begin();\nend();';
const SCRIPTS = `script-src 'self' 'sha256-${createHash('sha256').update(HEAD_SCRIPT).digest('base64')}'`;

const webFolder = mkdtempSync(join(tmpdir(), 'facedown-web-'));
beforeAll(() => {
  mkdirSync(join(webFolder, 'assets'));
  writeFileSync(
    join(webFolder, 'index.html'),
    `<base href="/" /><meta content="{{site}}" /><script>${HEAD_SCRIPT}</script>`,
  );
  writeFileSync(join(webFolder, 'assets', 'main.js'), '');
  writeFileSync(join(webFolder, 'assets', 'bot.worker-1.js'), '');
});
afterAll(() => rmSync(webFolder, { recursive: true }));

let server;
const start = async (env) => (server = await TestServer.start(env, { webFolder }));
const get = (path, headers) => fetch(server.url + path, { headers });
afterEach(() => server.stop());

test('every page, worker and answer has a strict content security policy, sends no referrer, and is closed to other sites', async () => {
  await start();
  for (const path of [
    '/',
    '/t/12345678',
    '/w/key',
    '/r/id',
    '/assets/bot.worker-1.js',
    '/api/server',
    '/nothing',
  ]) {
    const { headers, status } = await get(path, { origin: 'https://example.org' });
    const policy = headers.get('content-security-policy');

    expect(status, path).toBe(path === '/nothing' ? 404 : 200);
    expect(policy.split(';')).toEqual(
      expect.arrayContaining(["default-src 'none'", SCRIPTS, "frame-ancestors 'none'"]),
    );
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
    expect(headers.get('referrer-policy')).toBe('no-referrer');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('access-control-allow-origin')).toBeNull();
  }
});

test('a script that only a page runs comes without the headers that are for pages, and is never sniffed', async () => {
  await start();
  const [found, missing] = [await get('/assets/main.js'), await get('/assets/gone.js')];
  expect([found.status, found.headers.get('content-security-policy')]).toEqual([200, null]);
  expect(found.headers.get('x-content-type-options')).toBe('nosniff');
  expect(missing.headers.get('content-security-policy')).toContain("default-src 'none'");
});

test('a mistyped address is the page for a browser, and a refusal for a program', async () => {
  await start();
  const [page, refusal] = [await get('/t/', { accept: 'text/html,*/*' }), await get('/t/')];
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('<base')]);
  expect([refusal.status, await refusal.json()]).toEqual([404, { code: 'not-found', detail: {} }]);
});

test('a link is the page whatever a message has left on its end', async () => {
  await start();
  for (const path of [
    '/t/12345678)',
    '/w/key.',
    '/t/12345678%20',
    '/r/id%E2%80%8F',
    '/t/12345678/)',
    '/t/12345678%',
  ]) {
    const page = await get(path);
    expect([page.status, await page.text()], path).toEqual([200, expect.stringContaining('<base')]);
  }
});

test('a forwarded host reaches the page only under TRUST_PROXY, and never as markup', async () => {
  const pageFor = async (host) => (await get('/', { 'x-forwarded-host': host })).text();
  await start();
  expect(await pageFor('example.org')).toContain(`content="${server.url}/"`);
  await server.stop();
  await start({ TRUST_PROXY: '1' });
  expect(await pageFor('example.org')).toContain('content="http://example.org/"');
  expect(await pageFor('"><b>')).toContain('content="/"');
});

test("Colyseus's matchmaking, monitor and playground are not there", async () => {
  await start();
  const [ada] = await server.lobby('golf6', 1);
  const [{ roomId: room }] = await matchMaker.query();
  const methods = ['joinOrCreate', 'create', 'join', 'joinById', 'reconnect'];
  const matchmaking = methods.flatMap((method) => ['table', room].map((to) => `/matchmake/${method}/${to}`));
  const tools = ['/matchmake', '/monitor', '/monitor/api', '/colyseus', '/playground', '/__healthcheck'];

  for (const path of [...matchmaking, ...tools]) {
    for (const method of ['GET', 'POST', 'OPTIONS'])
      expect((await fetch(server.url + path, { method })).status, `${method} ${path}`).toBe(404);
    await expect(once(new WebSocket(server.url.replace('http', 'ws') + path), 'open')).rejects.toThrow(
      'hang up',
    );
  }
  expect([server.running.awakeTables.size, ada.table.members.length]).toEqual([1, 1]);
});

test('/healthz says whether the database takes a write', async () => {
  await start({ LOG_LEVEL: 'silent' });
  const { schema } = server.running.database.sql;
  const health = async () => get('/healthz').then(async (answer) => [answer.status, await answer.json()]);

  expect(await health()).toEqual([200, { ok: true }]);
  await schema.alterTable('service').renameTo('mislaid').execute();
  await expect.poll(health).toEqual([503, { ok: false }]);
  await schema.alterTable('mislaid').renameTo('service').execute();
  await expect.poll(health).toEqual([200, { ok: true }]);
});

test('/metrics is closed by default', async () => {
  await start();
  for (const authorization of ['', 'Bearer ', 'Bearer undefined'])
    expect((await get('/metrics', { authorization })).status).toBe(404);
});

test('/metrics opens to METRICS_TOKEN alone, and counts tables, sockets and intents', async () => {
  await start({ METRICS_TOKEN: 'sesame' });
  const [ada, bo] = await server.lobby('golf6', 2);
  await bo.start().catch(() => {});

  expect((await get('/metrics', { authorization: 'Bearer other' })).status).toBe(404);
  const text = await (await get('/metrics', { authorization: 'Bearer sesame' })).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'facedown_tables_awake 1',
      'facedown_tables_stored 1',
      'facedown_sockets 2',
      'facedown_intents_total{type="command",outcome="host-only"} 1',
    ]),
  );
  expect(text).not.toContain(ada.watchKey);
});
