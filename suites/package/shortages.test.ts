import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createTable, joinTable } from '@facedown/client';
import { seededRng } from '@facedown/engine';
import { games } from '@facedown/games';
import { playOn } from '@facedown/server/testing/play';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../process.ts';
import { scratchClient, scratchFolder, scratchServer } from './scratch.ts';

// These use /dev/full and prlimit.
const isLinux = process.platform === 'linux';

async function tableWithBots(url, game, levels) {
  const host = await scratchClient(createTable(url, { game, name: 'Ada' }));
  for (const level of levels) await host.addBot(level);
  return host;
}

describe.runIf(isLinux)('with stdout and stderr', () => {
  async function freePort() {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    return port;
  }

  async function serveWith(output, meanwhile) {
    const PORT = String(await freePort());
    const env = { PORT, HOST: '127.0.0.1', DATA_DIR: scratchFolder(), BOT_PACE_MS: '0', LOG_LEVEL: 'debug' };
    const child = spawn(process.execPath, [COMMAND], {
      env: { ...env, FACEDOWN_ENV_FILE: 'off' },
      stdio: ['ignore', output, output],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    meanwhile(child);
    const url = `http://127.0.0.1:${PORT}`;
    const health = () => fetch(`${url}/healthz`).then(({ status }) => status, String);
    await expect.poll(async () => child.exitCode ?? health()).toBe(200);
    return { child, url };
  }

  async function expectToPlayOn({ child, url }) {
    for (let table = 0; table < 2; table++) {
      const host = await tableWithBots(url, 'golf6', ['normal', 'hard']);
      await host.start();
      await playOn([host], seededRng('log'), () => host.step >= 12);
      await host.close();
    }
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
  }

  const closePipes = ({ stdout, stderr }) => [stdout, stderr].forEach((pipe) => pipe.destroy());

  test('on a full disk, it starts, plays and stops cleanly', async () => {
    const full = openSync('/dev/full', 'w');
    await expectToPlayOn(await serveWith(full, () => closeSync(full)));
  });

  test('closed from the start, it starts, plays and stops cleanly', async () => {
    await expectToPlayOn(await serveWith('pipe', closePipes));
  });

  test('closed while it runs, it plays on', async () => {
    const server = await serveWith('pipe', () => {});
    closePipes(server.child);
    await expectToPlayOn(server);
  });
});

describe.runIf(isLinux)('out of file descriptors', () => {
  /** Sets the soft limit. What is open already stays open. */
  const allow = ({ pid }, files) => execFileSync('prlimit', [`--pid=${pid}`, `--nofile=${files}:`]);

  async function metric({ url }, name) {
    const response = await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer sesame' } });
    return Number(new RegExp(`^facedown_${name} (\\d+)`, 'm').exec(await response.text())[1]);
  }

  async function play(host, steps) {
    const goal = host.step + steps;
    await playOn([host], seededRng('files'), () => host.step >= goal);
  }

  test("every game's bots play properly, and hard ones are hard again afterwards", async () => {
    const server = await scratchServer({ METRICS_TOKEN: 'sesame' });
    const hosts = [];
    for (const { id } of games) hosts.push(await tableWithBots(server.url, id, ['normal', 'hard']));
    const first = await tableWithBots(server.url, 'golf6', ['easy']);
    await first.start();
    await play(first, 8);

    allow(server, 3);
    for (const host of hosts) {
      await host.start();
      await play(host, 12);
    }
    allow(server, 1024);
    expect(await metric(server, 'bot_searches')).toBe(0);
    expect(await metric(server, 'bot_fallbacks')).toBeGreaterThanOrEqual(games.length);

    for (const host of hosts) {
      const before = await metric(server, 'bot_searches');
      while ((await metric(server, 'bot_searches')) === before) await play(host, 2);
    }
    expect(server.stderr).not.toContain('found no move');
  });

  test('a bot thread that could not start with the server starts once it can', async () => {
    const folder = scratchFolder();
    const [preload, flag] = [join(folder, 'preload.cjs'), join(folder, 'short')];
    // No limit can be timed to fall between the server's start and its thread's, so the failure is made here.
    writeFileSync(
      preload,
      `if (!require('node:worker_threads').isMainThread && require('node:fs').existsSync(${JSON.stringify(flag)}))
        throw new Error('EMFILE');`,
    );
    writeFileSync(flag, '');
    const server = await scratchServer({ NODE_OPTIONS: `--require ${preload}` });
    const host = await tableWithBots(server.url, 'golf6', ['normal']);
    await expect.poll(() => server.stderr).toContain('EMFILE');
    const logged = server.stderr.length;
    await host.start();
    const playing = play(host, 12);
    await expect.poll(() => server.stderr.slice(logged)).toContain('EMFILE');

    rmSync(flag);
    await playing;
    expect(server.stderr).not.toContain('found no move');
  });

  test('because of idle connections, it drops them and then serves pages and joins', async () => {
    const server = await scratchServer();
    const host = await tableWithBots(server.url, 'golf6', ['normal']);
    await host.start();
    await play(host, 8);
    allow(server, 100);

    const idle = Array.from({ length: 150 }, () => connect(server.port, '127.0.0.1').on('error', () => {}));
    const closed = idle.map((socket) => new Promise((resolve) => socket.resume().on('close', resolve)));
    await Promise.race(closed);
    await play(host, 8);
    await Promise.all(closed);

    const page = await (await fetch(server.url)).text();
    const [script] = /assets\/[\w-]+\.js/.exec(page);
    expect((await fetch(`${server.url}/${script}`)).status).toBe(200);
    expect((await scratchClient(joinTable(server.url, host.code, { name: 'Bo' }))).connected).toBe(true);
  });
});
