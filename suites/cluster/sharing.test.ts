import { createTable, fetchRecord, joinTable, watchTable } from '@facedown/client';
import { pairScreen, screenStatus } from '@facedown/client/routes';
import { caughtUp, until } from '@facedown/server/testing/play';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Cluster } from './rig/cluster.ts';
import { GolfMatch, closeAfterTest, post } from './rig/golf-match.ts';

const cluster = new Cluster();
beforeAll(() => cluster.start());
afterAll(() => cluster.stop());

test('a table that is woken from both servers at once has one owner', async () => {
  const { a, b } = cluster;
  for (let round = 1; round <= 20; round++) {
    const { code, token } = await (await post(a.url, 'tables', { game: 'golf6', name: 'Ada' })).json();
    const [first, second] = round % 2 ? [a, b] : [b, a];
    const [host] = await Promise.all([
      closeAfterTest(joinTable(first.url, code, { token })),
      closeAfterTest(joinTable(second.url, code, { name: 'Bo' })),
    ]);
    await until(host, ({ table }) => table.members.length === 2);
    expect(await cluster.lease(code)).toMatchObject({ epoch: 1 });
    expect((await a.awake()) + (await b.awake())).toBe(round);
  }
});

test.for(['a', 'b'])(
  'either server serves the code, spectator key and replay of a table on %s',
  async (name) => {
    const match = await GolfMatch.start(cluster.url, cluster[name].url);
    const { code, host } = match;
    const others = [];
    for (const { url, port } of cluster.nodes) {
      others.push(await closeAfterTest(joinTable(url, code, { name: `At ${port}` })));
      others.push(await closeAfterTest(watchTable(url, host.watchKey)));
      const ticket = await (await post(url, 'watch', { key: host.watchKey })).json();
      expect(ticket.node).toBe(`${cluster.url}/node/${name}/`);
      // A refusal keeps its code on the way from the owner.
      await expect(joinTable(url, code, { token: 'nobody' })).rejects.toMatchObject({ code: 'seat-lost' });
    }
    await match.finish();
    await caughtUp([host, ...others]);
    for (const { view } of others) expect(view).toEqual({ shared: host.view.shared });

    const records = await Promise.all(cluster.nodes.map(({ url }) => fetchRecord(url, host.replays[0].id)));
    expect(records[0]).toBe(records[1]);
    expect(await cluster.lease(code)).toMatchObject({ epoch: 1 });
  },
);

test('a screen gets its code from one server, is paired on the other, and watches through the proxy', async () => {
  const { a, b } = cluster;
  const host = await closeAfterTest(createTable(a.url, { game: 'golf6', name: 'Ada' }));
  const secret = 'a'.repeat(32);
  const { code } = await screenStatus(a.url, secret);
  expect(await screenStatus(b.url, secret)).toEqual({ code });
  await pairScreen(b.url, code, { code: host.code, token: host.token });
  await pairScreen(a.url, code, { key: host.watchKey });
  const { key } = await screenStatus(cluster.url, secret);
  const screen = await closeAfterTest(watchTable(cluster.url, key));
  expect(screen.table.members).toMatchObject([{ name: 'Ada' }]);
  expect(await (await fetch(`${b.url}/t/${host.code}`)).text()).toContain('Ada\u2069 invites you');
});

test('a table that slept on one server wakes on the other as it was', async () => {
  const { code, host, players } = await GolfMatch.start(cluster.url, cluster.a.url);
  await Promise.all(players.map((player) => player.close()));
  await expect.poll(() => cluster.lease(code)).toEqual({ epoch: 1, owner: null });
  const back = await closeAfterTest(joinTable(cluster.b.url, code, { token: host.token }));
  expect([back.step, back.view]).toEqual([host.step, host.view]);
});

test('the servers can be restarted in turn under a match', async () => {
  const match = await GolfMatch.start(cluster.url, cluster.a.url);
  for (const node of cluster.nodes) {
    expect(await node.kill('SIGTERM')).toEqual({ code: 0, signal: null });
    await match.play(3);
    await node.start();
  }
  await match.finish();
  expect(await cluster.lease(match.code)).toMatchObject({ epoch: 3 });
  for (const node of cluster.nodes) expect(node.stderr).not.toContain('"level":"error"');
});
