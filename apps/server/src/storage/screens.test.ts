import { pairScreen, screenStatus } from '@facedown/client/routes';
import { readScreenCode } from '@facedown/protocol';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { emptyPlace, testDatabase, testServer } from '../testing/database.ts';
import { until } from '../testing/play.ts';
import { Screens } from './screens.ts';

const { screenCodeShownMs: SHOWN_MS, screenCodeGraceMs: GRACE_MS } = LIMITS;
const secret = (number) => String(number).padStart(32, '0');
const [TV, OTHER] = [secret(1), secret(2)];
const NO_SCREEN = { code: 'no-such-screen' };

async function withClock(drawCode) {
  const database = await testDatabase();
  const clock = { now: 1_800_000_000_000 };
  const rows = () => database.sql.selectFrom('screens').selectAll().execute();
  return { database, clock, rows, screens: new Screens(database, () => clock.now, drawCode) };
}

test('a code outlasts a restart, and gives one table’s key to the one screen, however often either asks', async () => {
  const server = await testServer();
  const { url } = server;
  const [[, bo], [stranger]] = [await server.lobby('golf6', 2), await server.lobby('skru', 1)];
  const { code } = await screenStatus(url, TV);
  expect(readScreenCode(code)).toBe(code);
  await server.closeClients();
  await server.restart();
  expect(await screenStatus(url, TV)).toEqual({ code });

  await pairScreen(url, ` ${code.toLowerCase()}.`, { code: bo.code, token: bo.token });
  await pairScreen(url, code, { key: bo.watchKey });
  await expect(pairScreen(url, code, { key: stranger.watchKey })).rejects.toMatchObject(NO_SCREEN);
  for (let time = 0; time < 2; time++) expect(await screenStatus(url, TV)).toEqual({ key: bo.watchKey });

  expect(Object.keys(await screenStatus(url, OTHER))).toEqual(['code']);
  await expect(screenStatus(url, code)).rejects.toMatchObject({ code: 'bad-request' });
  expect(server.running.awakeTables.size).toBe(0);
  const stored = await server.running.database.sql.selectFrom('screens').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(TV);
});

test('a removed member, an ended link and the table’s code alone pair nothing, and spend no code', async () => {
  const server = await testServer();
  const { url } = server;
  const [ada, bo] = await server.lobby('golf6', 2);
  const { code } = await screenStatus(url, TV);
  const old = ada.watchKey;
  await ada.command({ type: 'remove', member: bo.member });
  await ada.command({ type: 'renewWatchLink' });
  await until(ada, ({ watchKey }) => watchKey !== old);

  for (const [by, refusal] of [
    [{ code: ada.code, token: bo.token }, { code: 'seat-lost' }],
    [{ code: '00000000', token: bo.token }, { code: 'seat-lost' }],
    [{ code: ada.code }, { code: 'bad-request' }],
    [{ key: old }, { code: 'no-such-table', detail: { why: 'link-renewed' } }],
    [{ key: 'nobody' }, { code: 'no-such-table' }],
  ])
    await expect(pairScreen(url, code, by)).rejects.toMatchObject(refusal);
  expect(await screenStatus(url, TV)).toEqual({ code });
  await pairScreen(url, code, { code: ada.code, token: ada.token });
  expect(await screenStatus(url, TV)).toEqual({ key: ada.watchKey });
});

test('of many tables that use a screen’s two codes on two servers at once, one gets it', async () => {
  const place = await emptyPlace();
  let now = 0;
  const stores = [await testDatabase(place), await testDatabase(place)].map(
    (each) => new Screens(each, () => now),
  );
  const codes = [];
  for (now of [0, SHOWN_MS]) {
    const [first, second] = await Promise.all(stores.map((each) => each.renew(TV)));
    expect(first).toEqual(second);
    codes.push(first.code);
  }
  const tries = await Promise.allSettled(
    Array.from({ length: 8 }, (_, n) => stores[n % 2].pair(codes[n >> 2], `key${n}`).then(() => `key${n}`)),
  );
  expect(tries.flatMap(({ value }) => value ?? [])).toEqual([(await stores[0].status(TV)).key]);
});

test.for([
  [GRACE_MS - 1, true],
  [GRACE_MS, false],
])('%i ms after a screen has changed its code, the old one works: %s', async ([later, works]) => {
  const { clock, screens } = await withClock();
  const old = await screens.renew(TV);
  clock.now += SHOWN_MS - 1;
  expect(await screens.status(TV)).toEqual(old);
  clock.now++;
  expect(await screens.status(TV)).toBeUndefined();
  const fresh = await screens.renew(TV);
  expect(fresh).not.toEqual(old);
  clock.now += later;
  // The second time is a retry.
  for (let time = 0; time < 2; time++) await screens.pair(old.code, 'key').catch(() => {});
  expect(await screens.status(TV)).toEqual(works ? { key: 'key' } : fresh);
});

test.for([1, -1])(
  'a code and an uncollected key end and are deleted, when the clock moves by %i',
  async (way) => {
    const { clock, screens, rows } = await withClock();
    const { code } = await screens.renew(TV);
    await screens.pair((await screens.renew(OTHER)).code, 'key');
    clock.now += way * (SHOWN_MS + GRACE_MS - 1);
    await screens.deleteExpired();
    expect([await screens.status(OTHER), await rows()]).toMatchObject([{ key: 'key' }, { length: 2 }]);
    clock.now += way;
    await expect(screens.pair(code, 'key')).rejects.toMatchObject(NO_SCREEN);
    expect(await screens.status(OTHER)).toBeUndefined();
    await screens.deleteExpired();
    expect(await rows()).toEqual([]);
  },
);

test('pairing again does not keep a row for longer', async () => {
  const { clock, screens } = await withClock();
  const { code } = await screens.renew(TV);
  for (const later of [SHOWN_MS, GRACE_MS]) {
    await screens.pair(code, 'key');
    clock.now += later;
  }
  await expect(screens.pair(code, 'key')).rejects.toMatchObject(NO_SCREEN);
});

test('no screen is given a code that another has, or has just had', async () => {
  const draws = ['BBBBBB', 'CCCCCC', 'BBBBBB', 'CCCCCC', 'DDDDDD'];
  const { clock, screens } = await withClock(() => draws.shift());
  await screens.renew(TV);
  clock.now += SHOWN_MS;
  expect([await screens.renew(TV), await screens.renew(OTHER)]).toEqual([
    { code: 'CCCCCC' },
    { code: 'DDDDDD' },
  ]);
});

test('only so many screens wait at once, and those that do keep their place', async () => {
  const { database, clock, screens, rows } = await withClock();
  const crowd = Array.from({ length: LIMITS.storedScreens - 1 }, (_, n) => String(n));
  await database.sql
    .insertInto('screens')
    .values(crowd.map((id) => ({ id, code: id, last_code: '', made_at: clock.now, watch_key: '' })))
    .execute();
  await screens.renew(TV);
  clock.now += SHOWN_MS;
  await expect(screens.renew(OTHER)).rejects.toMatchObject({ code: 'too-many-screens' });
  expect(await screens.renew(TV)).toHaveProperty('code');
  clock.now += GRACE_MS;
  await screens.renew(OTHER);
  expect(await rows()).toHaveLength(2);
});

test('an address gets only so many codes, and only so many wrong tries', async () => {
  const server = await testServer({ RATE_LIMITS: 'on' });
  const { url } = server;
  const [{ watchKey: key }] = await server.lobby('golf6', 1);
  const { code } = await screenStatus(url, TV);
  const tries = Array.from({ length: LIMITS.wrongCodes.points + 1 }, () =>
    pairScreen(url, code === 'BBBBBB' ? 'CCCCCC' : 'BBBBBB', { key }).catch((refusal) => refusal.code),
  );
  expect((await Promise.all(tries)).filter((each) => each !== NO_SCREEN.code)).toEqual(['too-many-tries']);
  await expect(pairScreen(url, code, { key })).rejects.toMatchObject({ code: 'too-many-tries' });

  for (let made = 1; made < LIMITS.screenCodes.points; made++) await screenStatus(url, secret(100 + made));
  await expect(screenStatus(url, OTHER)).rejects.toMatchObject({ code: 'too-many-screens' });
  expect(await screenStatus(url, TV)).toEqual({ code });
});
