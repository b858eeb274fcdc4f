import { fetchRecord } from '@facedown/client';
import { readRecord, seededRng, verifyRecord } from '@facedown/engine';
import { games } from '@facedown/games';
import { COME_BACK } from '@facedown/protocol';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post, Wire } from '../testing/wire.ts';

// The first release's client gives no edition. `suites/release` tries the real one.

const TOO_OLD = { code: 'table-broken', detail: { why: 'client-too-old' } };

let server;
beforeAll(async () => (server = await TestServer.start()));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const ask = async (path, body) => (await post(server.url, path, body)).json();

test.for([
  ['golf4', {}],
  ['golf8', { flipOnDiscard: 'never' }],
  ['golf6', { flipWhen: 'together' }],
  ['golf6', { flipOnDiscard: 'mustButLast' }],
  ['golf9', { kingValue: 10, knock: true }],
  ['skru', { thief: true }],
  ['thwart', { reuseContracts: true }],
])('a client with no edition is refused at %s with %j, and takes no place', async ([game, options]) => {
  const [ada] = await server.lobby(game, 1, options);
  const path = `tables/${ada.code}/join`;
  expect(await ask(path, { name: 'Bo' })).toEqual(TOO_OLD);
  expect(await ask(path, { token: ada.token })).toEqual(TOO_OLD);
  expect(await ask('watch', { key: ada.watchKey })).toEqual(TOO_OLD);
  expect((await server.watch(ada.watchKey)).table.members).toHaveLength(1);
});

test.for([
  ['golf6', { twoValue: -2, jokerValue: -5, flipOnDiscard: 'must' }],
  ['golf-sudden', { openingFlips: 0, knock: false }],
  ['skru', { shieldCaller: true, thief: false }],
  ['thwart', { contracts: 'three kings\nrun4' }],
  ['golf9', { kingValue: 10, jokerValue: -25, outPenalty: 'double' }],
  ['thwart', { freeCards: 0 }],
  ['routines', {}],
])('it is let in at %s with %j', async ([game, options]) => {
  const [ada] = await server.lobby(game, 1, options);
  expect(await ask(`tables/${ada.code}/join`, { name: 'Bo' })).toHaveProperty('token');
});

test('it is sent away when the host chooses a new rule, and keeps its place', async () => {
  const [ada] = await server.lobby('skru', 1);
  const path = `tables/${ada.code}/join`;
  const bo = await Wire.open(server.url, path, { name: 'Bo', edition: undefined });
  const watcher = await Wire.open(server.url, 'watch', { key: ada.watchKey, edition: undefined });
  const { token } = bo.ticket;

  await ada.command({ type: 'chooseGame', game: 'skru', options: { thief: true } });
  expect([await bo.closed, await watcher.closed, ada.connected]).toEqual([COME_BACK, COME_BACK, true]);
  expect(await ask(path, { token })).toEqual(TOO_OLD);
  expect((await server.join(ada.code, { token })).member).toBe(1);

  await ada.command({ type: 'chooseGame', game: 'skru', options: {} });
  expect(await ask(path, { token })).toHaveProperty('token', token);
});

test('a record names an added option only if the match used it', async () => {
  const players = await server.lobby('golf6', 2, { holes: 1, kingValue: 10, knock: false });
  const [ada] = players;
  await ada.start();
  await playOn(players, seededRng('record'));
  await until(ada, () => ada.replays.length === 1);
  const record = readRecord(await fetchRecord(server.url, ada.replays[0].id));
  const released = [
    'holes',
    'twoValue',
    'jokers',
    'jokerValue',
    'mustSwapDiscard',
    'flipOnDiscard',
    'lastLap',
  ];
  expect(Object.keys(record.options).filter((name) => !released.includes(name))).toEqual(['kingValue']);
  expect(verifyRecord(games, record).at(-1).result).toEqual(ada.result);
});
