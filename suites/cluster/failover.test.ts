import { once } from 'node:events';
import { connect } from 'node:net';
import { joinTable, watchTable } from '@facedown/client';
import { caughtUp, until } from '@facedown/server/testing/play';
import { SILENCE } from '@facedown/protocol';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, onTestFinished, vi } from 'vitest';
import { Cluster } from './rig/cluster.ts';
import { GolfMatch, closeAfterTest } from './rig/golf-match.ts';

const cluster = new Cluster();
beforeAll(() => cluster.start());
beforeEach(() => cluster.settled());
afterEach(() => cluster.a.signal('SIGCONT'));
afterAll(() => cluster.stop());

const onA = () => GolfMatch.start(cluster.url, cluster.a.url);

/** As browsers do when shown again, the players check their sockets. Resolves once b has the table and them. */
async function takenOver({ players, code }) {
  const dropped = players.map((player) => until(player, () => !player.connected));
  for (const player of players) player.wake();
  await Promise.all(dropped);
  await caughtUp(players);
  expect(await cluster.lease(code)).toMatchObject({ epoch: 2 });
}

async function unfreeze() {
  cluster.a.signal('SIGCONT');
  await expect.poll(() => cluster.a.awake()).toBe(0);
}

/** Freezes a once its writes have reached the database, and only then lets them run. */
async function freezeDuring(writes) {
  const { postgres, a } = cluster;
  const blocker = await postgres.connect();
  await blocker.query('begin; select from tables for update');
  const answers = writes.map((write) => write());
  const waiting = `select from pg_stat_activity where wait_event_type = 'Lock'`;
  await expect.poll(() => postgres.query(waiting)).toHaveLength(writes.length);
  a.signal('SIGSTOP');
  await blocker.end();
  return answers;
}

test('after kill -9, its tables resume on the other server within 10 s with no step lost', async ({
  annotate,
}) => {
  const matches = await Promise.all(Array.from({ length: 6 }, onA));
  const spectator = await closeAfterTest(watchTable(cluster.url, matches[0].host.watchKey));
  expect([await cluster.a.awake(), await cluster.b.awake()]).toEqual([6, 0]);

  const movers = await Promise.all(matches.map((match) => match.mover()));
  const inFlight = matches.map((match, index) => match.move(movers[index]));
  await Promise.race(inFlight);
  const killedAt = performance.now();
  await cluster.a.kill('SIGKILL');
  await Promise.all(inFlight);
  await Promise.all(matches.map((match) => match.play(1)));
  await caughtUp([spectator, matches[0].host]);
  const took = Math.round(performance.now() - killedAt);

  await annotate(`Every table had made a new move ${took} ms after the kill.`);
  expect(took).toBeLessThan(10_000);
  expect(await cluster.b.awake()).toBe(6);

  await cluster.a.start();
  await Promise.all(matches.map((match) => match.finish()));
  for (const { code } of matches) expect(await cluster.lease(code)).toMatchObject({ epoch: 2 });
  expect(await cluster.a.awake()).toBe(0);
});

test('a frozen server that returns gives up its tables, whether or not it is asked to write', async () => {
  // The players check their sockets when told to. The spectator and the old tab never do, however long the takeover
  // takes, so they stay with the frozen server.
  const silence = vi.spyOn(SILENCE, 'probedAt', 'get').mockReturnValue(3600);
  onTestFinished(() => silence.mockRestore());
  const [idle, asked] = await Promise.all([onA(), onA()]);
  const spectator = await closeAfterTest(watchTable(cluster.url, idle.host.watchKey));
  const mover = await asked.mover();
  const oldTab = await closeAfterTest(joinTable(cluster.url, asked.code, { token: mover.token }));
  // A new socket checks itself once. An answer to a later request shows that this check is over.
  await Promise.allSettled(
    [spectator, oldTab].map((client) => client.command({ type: 'react', reaction: 'think' })),
  );

  cluster.a.signal('SIGSTOP');
  await Promise.all([idle, asked].map(takenOver));
  const [move, otherMove] = mover.legalMoves();
  await asked.move(mover, move);
  await idle.play(1);
  const late = oldTab.move(otherMove).catch(({ code }) => code);
  await unfreeze();

  expect(await late).toBe('stale');
  await Promise.all([idle.finish(), asked.finish()]);
  await caughtUp([spectator, idle.host]);
  for (const { code } of [idle, asked]) expect(await cluster.lease(code)).toMatchObject({ epoch: 2 });
});

test('a server that is found dead is not called for its other tables, until it returns', async () => {
  const silence = vi.spyOn(SILENCE, 'probedAt', 'get').mockReturnValue(3600);
  onTestFinished(() => silence.mockRestore());
  const [first, second] = await Promise.all([onA(), onA()]);
  const { owner } = await cluster.lease(first.code);
  const [mover] = second.players;
  cluster.a.signal('SIGSTOP');
  await takenOver(first);

  const redis = connect(cluster.b.proxies.redis.port, '127.0.0.1');
  onTestFinished(() => void redis.destroy());
  redis.write(`subscribe facedown:${owner}\r\n`);
  await once(redis, 'data');
  let calls = '';
  redis.on('data', (data) => (calls += data));
  await closeAfterTest(joinTable(cluster.url, second.code, { token: mover.token }));
  expect(await cluster.lease(second.code)).toMatchObject({ epoch: 2 });
  expect(calls).toBe('');

  await unfreeze();
  await cluster.settled();
  const third = await onA();
  await closeAfterTest(joinTable(cluster.b.url, third.code, { token: third.host.token }));
  expect(await cluster.lease(third.code)).toMatchObject({ epoch: 1, owner });
  await expect.poll(() => calls).toContain('admit');
});

test('a server that freezes in the middle of a write neither holds its table nor overwrites it', async () => {
  const [moving, saving] = await Promise.all([onA(), onA()]);
  const mover = await moving.mover();
  // A move is one statement, which lands. A new name is a transaction, which is left open with its row locked.
  const [moved, renamed] = await freezeDuring([
    () => moving.move(mover),
    () => saving.host.command({ type: 'rename', name: 'Lost' }).catch(({ code }) => code),
  ]);
  await Promise.all([moving, saving].map(takenOver));
  await moved;
  expect(await renamed).toBe('offline');
  await Promise.all([moving.play(2), saving.play(2)]);
  await unfreeze();

  const [{ state }] = await cluster.postgres.query('select state from tables where code = $1', saving.code);
  expect(JSON.parse(state).members[0].name).toBe('Ada');
  await Promise.all([moving.finish(), saving.finish()]);
  for (const { code } of [moving, saving]) expect(await cluster.lease(code)).toMatchObject({ epoch: 2 });
});
