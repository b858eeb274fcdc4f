import { expect, inject, onTestFinished, test } from 'vitest';
import { runFacedown } from '../process.ts';
import { TcpProxy } from './rig/tcp-proxy.ts';
import { freePort } from './rig/program.ts';
import { postgresAt, redisAt, startRedis } from './rig/stores.ts';

async function lockedRedis() {
  const port = await freePort();
  const redis = await startRedis(port, '--requirepass', 'right');
  onTestFinished(() => redis.kill());
  return port;
}

async function silentRedis() {
  const proxy = await TcpProxy.to(await lockedRedis());
  onTestFinished(() => proxy.close());
  proxy.stall();
  return proxy.port;
}

function run(words, env) {
  const usual = {
    HOST: '127.0.0.1',
    PORT: '0',
    NODE_URL: 'http://127.0.0.1',
    DATABASE_URL: inject('postgresUrl'),
  };
  return runFacedown(words, { ...usual, ...env });
}

async function refusal(env) {
  const { code, stdout, stderr } = await run([], env);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^facedown: .+\n$/);
  expect(stderr).not.toContain('hunter2');
  return stderr;
}

test.for([
  ['nothing listens', async () => redisAt(await freePort()), /ECONNREFUSED/],
  ['a password is needed', async () => redisAt(await lockedRedis()), /NOAUTH/],
  ['the password is wrong', async () => `redis://:hunter2@127.0.0.1:${await lockedRedis()}`, /WRONGPASS/],
  ['nothing answers', async () => redisAt(await silentRedis()), /time/i],
])('a REDIS_URL at which %s gets one clear line, from doctor too', async ([, url, cause]) => {
  const env = { REDIS_URL: await url() };
  const [line, { stdout: report }] = await Promise.all([refusal(env), run(['doctor'], env)]);
  expect(line).toContain('Cannot use Redis at REDIS_URL');
  expect(line).toMatch(cause);
  expect(report.match(/^PROBLEM +Cannot use Redis at REDIS_URL.*\n +Check that Redis/m)?.[0]).toMatch(cause);
  expect(report).not.toContain('hunter2');
});

test('doctor finds a Redis that works, and ends', async () => {
  const { stdout, stderr } = await run(['doctor'], {
    REDIS_URL: `redis://:right@127.0.0.1:${await lockedRedis()}`,
  });
  expect(stdout).toMatch(/^ok +Redis answers\.$/m);
  expect(stderr).toBe('');
});

test('a DATABASE_URL at which nothing listens gets one clear line', async () => {
  expect(await refusal({ DATABASE_URL: postgresAt(await freePort()) })).toMatch(/DATABASE_URL.*ECONNREFUSED/);
});
