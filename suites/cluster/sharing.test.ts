import { fetchRecord, joinTable, watchTable } from '@facedown/client';
import { caughtUp, until } from '@facedown/server/testing/play';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Cluster } from './rig/cluster.ts';
import { Duel, kept, post } from './rig/duel.ts';

const cluster = new Cluster();
beforeAll(() => cluster.start());
afterAll(() => cluster.stop());

test('a table that is woken from both servers at once has one owner', async () => {
  const { a, b } = cluster;
  for (let round = 1; round <= 20; round++) {
    const { code, token } = await (await post(a.url, 'tables', { game: 'golf6', name: 'Ada' })).json();
    const [first, second] = round % 2 ? [a, b] : [b, a];
    const [host] = await Promise.all([
      kept(joinTable(first.url, code, { token })),
      kept(joinTable(second.url, code, { name: 'Bo' })),
    ]);
    await until(host, ({ table }) => table.members.length === 2);
    expect(await cluster.lease(code)).toMatchObject({ epoch: 1 });
    expect((await a.awake()) + (await b.awake())).toBe(round);
  }
});

test.for(['a', 'b'])(
  'either server serves the code, spectator key and replay of a table on %s',
  async (name) => {
    const duel = await Duel.start(cluster.url, cluster[name].url);
    const { code, host } = duel;
    const others = [];
    for (const { url, port } of cluster.nodes) {
      others.push(await kept(joinTable(url, code, { name: `At ${port}` })));
      others.push(await kept(watchTable(url, host.watchKey)));
      const ticket = await (await post(url, 'watch', { key: host.watchKey })).json();
      expect(ticket.node).toBe(`${cluster.url}/node/${name}/`);
      // A refusal keeps its code on the way from the owner.
      await expect(joinTable(url, code, { token: 'nobody' })).rejects.toMatchObject({ code: 'seat-lost' });
    }
    await duel.finish();
    await caughtUp([host, ...others]);
    for (const { view } of others) expect(view).toEqual({ shared: host.view.shared });

    const records = await Promise.all(cluster.nodes.map(({ url }) => fetchRecord(url, host.replays[0].id)));
    expect(records[0]).toBe(records[1]);
    expect(await cluster.lease(code)).toMatchObject({ epoch: 1 });
  },
);

test('a table that slept on one server wakes on the other as it was', async () => {
  const { code, host, players } = await Duel.start(cluster.url, cluster.a.url);
  await Promise.all(players.map((player) => player.close()));
  await expect.poll(() => cluster.lease(code)).toEqual({ epoch: 1, owner: null });
  const back = await kept(joinTable(cluster.b.url, code, { token: host.token }));
  expect([back.step, back.view]).toEqual([host.step, host.view]);
});

test('the servers can be restarted in turn under a match', async () => {
  const duel = await Duel.start(cluster.url, cluster.a.url);
  for (const node of cluster.nodes) {
    expect(await node.kill('SIGTERM')).toEqual({ code: 0, signal: null });
    await duel.play(3);
    await node.start();
  }
  await duel.finish();
  expect(await cluster.lease(duel.code)).toMatchObject({ epoch: 3 });
  for (const node of cluster.nodes) expect(node.stderr).not.toContain('"level":"error"');
});
