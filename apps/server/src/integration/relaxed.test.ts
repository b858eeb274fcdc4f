import { matchMaker } from '@colyseus/core';
import { seededRng } from '@facedown/engine';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createLog } from '../log.ts';
import { peek } from '../storage/peek.ts';
import { ManualClock } from '../testing/manual-clock.ts';
import { playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

const HOUR = 3600;
const WAIT = { interval: 5, timeout: 10_000 };
const clock = new ManualClock();
let server;
beforeAll(async () => {
  server = await TestServer.start({}, { deps: { clock }, log: createLog('silent') });
});
afterEach(async () => {
  await server.closeClients();
  await server.running.database.sql.deleteFrom('tables').execute();
});
afterAll(() => server.stop());

async function allAsleep() {
  await server.closeClients();
  await vi.waitUntil(() => server.running.awakeTables.size === 0, WAIT);
}

async function doWhatIsDue() {
  const { dueTables } = server.running.housekeeping;
  await dueTables.look();
  await dueTables.finished();
}

async function atBosTurn(turnHours) {
  const players = await server.lobby('golf6', 2);
  const [ada, bo] = players;
  await ada.command({ type: 'configure', settings: { pace: 'relaxed', turnHours } });
  await ada.start();
  for (const seat of ['0', '1'])
    await playOn(players, seededRng('turn'), () => ada.frame.waiting.join() === seat);
  return [ada, bo];
}

const waitingAt = async ({ code }) => (await peek(server.running.database, code)).waiting;

test('a limit runs out while the table sleeps, across a restart, and the player is told on return', async () => {
  const [ada, bo] = await atBosTurn(24);
  expect((bo.deadline - Date.now()) / 1000 / HOUR).toBeCloseTo(24, 1);
  await allAsleep();
  clock.pass(24 * HOUR - 1);
  await server.restart();
  await doWhatIsDue();
  expect(await waitingAt(ada)).toEqual([bo.member]);

  clock.pass(1);
  for (let look = 0; look < 2; look++) await doWhatIsDue();
  expect([await waitingAt(ada), server.running.awakeTables.size]).toEqual([[ada.member], 0]);
  const { steps } = await (await server.join(bo.code, { token: bo.token })).recall();
  expect(new Set(steps.filter(({ step }) => step > bo.step).map(({ by }) => by))).toEqual(new Set(['clock']));
});

test('a bot that was asked to play for someone finishes the turn, though everybody has left', async () => {
  const [ada, bo] = await atBosTurn(0);
  const { awakeTables } = server.running;
  let letThink;
  const held = new Promise((resolve) => (letThink = resolve));
  await awakeTables.withTable(ada.code, async (table) => {
    const { think } = table.deps;
    vi.spyOn(table.deps, 'think').mockImplementationOnce((request) => held.then(() => think(request)));
  });
  await ada.command({ type: 'playFor', seat: bo.seat });
  await server.closeClients();
  await vi.waitUntil(() => matchMaker.stats.local.roomCount === 0, WAIT);
  letThink();
  await allAsleep();
  expect(await waitingAt(ada)).toEqual([ada.member]);
});

test('a hidden page counts as not looking, after a reconnection too', async () => {
  const [, bo] = await atBosTurn(0);
  const isLooking = async () => {
    await bo.chatIndex();
    let answer;
    await server.running.awakeTables.withTable(bo.code, async (table) => (answer = table.isLooking(bo.seat)));
    return answer;
  };
  const answers = [await isLooking()];
  bo.setLooking(false);
  answers.push(await isLooking());
  await server.restart(() => until(bo, () => !bo.connected));
  bo.wake();
  await until(bo, () => bo.connected);
  answers.push(await isLooking());
  bo.setLooking(true);
  expect([...answers, await isLooking()]).toEqual([true, false, false, true]);
});

test('a broken table that is due is tried once an hour, and holds up no other', async () => {
  const [[broken], [sound]] = [await atBosTurn(1), await atBosTurn(1)];
  await allAsleep();
  const { sql } = server.running.database;
  await sql.updateTable('tables').set({ state: '{' }).where('code', '=', broken.code).execute();
  clock.pass(HOUR);
  await doWhatIsDue();
  expect(await waitingAt(sound)).toEqual([sound.member]);
  expect(await sql.selectFrom('tables').select('due_at').where('code', '=', broken.code).execute()).toEqual([
    { due_at: clock.date() + HOUR * 1000 },
  ]);
});

test.for([
  [{}, 29, 31],
  [{ title: 'Sundays' }, 399, 401],
  [{ pace: 'relaxed' }, 399, 401],
])('a table with %j is kept for %i days unvisited, and not for %i', async ([settings, ...ages]) => {
  const [ada] = await server.lobby('golf6', 1);
  await ada.command({ type: 'configure', settings });
  await allAsleep();
  const { database, housekeeping } = server.running;
  const { running_ms } = await database.sql.selectFrom('service').selectAll().executeTakeFirst();
  const isKept = [];
  for (const days of ages) {
    await database.sql
      .updateTable('tables')
      .set({ visited_at: running_ms - days * 24 * HOUR * 1000 })
      .execute();
    await housekeeping.sweep();
    isKept.push(!!(await peek(database, ada.code)));
  }
  expect(isKept).toEqual([true, false]);
});
