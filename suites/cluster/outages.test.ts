import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { joinTable, watchTable } from '@facedown/client';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { Cluster } from './rig/cluster.ts';
import { Duel, kept, post } from './rig/duel.ts';

const cluster = new Cluster();
beforeAll(() => cluster.start());
beforeEach(() => cluster.settled());
afterEach(() => {
  for (const node of cluster.nodes) {
    for (const cable of Object.values(node.cables)) cable.mend();
    assert.ok(node.isRunning, node.stderr);
    assert.equal(node.logged('unhandled rejection'), 0, node.stderr);
  }
});
afterAll(() => cluster.stop());

const on = (node) => Duel.start(cluster.url, node.url);
const outcome = (doing) => doing.then(() => 'ok').catch(({ code }) => code);
/** A call that hung would end as `unreachable`. */
const visit = (node, { host }) => outcome(watchTable(node.url, host.watchKey).then((eye) => eye.close()));

async function expectUndisturbed(...duels) {
  for (const duel of duels) {
    for (const node of cluster.nodes) await expect.poll(() => visit(node, duel)).toBe('ok');
    await duel.finish();
    expect(await cluster.lease(duel.code)).toMatchObject({ epoch: 1 });
  }
}

test('while Redis is down, play goes on and tables keep their owners; afterwards any server serves them', async () => {
  const { a, b, redis } = cluster;
  const before = await on(a);
  await redis.kill();

  await before.play(5);
  expect(await visit(a, before)).toBe('ok');
  expect(await visit(b, before)).toBe('unavailable');
  const { code, token } = await (await post(b.url, 'tables', { game: 'golf6', name: 'Ada' })).json();
  const founder = await kept(joinTable(b.url, code, { token }));
  expect(await visit(a, { host: founder })).toBe('unavailable');

  await redis.start();
  await expect.poll(() => visit(a, { host: founder })).toBe('ok');
  expect(await cluster.lease(code)).toMatchObject({ epoch: 1 });
  await expectUndisturbed(before);
  for (const node of [a, b]) expect(node.logged('redis connection restored')).toBeGreaterThan(0);
});

// The cables take a connection and then close it, as Docker's ports and other proxies do.
test('servers find Redis again after an outage that outlasts the commands sent during it', async () => {
  const duel = await on(cluster.a);
  await cluster.redis.kill();
  await pause(3500);
  await cluster.redis.start();
  await expectUndisturbed(duel);
});

test('an owner whose way to Redis goes silent keeps its tables', async () => {
  const { a, b } = cluster;
  const [ofA, ofB] = await Promise.all([on(a), on(b)]);
  a.cables.redis.stall();
  const visits = await Promise.all([visit(a, ofA), visit(b, ofA), visit(a, ofB), ofA.play(5)]);
  expect(visits.slice(0, 3)).toEqual(['ok', 'unavailable', 'unavailable']);
  a.cables.redis.mend();
  await expectUndisturbed(ofA, ofB);
});

test('while PostgreSQL is down, moves are refused and health says so; afterwards nothing is lost', async () => {
  const { a, b, postgres } = cluster;
  const [duel, deserted] = await Promise.all([on(a), on(a)]);
  const awake = await a.awake();
  await postgres.crash();

  expect(await outcome(duel.play(1))).toBe('not-saved');
  for (const node of [a, b])
    expect([await visit(node, duel), await node.health()]).toEqual(['unavailable', 503]);
  // This one falls asleep now, when its lease cannot be given up.
  await Promise.all(deserted.players.map((player) => player.close()));
  await expect.poll(() => a.awake()).toBeLessThan(awake);

  await postgres.recover();
  await cluster.settled();
  await expectUndisturbed(duel);
  await expect.poll(() => cluster.lease(deserted.code)).toEqual({ epoch: 1, owner: null });
  const back = await kept(joinTable(b.url, deserted.code, { token: deserted.host.token }));
  expect([back.step, back.view]).toEqual([deserted.host.step, deserted.host.view]);
});

test('while PostgreSQL answers but takes no writes, health says so and why; afterwards play goes on', async () => {
  const { a, postgres } = cluster;
  const duel = await on(a);
  const admin = await postgres.connect();
  await admin.query('alter system set default_transaction_read_only = on');
  await admin.query('select pg_reload_conf()');
  try {
    for (const node of cluster.nodes) await expect.poll(() => node.health()).toBe(503);
    expect(await outcome(duel.play(1))).toBe('not-saved');
    await expect.poll(() => a.stderr).toMatch(/read-only transaction.*"msg":"moves cannot be stored"/);
  } finally {
    await admin.query('alter system reset default_transaction_read_only');
    await admin.query('select pg_reload_conf()');
    await admin.end();
  }
  await cluster.settled();
  await expectUndisturbed(duel);
});

test('writes that time out and reach PostgreSQL late lose nothing', async () => {
  const { a, postgres } = cluster;
  const [moving, saving] = await Promise.all([on(a), on(a)]);
  const stored = async ({ code }) =>
    (await postgres.query('select from steps join matches on id = match_id where code = $1', code)).length;
  a.cables.postgres.stall();
  const refused = [moving.play(1), saving.host.command({ type: 'rename', name: 'Late' })];
  expect(await Promise.all(refused.map(outcome))).toEqual(['not-saved', 'not-saved']);
  a.cables.postgres.mend();

  // The refused move has landed after all. What is acknowledged from here on must be committed.
  await expect.poll(() => stored(moving)).toBe(moving.made.length + 1);
  expect(await postgres.query(`select from pg_stat_activity where state = 'idle in transaction'`)).toEqual(
    [],
  );
  for (const duel of [moving, saving]) {
    await duel.play(3);
    expect(await stored(duel)).toBe(duel.made.length);
  }
  await cluster.settled();
  await expectUndisturbed(moving, saving);
});

test.for([
  ['SIGTERM', { code: 0, signal: null }],
  ['SIGKILL', { code: null, signal: 'SIGKILL' }],
])('with Redis down, a server that is ended by %s still hands its tables over', async ([signal, exit]) => {
  const { a, redis } = cluster;
  const duel = await on(a);
  await redis.kill();
  expect(await a.kill(signal)).toEqual(exit);
  await duel.finish();
  await redis.start();
  await a.start();
  // The other server finds Redis again in its own time, and the next test needs it.
  await expect.poll(() => visit(a, duel)).toBe('ok');
});
