import { seededRng } from '@facedown/engine';
import { TABLE_LIMITS } from '@facedown/table';
import { afterEach, describe, expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { playOn } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post } from '../testing/wire.ts';

// The same rules with less to send. The evening below keeps within this too.
LIMITS.requests.points = 240;

let server;
const start = async (env) => (server = await TestServer.start({ RATE_LIMITS: 'on', ...env }));
afterEach(() => server.stop());

async function answer(asking) {
  const response = await asking;
  return {
    status: response.status,
    wait: Number(response.headers.get('retry-after')),
    ...(await response.json()),
  };
}
const create = (more, headers) =>
  answer(post(server.url, 'tables', { game: 'golf6', name: 'Ada', ...more }, headers));
const join = (code, who, headers) => answer(post(server.url, `tables/${code}/join`, who, headers));
const guess = (headers) => join('00000000', { name: 'Eve' }, headers);

async function statuses(times, ask) {
  const seen = new Set();
  for (let time = 0; time < times; time++) seen.add((await ask(time)).status);
  return [...seen];
}

function expectToWait(refused, code, { duration }) {
  expect(refused).toMatchObject({ status: 429, code, detail: { seconds: refused.wait } });
  expect(refused.wait).toBeGreaterThan(0);
  expect(refused.wait).toBeLessThanOrEqual(duration);
}

describe('one address', () => {
  test('may create only so many tables, and is told how long to wait', async () => {
    await start();
    expect(await statuses(LIMITS.creations.points, () => create())).toEqual([201]);
    expectToWait(await create(), 'too-many-tables', LIMITS.creations);
  });

  test('may try only so many wrong codes, even all at once, yet a token still takes its seat back', async () => {
    await start();
    const { code, token } = await create();
    const guesses = await Promise.all(Array.from({ length: LIMITS.wrongCodes.points + 5 }, () => guess()));

    expect(guesses.filter(({ status }) => status === 404)).toHaveLength(LIMITS.wrongCodes.points);
    expectToWait(await join(code, { name: 'Eve' }), 'too-many-tries', LIMITS.wrongCodes);
    expect((await join(code, { token })).status).toBe(200);
    // Or a made-up token would be a way to go on trying codes.
    for (const each of [code, '00000000']) expect((await join(each, { token: 'x' })).status).toBe(429);
  });

  test('may make only so many requests, which leaves the health check alone', async () => {
    await start();
    const ask = () => answer(fetch(`${server.url}/api/server`));
    expect(await statuses(LIMITS.requests.points, ask)).toEqual([200]);
    expectToWait(await ask(), 'too-many-requests', LIMITS.requests);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  });

  test('that has used up its requests still gets in with a token or a spectator key, though not without end', async () => {
    await start();
    const [{ code, token, watchKey }] = await server.lobby('golf6', 1);
    const flood = await Promise.all(
      Array.from({ length: 12 }, () => statuses(LIMITS.requests.points / 12, () => guess())),
    );
    expect(flood.flat()).toContain(429);
    expectToWait(await answer(fetch(`${server.url}/api/server`)), 'too-many-requests', LIMITS.requests);

    expect((await server.join(code, { token })).seat).toBe(0);
    expect((await server.watch(watchKey)).connected).toBe(true);
    for (const each of [code, '00000000']) expect((await join(each, { token: 'x' })).status).toBe(429);
    expect(await statuses(LIMITS.rejoins.points, () => join(code, { token }))).toEqual([200, 429]);
  });

  test('serves eight friends for an evening of typos, reloads, chat and six games', async () => {
    await start();
    const rng = seededRng('evening');
    let friends = await server.lobby('golf6', 8);
    expect(await statuses(3 * friends.length, () => guess())).toEqual([404]);

    for (const game of ['golf6', 'golf9', 'golf-sudden', 'skru', 'thwart', 'routines']) {
      for (let reload = 0; reload < 2; reload++) {
        await server.closeClients();
        friends = await Promise.all(friends.map(({ code, token }) => server.join(code, { token })));
      }
      const [host] = friends;
      await server.watch(host.watchKey);
      await Promise.all(friends.map((friend) => friend.command({ type: 'say', text: `On to ${game}` })));
      await host.command({ type: 'chooseGame', game });
      for (const { member } of friends)
        await host.command({ type: 'sitOut', member, out: member >= host.game.seats.max });
      await host.start();
      await playOn(friends, rng, () => host.step >= 20);
      await host.command({ type: 'stop' });
    }
    expect(friends[0].replays).toHaveLength(6);
    expect((await create()).status).toBe(201);
  });
});

describe('a forwarded address', () => {
  const from = (address) => ({ 'x-forwarded-for': address });
  const useUp = (address) => statuses(LIMITS.wrongCodes.points, (time) => guess(from(address(time))));

  test('counts for nothing without TRUST_PROXY, nor does a forwarded scheme', async () => {
    await start();
    const { code, token } = await create();
    await useUp((time) => `192.0.2.${time}`);
    expect((await guess(from('198.51.100.1'))).status).toBe(429);
    const joined = await post(server.url, `tables/${code}/join`, { token }, { 'x-forwarded-proto': 'https' });
    expect(joined.headers.get('set-cookie')).not.toContain('Secure');
  });

  test('counts under TRUST_PROXY, but only the one that the proxy added', async () => {
    await start({ TRUST_PROXY: '1' });
    await useUp((time) => `192.0.2.${time}, 198.51.100.1`);
    expect((await guess(from('198.51.100.1'))).status).toBe(429);
    expect((await guess(from('198.51.100.2'))).status).toBe(404);
  });

  test('of IPv6 counts with the rest of its /64', async () => {
    await start({ TRUST_PROXY: 'loopback' });
    await useUp((time) => `2001:db8:0:1::${time}`);
    expect((await guess(from('2001:db8:0:1:ffff::1'))).status).toBe(429);
    expect((await guess(from('2001:db8:0:2::1'))).status).toBe(404);
  });
});

test('CREATE_PASSWORD is needed to create a table and not to join one, and cannot be guessed at for ever', async () => {
  await start({ CREATE_PASSWORD: 'open sesame' });
  expect(await answer(fetch(`${server.url}/api/server`))).toMatchObject({ password: true });
  expect(await create()).toMatchObject({ status: 401, code: 'password-needed' });
  const { code } = await create({ password: 'open sesame' });
  expect((await join(code, { name: 'Bo' })).status).toBe(200);

  expect(await statuses(LIMITS.wrongCodes.points, () => create({ password: 'open' }))).toEqual([403]);
  expect(await create({ password: 'open sesame' })).toMatchObject({ code: 'too-many-tries' });
});

test('a large body, a long name, a full table and a full server are each refused with the limit', async () => {
  await start({ MAX_TABLES: '2' });
  const refusal = (status, code, max) => ({ status, code, detail: max ? { max } : {} });
  const named = (length) => create({ name: 'a'.repeat(length) });
  const { members, nameLength } = TABLE_LIMITS;

  expect(await named(LIMITS.messageBytes)).toMatchObject(refusal(413, 'too-large', LIMITS.messageBytes));
  expect(await named(nameLength + 1)).toMatchObject(refusal(400, 'name-too-long', nameLength));
  const { code } = await named(nameLength);
  expect(await statuses(members - 1, (time) => join(code, { name: `Bo ${time}` }))).toEqual([200]);
  expect(await join(code, { name: 'Bo' })).toMatchObject(refusal(409, 'table-full', members));
  expect((await create()).status).toBe(201);
  expect(await create()).toMatchObject(refusal(503, 'server-full'));
});
