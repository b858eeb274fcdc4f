import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { joinTable, watchTable } from '@facedown/client';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { Cluster } from './rig/cluster.ts';
import { GolfMatch, closeAfterTest, post } from './rig/golf-match.ts';

const cluster = new Cluster();
beforeAll(() => cluster.start());
beforeEach(() => cluster.settled());
afterEach(() => {
  for (const node of cluster.nodes) {
    for (const proxy of Object.values(node.proxies)) proxy.resume();
    assert.ok(node.isRunning, node.stderr);
    assert.equal(node.logged('unhandled rejection'), 0, node.stderr);
  }
});
afterAll(() => cluster.stop());

const on = (node) => GolfMatch.start(cluster.url, node.url);
const outcome = (doing) => doing.then(() => 'ok').catch(({ code }) => code);
/** A call that hung would end as `unreachable`. */
const visit = (node, { host }) =>
  outcome(watchTable(node.url, host.watchKey).then((spectator) => spectator.close()));

async function expectUndisturbed(...matches) {
  for (const match of matches) {
    for (const node of cluster.nodes) await expect.poll(() => visit(node, match)).toBe('ok');
    await match.finish();
    expect(await cluster.lease(match.code)).toMatchObject({ epoch: 1 });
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
  const creator = await closeAfterTest(joinTable(b.url, code, { token }));
  expect(await visit(a, { host: creator })).toBe('unavailable');

  await redis.start();
  await expect.poll(() => visit(a, { host: creator })).toBe('ok');
  expect(await cluster.lease(code)).toMatchObject({ epoch: 1 });
  await expectUndisturbed(before);
  for (const node of [a, b]) expect(node.logged('redis connection restored')).toBeGreaterThan(0);
});

// The proxies take a connection and then close it, as Docker's ports and other proxies do.
test('servers find Redis again after an outage that outlasts the commands sent during it', async () => {
  const match = await on(cluster.a);
  await cluster.redis.kill();
  await pause(3500);
  await cluster.redis.start();
  await expectUndisturbed(match);
});

test('an owner whose connection to Redis goes silent keeps its tables', async () => {
  const { a, b } = cluster;
  const [ofA, ofB] = await Promise.all([on(a), on(b)]);
  a.proxies.redis.stall();
  const visits = await Promise.all([visit(a, ofA), visit(b, ofA), visit(a, ofB), ofA.play(5)]);
  expect(visits.slice(0, 3)).toEqual(['ok', 'unavailable', 'unavailable']);
  a.proxies.redis.resume();
  await expectUndisturbed(ofA, ofB);
});

test('while PostgreSQL is down, moves are refused and health says so; afterwards nothing is lost', async () => {
  const { a, b, postgres } = cluster;
  const [match, deserted] = await Promise.all([on(a), on(a)]);
  const awake = await a.awake();
  await postgres.crash();

  expect(await outcome(match.play(1))).toBe('not-saved');
  for (const node of [a, b])
    expect([await visit(node, match), await node.health()]).toEqual(['unavailable', 503]);
  // This one falls asleep now, when its lease cannot be given up.
  await Promise.all(deserted.players.map((player) => player.close()));
  await expect.poll(() => a.awake()).toBeLessThan(awake);

  await postgres.recover();
  await cluster.settled();
  await expectUndisturbed(match);
  await expect.poll(() => cluster.lease(deserted.code)).toEqual({ epoch: 1, owner: null });
  const back = await closeAfterTest(joinTable(b.url, deserted.code, { token: deserted.host.token }));
  expect([back.step, back.view]).toEqual([deserted.host.step, deserted.host.view]);
});

test('while PostgreSQL answers but takes no writes, health says so and why; afterwards play goes on', async () => {
  const { a, postgres } = cluster;
  const match = await on(a);
  const admin = await postgres.connect();
  await admin.query('alter system set default_transaction_read_only = on');
  await admin.query('select pg_reload_conf()');
  try {
    for (const node of cluster.nodes) await expect.poll(() => node.health()).toBe(503);
    expect(await outcome(match.play(1))).toBe('not-saved');
    await expect.poll(() => a.stderr).toMatch(/read-only transaction.*"msg":"moves cannot be stored"/);
  } finally {
    await admin.query('alter system reset default_transaction_read_only');
    await admin.query('select pg_reload_conf()');
    await admin.end();
  }
  await cluster.settled();
  await expectUndisturbed(match);
});

test('writes that time out and reach PostgreSQL late lose nothing', async () => {
  const { a, postgres } = cluster;
  const [moving, saving] = await Promise.all([on(a), on(a)]);
  const stored = async ({ code }) =>
    (await postgres.query('select from steps join matches on id = match_id where code = $1', code)).length;
  a.proxies.postgres.stall();
  const refused = [moving.play(1), saving.host.command({ type: 'rename', name: 'Late' })];
  expect(await Promise.all(refused.map(outcome))).toEqual(['not-saved', 'not-saved']);
  a.proxies.postgres.resume();

  // The refused move has landed after all. What is acknowledged from here on must be committed.
  await expect.poll(() => stored(moving)).toBe(moving.made.length + 1);
  expect(await postgres.query(`select from pg_stat_activity where state = 'idle in transaction'`)).toEqual(
    [],
  );
  for (const match of [moving, saving]) {
    await match.play(3);
    expect(await stored(match)).toBe(match.made.length);
  }
  await cluster.settled();
  await expectUndisturbed(moving, saving);
});

test.for([
  ['SIGTERM', { code: 0, signal: null }],
  ['SIGKILL', { code: null, signal: 'SIGKILL' }],
])('with Redis down, a server that is ended by %s still hands its tables over', async ([signal, exit]) => {
  const { a, redis } = cluster;
  const match = await on(a);
  await redis.kill();
  expect(await a.kill(signal)).toEqual(exit);
  await match.finish();
  await redis.start();
  await a.start();
  // The other server finds Redis again in its own time, and the next test needs it.
  await expect.poll(() => visit(a, match)).toBe('ok');
});
