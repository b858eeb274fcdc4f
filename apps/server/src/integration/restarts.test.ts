import { matchMaker } from '@colyseus/core';
import { fetchRecord } from '@facedown/client';
import { pick, readRecord, seededRng } from '@facedown/engine';
import { games } from '@facedown/games';
import { solve } from '@facedown/table';
import { afterEach, expect, test } from 'vitest';
import { createLog } from '../log.ts';
import { ManualClock } from '../testing/manual-clock.ts';
import { playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

const DAY = 86_400;

let server;
afterEach(() => server.stop());

async function begun(game, steps) {
  const players = await server.lobby(game, 2);
  await players[0].start();
  await playOn(players, seededRng(game), () => players[0].step >= steps);
  return players;
}

async function allAsleep() {
  await server.closeClients();
  await expect.poll(() => server.running.awakeTables.size).toBe(0);
}

test.for([
  ['a move that the rules refuse', (sql) => sql.updateTable('steps').set({ move: '{"type":"ready"}' })],
  ['a move that is not JSON', (sql) => sql.updateTable('steps').set({ move: '{' })],
  ['a seat that does not exist', (sql) => sql.updateTable('steps').set({ seat: 99 })],
  ['a step missing', (sql) => sql.deleteFrom('steps').where('number', '=', 1)],
  ['a header that is empty', (sql) => sql.updateTable('matches').set({ header: '{}' })],
  ['no match', (sql) => sql.deleteFrom('matches')],
  ['a state that is not JSON', (sql) => sql.updateTable('tables').set({ state: 'x' })],
])('a table with %s takes down only itself, and is left as it was', async ([, damage]) => {
  const lines = [];
  server = await TestServer.start({}, { log: createLog('error', { write: (line) => lines.push(line) }) });
  const [{ code, token }] = await begun('golf6', 8);
  await allAsleep();
  await damage(server.running.database.sql).execute();
  const stored = () =>
    server.running.database.sql.selectFrom('tables').select('state').where('code', '=', code).execute();
  const before = await stored();
  const others = await begun('skru', 4);

  await server.restart();
  await expect(server.join(code, { token })).rejects.toMatchObject({ code: 'table-broken' });
  await playOn(others, seededRng('on'), () => others[0].step >= 8);

  expect(await stored()).toEqual(before);
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['table cannot be restored']);
});

test('a table with nobody at it has no room, and wakes as it was for a player or a spectator', async () => {
  server = await TestServer.start();
  const [{ code, token, watchKey, view }] = await begun('thwart', 5);
  expect(server.running.awakeTables.size).toBe(1);

  await allAsleep();
  await expect.poll(() => matchMaker.query()).toEqual([]);
  expect((await server.watch(watchKey)).view.shared).toEqual(view.shared);
  await allAsleep();
  expect((await server.join(code, { token })).view).toEqual(view);
});

test('a table and its replays are deleted KEEP_DAYS after its last visit, and not while it is in use', async () => {
  const clock = new ManualClock();
  server = await TestServer.start({ KEEP_DAYS: '3' }, { deps: { clock } });
  const sweepAfter = (seconds) => {
    clock.pass(seconds);
    return server.running.housekeeping.sweep();
  };
  const [[idle], [visited]] = [await begun('golf6', 4), await server.lobby('skru', 1)];
  await idle.command({ type: 'stop' });
  const [replay] = idle.replays;
  await allAsleep();
  const [open] = await server.lobby('routines', 1);

  await sweepAfter(3 * DAY - 1);
  expect(readRecord(await fetchRecord(server.url, replay.id)).steps).toHaveLength(4);
  await (await server.join(visited.code, { token: visited.token })).close();
  await expect.poll(() => server.running.awakeTables.size).toBe(1);
  await sweepAfter(2);

  await expect(server.join(idle.code, { token: idle.token })).rejects.toMatchObject({
    code: 'no-such-table',
  });
  await expect(fetchRecord(server.url, replay.id)).rejects.toMatchObject({ code: 'no-such-replay' });
  expect(await server.running.database.sql.selectFrom('steps').selectAll().execute()).toEqual([]);
  for (const { code, token } of [visited, open]) expect((await server.join(code, { token })).seat).toBe(0);
});

test.for(games)(
  'a bot of $id knows after a restart what it knew before, and makes the same move',
  async (game) => {
    const clock = new ManualClock();
    const thoughts = [];
    const think = (botRequest) => {
      const move = solve(games, botRequest);
      thoughts.push({ botRequest: structuredClone(botRequest), move });
      return move;
    };
    server = await TestServer.start({ BOT_PACE_MS: '1000' }, { deps: { clock, think } });
    const [ada] = await server.lobby(game.id, 1);
    await ada.addBot('normal');
    await ada.start();
    // The bot thinks at once but moves only when the clock does, so the restart finds it with a move in mind.
    const rng = seededRng(game.id);
    for (;;) {
      const { step, frame } = ada;
      if (frame.waiting.includes(0)) await ada.move(pick(ada.legalMoves(), rng));
      else if (step < 6) clock.pass(1);
      else break;
      await until(ada, () => ada.step > step);
    }
    await ada.command({ type: 'rename', name: 'Ada' });
    const before = thoughts.splice(0).at(-1);

    await server.restart();
    await expect.poll(() => thoughts.length).toBe(1);
    expect(thoughts[0].botRequest).toEqual(before.botRequest);
    expect(await thoughts[0].move).toEqual(await before.move);
  },
);
