import { matchMaker } from '@colyseus/core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { TestServer } from '../testing/server.ts';

let server;
let awakeTables;
beforeAll(async () => {
  server = await TestServer.start();
  ({ awakeTables } = server.running);
});
afterEach(allAsleep);
afterAll(() => server.stop());

async function allAsleep() {
  await server.closeClients();
  await expect.poll(() => awakeTables.size).toBe(0);
}

/** A match that has been dealt and left. */
async function sleepingTable() {
  const [ada] = await server.lobby('golf6', 2);
  await ada.start();
  await allAsleep();
  return ada;
}

function listing(code) {
  const { sql } = server.running.database;
  return sql.selectFrom('tables').select(['epoch', 'owner']).where('code', '=', code).executeTakeFirst();
}

/** Has a bot play the turn of the first awaited seat, and returns the step that this leads to. */
async function playTurn(table) {
  const [seat] = table.match.position.waiting;
  table.autopilot.standIn(seat, 'clock');
  table.refresh();
  await expect.poll(() => table.autopilot.covers(seat)).toBe(false);
  return table.match.position.step;
}

test('a table wakes, lets a bot act, stores that and sleeps, with no room', async () => {
  const { code, token } = await sleepingTable();
  let step;

  const done = await awakeTables.withTable(code, async (table) => {
    step = await playTurn(table);
    expect([awakeTables.size, await matchMaker.query()]).toEqual([1, []]);
  });

  expect([done, awakeTables.size, (await listing(code)).owner]).toEqual([true, 0, null]);
  expect(step).toBeGreaterThan(0);
  expect((await server.join(code, { token })).step).toBe(step);
});

test('a visitor who comes during the work joins the same table, sees its moves, and keeps it awake', async () => {
  const { code, token } = await sleepingTable();
  const { epoch } = await listing(code);
  let ada;

  await awakeTables.withTable(code, async (table) => {
    ada = await server.join(code, { token });
    const step = await playTurn(table);
    await expect.poll(() => ada.step).toBe(step);
  });

  await ada.command({ type: 'say', text: 'Still here' });
  expect(await listing(code)).toEqual({ epoch: epoch + 1, owner: awakeTables.id });
});

test('a room can close and another open while the work goes on', async () => {
  const { code, token } = await sleepingTable();

  await awakeTables.withTable(code, async (table) => {
    await (await server.join(code, { token })).close();
    await expect.poll(() => matchMaker.query()).toEqual([]);
    const step = await playTurn(table);
    expect((await server.join(code, { token })).step).toBe(step);
  });
});

test('visitors get in while a table is woken and put to sleep again and again', async () => {
  const { code, token } = await sleepingTable();
  for (let visit = 0; visit < 5; visit++) {
    const visitor = server.join(code, { token });
    const progress = { hasSettled: false };
    const settled = () => (progress.hasSettled = true);
    visitor.then(settled, settled);
    while (!progress.hasSettled) {
      await awakeTables.withTable(code, async () => {});
      await new Promise(setImmediate);
    }
    expect((await visitor).seat).toBe(0);
    await allAsleep();
  }
});

test('work that fails, or a visitor who is refused, leaves the table asleep', async () => {
  const { code } = await sleepingTable();

  await expect(awakeTables.withTable(code, () => Promise.reject(new Error('No')))).rejects.toThrow('No');
  await expect(server.join(code, { token: 'wrong' })).rejects.toMatchObject({ code: 'seat-lost' });

  expect([awakeTables.size, await matchMaker.query(), (await listing(code)).owner]).toEqual([0, [], null]);
  await expect(awakeTables.withTable('', async () => {})).rejects.toMatchObject({ code: 'no-such-table' });
});

test('a server that stops during the work puts the table to sleep', async () => {
  const { code } = await sleepingTable();

  await awakeTables.withTable(code, () => server.restart());

  ({ awakeTables } = server.running);
  expect((await listing(code)).owner).toBeNull();
});
