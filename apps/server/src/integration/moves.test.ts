import { connect, createServer } from 'node:net';
import { once } from 'node:events';
import { joinTable } from '@facedown/client';
import { seededRng } from '@facedown/engine';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { caughtUp, nextToMove, playOn, until } from '../testing/play.ts';
import { testSpecs } from '../testing/specs.ts';
import { TestServer } from '../testing/server.ts';
import { Wire } from '../testing/wire.ts';

let server;
beforeAll(async () => (server = await TestServer.start({ LOG_LEVEL: 'silent' })));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

/** A hole of Golf with the opening flips made. The player whose turn it is comes first. */
async function golfUnderWay() {
  const players = await server.lobby('golf6', 2);
  await players[0].start();
  await playOn(players, seededRng('opening'), () => {
    const { phase, players: grids } = players[0].view.shared;
    return phase === 'draw' && grids.every(({ grid }) => grid.some((card) => card !== '?'));
  });
  const mover = await nextToMove(players);
  return [mover, players.find((player) => player !== mover)];
}

/** A network in front of the server that can lag and be cut. */
async function network(lagMs = 0) {
  const sockets = new Set();
  const state = { up: true, lagMs: 0 };
  const proxy = createServer((near) => {
    if (!state.up) return near.destroy();
    const far = connect(server.running.port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('data', (data) => setTimeout(() => to.write(data), state.lagMs));
      from.on('close', () => to.destroy()).on('error', () => {});
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    state.up = false;
    return sockets.forEach((socket) => socket.destroy());
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    lag: () => (state.lagMs = lagMs),
    cut,
    mend: () => (state.up = true),
    close: () => {
      cut();
      return proxy.close();
    },
  };
}

const DRAW = { type: 'draw', from: 'stock' };

test('one move sent five times over a 500 ms lag is applied once', async () => {
  const [mover, other] = await golfUnderWay();
  const slow = await network(250);
  const far = await joinTable(slow.url, mover.code, { token: mover.token });
  const { step, view } = far;
  slow.lag();

  await Promise.all(Array.from({ length: 5 }, () => far.move(DRAW)));
  await caughtUp([far, other]);
  expect(other.step).toBe(step + 1);
  expect(other.view.shared.stockSize).toBe(view.shared.stockSize - 1);
  await far.close();
  slow.close();
});

test('a tap made offline is refused as stale if a turn has passed, and made if none has', async () => {
  const [mover, other] = await golfUnderWay();
  const flaky = await network();
  const phone = await joinTable(flaky.url, mover.code, { token: mover.token });
  const tapOffline = async (meanwhile) => {
    flaky.cut();
    await until(phone, () => !phone.connected);
    const outcome = phone.move({ type: 'draw', from: 'discard' }).then(
      () => 'made',
      ({ code }) => code,
    );
    await meanwhile();
    flaky.mend();
    phone.wake();
    return outcome;
  };
  const lap = async () => {
    for (const player of [mover, other]) {
      await until(player, () => player.legalMoves().length > 0);
      await player.move(DRAW);
      await player.move({ type: 'discard' });
    }
  };

  const { step } = phone;
  expect(await tapOffline(lap)).toBe('stale');
  expect(phone.step).toBe(step + 4);
  expect(await tapOffline(() => {})).toBe('made');
  expect(phone.step).toBe(step + 5);
  await phone.close();
  flaky.close();
});

test('seats that act at once do not make each other stale', async () => {
  const players = await server.lobby('skru', 4);
  await players[0].start();
  await caughtUp(players);
  await Promise.all(players.map((player) => player.move({ type: 'endLook' })));
  await caughtUp(players);
  expect(players[0].step).toBe(4);
});

test('a move out of turn, for another match or from a latecomer gets its code and changes nothing', async () => {
  const [mover, other] = await golfUnderWay();
  const { step } = mover;
  const wire = await Wire.open(server.url, `tables/${mover.code}/join`, { token: mover.token });

  await expect(other.move(DRAW)).rejects.toMatchObject({ code: 'not-your-turn' });
  await expect((await server.join(mover.code, { name: 'Late' })).move(DRAW)).rejects.toMatchObject({
    code: 'not-seated',
  });
  expect((await wire.request('move', { match: 2, step, move: DRAW })).text).toContain('stale');
  expect((await wire.request('move', { match: 1, step: step + 1, move: DRAW })).text).toContain('stale');
  expect((await server.watch(mover.watchKey)).step).toBe(step);
  await wire.leave();
});

test.for(testSpecs.map(({ game }) => game.id))(
  '%s refuses a null, huge or out-of-range move, and carries on',
  async (id) => {
    const [bystander] = await golfUnderWay();
    const players = await server.lobby(id, 2);
    await players[0].start();
    await playOn(players, seededRng(id), () => players[0].step >= 4);
    const mover = await nextToMove(players);
    const { step, view } = mover;
    const [sound] = mover.legalMoves();
    const mangled = mover
      .legalMoves()
      .flatMap((move) =>
        Object.keys(move).flatMap((field) =>
          [-1, 1e9, 0.5, null, 'x'.repeat(9000), [[]]].map((value) => ({ ...move, [field]: value })),
        ),
      );

    for (const move of [null, undefined, 7, 'draw', [], {}, { type: '__proto__' }, ...mangled.slice(0, 60)]) {
      await expect(mover.move(move), JSON.stringify(move)).rejects.toMatchObject({ name: 'Refusal' });
    }
    await expect(mover.move({ type: 'x'.repeat(1_000_000) })).rejects.toMatchObject({ code: 'too-large' });
    expect([mover.step, mover.view]).toEqual([step, view]);
    await mover.move(sound);
    await bystander.move(DRAW);
    expect(mover.step).toBe(step + 1);
  },
);

test('a move that cannot be stored is refused, and the table stays as it was', async () => {
  const [mover, other] = await golfUnderWay();
  const { step, view } = mover;
  const database = server.running.database.sql;

  await sql`pragma query_only = on`.execute(database);
  await expect(mover.move(DRAW)).rejects.toMatchObject({ code: 'not-saved' });
  await expect(mover.command({ type: 'rename', name: 'Zed' })).rejects.toMatchObject({ code: 'not-saved' });
  await sql`pragma query_only = off`.execute(database);
  expect([mover.step, mover.view, other.step]).toEqual([step, view, step]);
  expect(mover.table.members.map(({ name }) => name)).toEqual(['Ada', 'Bo']);

  await mover.move(DRAW);
  const { view: drawn } = mover;
  await server.restart();
  expect((await server.join(mover.code, { token: mover.token })).view).toEqual(drawn);
});
