import { fetchRecord, newWitness, testify, witnessFrame } from '@facedown/client';
import { readRecord, seededRng, verifyRecord } from '@facedown/engine';
import { games } from '@facedown/games';
import { Table } from '@facedown/table';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { LIMITS } from '../limits.ts';
import { playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post } from '../testing/wire.ts';

let server;
beforeAll(async () => (server = await TestServer.start({ RATE_LIMITS: 'on' })));
afterEach(async () => {
  vi.restoreAllMocks();
  await server.closeClients();
});
afterAll(() => server.stop());

const outcome = (asking) =>
  asking.then(
    () => 'ok',
    ({ code }) => code,
  );

test('a seat link that has been used opens nothing on a second device, and the first keeps a token of its own', async () => {
  const [ada, bo] = await server.lobby('thwart', 2);
  await ada.start();
  const link = await bo.command({ type: 'moveSeat' });
  const laptop = await server.join(bo.code, { token: link });
  await expect(server.join(bo.code, { token: link })).rejects.toMatchObject({ code: 'seat-lost' });
  expect(laptop.token).not.toBe(link);
  expect((await server.join(bo.code, { token: laptop.token })).view).toEqual(laptop.view);
});

test('a join whose reply was lost twice leaves one member', async () => {
  const [ada] = await server.lobby('golf6', 1);
  for (let lost = 0; lost < 2; lost++) await post(server.url, `tables/${ada.code}/join`, { name: 'Bo' });
  const bo = await server.join(ada.code, { name: 'Bo' });
  expect(bo.table.members).toMatchObject([{ name: 'Ada' }, { name: 'Bo', id: bo.member, away: false }]);
});

test('the standings that a client is given keep those who have left', async () => {
  const players = await server.lobby('golf6', 2, { holes: 1 });
  const [ada, bo] = players;
  await ada.start();
  await playOn(players, seededRng('standings'));
  const before = await ada.standings();
  await bo.leave();
  await ada.command({ type: 'chooseGame', game: 'skru' });
  expect([ada.table.members.length, await ada.standings()]).toEqual([1, before]);
  expect(before.map(({ played }) => played)).toEqual([1, 1]);
});

test('a flood of commands from all of one member’s tabs is held to one budget, and spares their moves and everybody else', async () => {
  const [ada, bo] = await server.lobby('skru', 2);
  await ada.start();
  const tabs = [bo, await server.join(bo.code, { token: bo.token })];
  // With time stopped, the budget is not refilled, however slow the machine.
  vi.spyOn(performance, 'now').mockReturnValue(Math.ceil(performance.now()) + 60_000);
  const flood = tabs.flatMap((tab) =>
    Array.from({ length: 95 }, (_, count) => outcome(tab.command({ type: 'rename', name: `Bo ${count}` }))),
  );
  await bo.move({ type: 'endLook' });
  await ada.command({ type: 'say', text: 'Still here' });

  const { commandsASecond: aSecond, commandBurst: burst, commandWaitMs: waitMs } = LIMITS;
  const outcomes = await Promise.all(flood);
  expect(outcomes.filter((each) => each === 'ok')).toHaveLength(burst + (aSecond * waitMs) / 1000);
  expect(new Set(outcomes)).toEqual(new Set(['ok', 'too-fast']));
});

test('a countdown is not moved by a change of date, on the server or on the phone', async () => {
  const [ada] = await server.lobby('golf6', 2);
  await ada.command({ type: 'configure', settings: { turnSeconds: 600 } });
  await ada.start();
  const { clockEndsAt, deadline } = ada;
  const date = Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => date() + 86_400_000);
  await ada.command({ type: 'rename', name: 'Ada L' });
  expect([ada.clockEndsAt, ada.step]).toEqual([clockEndsAt, 0]);
  expect((ada.deadline - deadline) / 86_400_000).toBeCloseTo(1, 2);
});

async function witnessed(cheat) {
  const wake = vi.spyOn(Table, 'wake');
  const [ada, bo] = await server.lobby('golf6', 2, { holes: 1 });
  await ada.addBot('easy');
  await cheat(await wake.mock.results.at(-1).value);
  await ada.command({ type: 'rename', name: 'Ada' });
  let witness = newWitness(ada.contribution);
  ada.onChange(() => ada.frame && (witness = witnessFrame(witness, ada.frame)));
  await ada.start();
  await bo.leave();
  await playOn([ada], seededRng('witnessed'));
  await until(ada, () => ada.replays.length > 0);
  const record = readRecord(await fetchRecord(server.url, ada.replays[0].id));
  return testify(witness, ada.game, record, verifyRecord(games, record));
}

test('the shuffle check catches a server that fills in a bot’s randomness', async () => {
  const testimony = await witnessed((table) => table.contributions.set(2, 'ab'.repeat(32)));
  expect(testimony).toMatchObject({ forged: [2], contributed: false, commitment: true, views: true });
});

test('the shuffle check catches a server that draws another seed once it has the contributions', async () => {
  const redraw = (table) => table.inQueue(() => table.commit({ ...table.state, seed: 'cd'.repeat(32) }));
  expect(await witnessed(redraw)).toMatchObject({ commitment: false });
});

test('the shuffle check does not pass a server that reorders the contributions', async () => {
  const swap = ({ contributions }) => {
    const [first, second] = [contributions.get(0), contributions.get(1)];
    contributions.set(0, second).set(1, first);
  };
  expect(await witnessed(swap)).toMatchObject({ contributed: false, commitment: true });
});

test('the shuffle check does not blame a person who added randomness and left their seat to a bot', async () => {
  const testimony = await witnessed(() => {});
  expect([testimony.forged, testimony.contributed]).toEqual([undefined, true]);
});
