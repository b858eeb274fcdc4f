import { createTable, joinTable } from '@facedown/client';
import { expect, onTestFinished, test } from 'vitest';
import { emptyPlace } from '../../apps/server/src/testing/database.ts';
import { PushService } from '../../apps/server/src/testing/push-service.ts';
import { ServerProcess } from '../process.ts';
import { freePort } from './rig/program.ts';
import { redisAt, startRedis } from './rig/stores.ts';

/** Two servers that start at once on an empty database. */
async function startTwo(service) {
  const redisPort = await freePort();
  const redis = await startRedis(redisPort);
  onTestFinished(() => redis.kill());
  const env = {
    DATABASE_URL: (await emptyPlace()).databaseUrl,
    REDIS_URL: redisAt(redisPort),
    PUSH_SERVICES: service.host,
    NODE_EXTRA_CA_CERTS: service.certificateFile,
    LOG_LEVEL: 'debug',
  };
  const nodes = [await freePort(), await freePort()].map(
    (port) => new ServerProcess({ ...env, PORT: String(port), NODE_URL: `http://127.0.0.1:${port}` }),
  );
  onTestFinished(() => Promise.all(nodes.map((node) => node.stop())));
  await Promise.all(nodes.map((node) => node.start()));
  return nodes;
}

const keyOf = async ({ url }) => (await (await fetch(`${url}/api/push`)).json()).key;

/** Deals at one server to someone who has gone, and whose devices subscribed at the other. */
async function deal(here, there, devices) {
  const ada = await createTable(here.url, { game: 'skru', name: 'Ada' });
  await ada.command({ type: 'configure', settings: { pace: 'relaxed' } });
  const bo = await joinTable(there.url, ada.code, { name: 'Bo' });
  for (const { subscription } of devices) {
    const body = JSON.stringify({ subscription, places: [{ code: bo.code, token: bo.token }] });
    await fetch(`${there.url}/api/push/subscribe`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
  }
  await bo.close();
  await expect.poll(() => ada.table.members.find(({ name }) => name === 'Bo').away).toBe(true);
  await ada.start();
  await ada.close();
}

test('two servers share their keys, and post each notification once, through kills', async () => {
  const service = await PushService.start();
  onTestFinished(() => service.stop());
  const nodes = await startTwo(service);
  const [a, b] = nodes;
  const [key, keyOfB] = await Promise.all(nodes.map(keyOf));
  expect(keyOfB).toBe(key);
  const counts = (devices) => devices.map(({ posts }) => posts.length);

  const tables = Array.from({ length: 10 }, () => Array.from({ length: 4 }, () => service.device(key)));
  await Promise.all(tables.map((devices, index) => deal(nodes[index % 2], nodes[1 - (index % 2)], devices)));
  await expect.poll(() => counts(tables.flat())).not.toContain(0);

  // At the kill, one post is unanswered and one has been put off.
  const [unanswered, putOff] = [service.device(key), service.device(key)];
  unanswered.answers.push(() => {});
  putOff.answers.push(503);
  await deal(a, b, [unanswered, putOff]);
  await expect
    .poll(() => [counts([unanswered]), a.stderr + b.stderr])
    .toEqual([[1], expect.stringContaining('put off')]);
  await Promise.all(nodes.map((node) => node.restart()));
  await expect.poll(() => counts([putOff])).toEqual([2]);

  expect(await keyOf(a)).toBe(key);
  expect(new Set(counts([...tables.flat(), unanswered]))).toEqual(new Set([1]));
  expect(service.faults).toEqual([]);
  expect(a.stderr + b.stderr).not.toContain('/send/');
});
