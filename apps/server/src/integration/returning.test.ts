import { afterAll, beforeAll, expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { nextToMove } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post } from '../testing/wire.ts';

let server;
beforeAll(async () => (server = await TestServer.start({ RATE_LIMITS: 'on' })));
afterAll(() => server.stop());

const ask = async (code, headers) => (await post(server.url, `tables/${code}/join`, {}, headers)).json();

test('a client that returns can recall the events that it missed', async () => {
  const players = await server.lobby('thwart', 2);
  await players[0].start();
  const mover = await nextToMove(players);
  const other = players.find((each) => each !== mover);
  await other.close();
  await mover.move({ type: 'draw', from: 'discard' });
  const back = await server.join(other.code, { token: other.token });

  expect(back.frame).toMatchObject({ heard: false, events: [] });
  const { steps, isWhole } = await back.recall();
  expect([isWhole, steps.at(-1)]).toEqual([true, { step: 1, events: mover.frame.events }]);
});

test('a browser with only its cookie is told that it was removed, and that the table is locked', async () => {
  const [ada, bo] = await server.lobby('golf6', 2);
  await ada.command({ type: 'remove', member: bo.member });
  await ada.command({ type: 'configure', settings: { locked: true } });
  expect(await ask(ada.code, { cookie: `facedown_seat=${bo.token}` })).toEqual({
    code: 'name-needed',
    detail: { why: 'removed', join: 'table-locked' },
  });
  expect(await ask(ada.code)).toEqual({ code: 'name-needed', detail: { join: 'table-locked' } });
});

test('every earlier spectator link is told that it was renewed, and lets nobody in', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const keys = [];
  for (let count = 0; count < 2; count++) {
    keys.push(ada.watchKey);
    await ada.command({ type: 'renewWatchLink' });
  }
  await server.closeClients();
  await server.restart();
  const refusalOf = (key) => server.watch(key).catch(({ code, detail }) => [code, detail]);
  for (const key of keys) expect(await refusalOf(key)).toEqual(['no-such-table', { why: 'link-renewed' }]);
  expect(await refusalOf('x'.repeat(22))).toEqual(['no-such-table', {}]);
  expect((await server.watch(ada.watchKey)).connected).toBe(true);
});

test('asking after a table without a name counts as a guess at its code', async () => {
  const [ada] = await server.lobby('golf6', 1);
  await ada.command({ type: 'configure', settings: { locked: true } });
  const wrong = ada.code === '00000000' ? '00000001' : '00000000';
  for (let count = 0; count < LIMITS.wrongCodes.points; count++) await ask(wrong);
  expect(await ask(ada.code)).toEqual({ code: 'too-many-tries', detail: { seconds: expect.any(Number) } });
});
