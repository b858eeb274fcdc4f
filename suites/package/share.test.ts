import { spawn } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTable, describeServer, joinTable } from '@facedown/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND, isAlive, runFacedown } from '../process.ts';
import { scratchClient, scratchFolder } from './scratch.ts';

const STAND_IN = join(import.meta.dirname, 'stand-in-cloudflared.mjs');

/** `facedown --share`, whose PATH holds only the stand-in, so that a real cloudflared is never run. */
function share(settings = {}, prepare = () => {}) {
  const home = scratchFolder();
  // Without `exec`, as some installers wrap it.
  const wrapper = `#!/bin/sh\n"${process.execPath}" "${STAND_IN}" "$@"\n`;
  writeFileSync(join(home, 'cloudflared'), wrapper, { mode: 0o755 });
  prepare(home);
  const env = { PATH: home, HOME: home, HOST: '127.0.0.1', PORT: '0', PUSH_SERVICES: 'off', ...settings };
  const child = spawn(process.execPath, [COMMAND, '--share'], { cwd: home, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const runs = () =>
    existsSync(join(home, 'runs')) ? readFileSync(join(home, 'runs'), 'utf8').trim().split('\n') : [];
  const server = {
    child,
    home,
    output: '',
    local: () => /On this machine +(\S+)\//.exec(server.output)[1],
    /** The stand-in's run of that number, once its address has been printed. */
    async tunnel(number = 1) {
      await expect.poll(() => server.output.match(/For your friends/g)?.length).toBe(number);
      return JSON.parse(runs()[number - 1]);
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (server.output += text));
  return server;
}

function guess(url, headers) {
  const request = {
    method: 'POST',
    body: '{"name":"Ed"}',
    headers: { 'content-type': 'application/json', ...headers },
  };
  return fetch(`${url}/api/tables/00000000/join`, request).then(({ status }) => status);
}

test('without cloudflared it says how to install it, and starts nothing', async () => {
  const DATA_DIR = join(scratchFolder(), 'data');
  const env = { PATH: scratchFolder(), DATA_DIR, HOST: '127.0.0.1', PORT: '0' };
  expect(await runFacedown(['--share'], env)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^facedown: .* is not on PATH\. To install it, .*cloudflared\n$/),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
});

// The stand-in is started by a shell script.
describe.runIf(process.platform !== 'win32')('with a stand-in for cloudflared', () => {
  test('its address is printed and used in invitations, and friends join through it', async () => {
    const server = share({
      PUBLIC_URL: 'https://old.test/cards',
      METRICS_TOKEN: 'sesame',
      TUNNEL_TOKEN: 'sesame',
    });
    const { url, name, argv, env } = await server.tunnel();
    expect(server.output).toMatch(new RegExp(`For your friends  https://${name}/\n\n([█▀▄ ]{25,}\n){13}`));
    expect(server.output).toContain('takes the place of PUBLIC_URL');
    expect((await describeServer(server.local())).share).toEqual({
      url: `https://${name}/`,
      reach: 'anywhere',
    });

    const host = await scratchClient(createTable(server.local(), { game: 'golf6', name: 'Ada' }));
    const friend = await scratchClient(joinTable(url, host.code, { name: 'Bo' }));
    await host.start();
    await expect.poll(() => friend.phase).toBe('playing');

    const page = await (await fetch(url)).text();
    expect(page).toContain(`https://${name}/`);
    expect(argv).toContain('--no-autoupdate');
    expect(JSON.stringify(env)).not.toContain('sesame');
    expect(page + server.output + argv.join()).not.toContain(env.TUNNEL_HTTP_HOST_HEADER);
  });

  test('only the tunnel is believed about who a visitor is, whatever TRUST_PROXY says', async () => {
    const server = share({ TRUST_PROXY: 'loopback' });
    const { url, name } = await server.tunnel();
    const visitor = '192.0.2.7';
    for (let tries = 0; tries < 60; tries++) await guess(url, { visitor });
    expect(await guess(url, { visitor })).toBe(429);
    expect(await guess(url, { visitor, 'x-forwarded-for': '192.0.2.8' })).toBe(429);
    expect(await guess(url, { visitor: '192.0.2.8' })).toBe(404);

    const headers = {
      'cf-connecting-ip': visitor,
      'x-forwarded-for': visitor,
      'x-forwarded-proto': 'https',
      'x-forwarded-host': name,
    };
    expect(await guess(server.local(), headers)).toBe(404);
    const seen = async (at) => (await fetch(`${at}/probe`, { headers })).json();
    expect(await seen(server.local())).toMatchObject({ isSecure: false, isProxyTrusted: false });
    expect(await seen(url)).toMatchObject({ isSecure: true, isProxyTrusted: true });
  });

  test.for([
    ['dies', 'SIGKILL'],
    ['is forgotten by Cloudflare', 'SIGUSR2'],
  ])('a tunnel that %s is replaced, and the table is at the new address', async ([, signal]) => {
    const server = share();
    const first = await server.tunnel();
    const { code } = await scratchClient(createTable(server.local(), { game: 'golf6', name: 'Ada' }));
    process.kill(first.pid, signal);
    const { url, name } = await server.tunnel(2);

    expect(isAlive(first.pid)).toBe(false);
    expect(server.output).toContain('The address has changed');
    expect(server.output).not.toContain('31415926');
    expect((await describeServer(server.local())).share.url).toBe(`https://${name}/`);
    expect((await scratchClient(joinTable(url, code, { name: 'Bo' }))).code).toBe(code);
  });

  test('with no internet it says why, serves this machine, and keeps trying', async () => {
    const server = share({}, (home) => writeFileSync(join(home, 'fail'), ''));
    await expect.poll(() => server.output).toMatch(/The tunnel is down .*no such host/);
    expect((await describeServer(server.local())).share).toBeUndefined();
    rmSync(join(server.home, 'fail'));
    await server.tunnel();
    expect(server.output).not.toContain('The address has changed');
  });

  const others = process.env.TEST_SAMPLE === 'all' ? ['SIGINT', 'SIGHUP'] : [];
  test.for(['SIGTERM', 'SIGKILL', ...others])('%s to the server ends the tunnel', async (signal) => {
    const server = share();
    const { pid } = await server.tunnel();
    expect(isAlive(pid)).toBe(true);
    server.child.kill(signal);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });
});
