import assert from 'node:assert/strict';
import { createECDH } from 'node:crypto';
import { globalAgent } from 'node:https';
import { Refusal } from '@facedown/engine';
import { hashToken } from '@facedown/table';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../log.ts';
import { PUSH_TIMING, Sender } from '../push/sender.ts';
import { Vapid } from '../push/vapid.ts';
import { DATABASE_KIND, emptyPlace, testDatabase, watched } from '../testing/database.ts';
import { nextToMove } from '../testing/play.ts';
import { decrypt, PushService } from '../testing/push-service.ts';
import { TestServer } from '../testing/server.ts';
import { NUDGE_GAP_MS, queueAlerts, withdrawAlerts } from './outbox.ts';
import { DEVICES_A_PLACE } from './subscriptions.ts';
import { TableStore } from './table-store.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
let server, database, service, other, key;
let logged = '';
const log = createLog('debug', { write: (line) => (logged += line) });

beforeAll(async () => {
  [service, other] = [await PushService.start(), await PushService.start()];
  globalAgent.options.ca = [service.certificate, other.certificate];
  const env = { PUSH_SERVICES: service.host, DATABASE_URL: inject('postgresUrl') ?? '' };
  // The server's own sender is left idle, so that each test says when one looks at the outbox.
  server = await TestServer.start(env, { log, pushTiming: { pollMs: HOUR } });
  ({ database } = server.running);
  ({ key } = await (await fetch(`${server.url}/api/push`)).json());
});

afterEach(async () => {
  vi.useRealTimers();
  await server.closeClients();
  await database.sql.deleteFrom('push_subscriptions').execute();
  assert.deepEqual([service.faults, other.faults, other.connections], [[], [], 0]);
  assert.doesNotMatch(logged, /\/send\/|"level":"error"/);
});

afterAll(async () => {
  await server.stop();
  delete globalAgent.options.ca;
  service.stop();
  other.stop();
});

function sender(parts = {}) {
  const report = (err) => log.error({ err }, 'fault');
  const vapid = new Vapid(database, undefined);
  return new Sender({
    database,
    vapid,
    services: [service.host],
    log,
    report,
    ...parts,
    timing: { spacingMs: 0, ...parts.timing },
  });
}

/** Lets so much time pass, and then sends what is due. */
async function sendAfter(ms = 0, parts = {}) {
  const now = Date.now() + ms;
  vi.useFakeTimers({ toFake: ['Date'], now });
  await sender(parts).flush();
}

async function call(route, body) {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${server.url}/api/push/${route}`, request);
  return { status: response.status, ...(await response.json()) };
}

const proofs = (places) => places.map(({ code, token }) => ({ code, token }));
const subscribe = ({ subscription }, ...places) =>
  call('subscribe', { subscription, places: proofs(places) });
const unsubscribe = ({ subscription: { endpoint } }, ...places) =>
  call('unsubscribe', { endpoint, places: proofs(places) });
const kinds = ({ posts }) => posts.map(({ message }) => message.kind);
const rows = () => database.sql.selectFrom('push_subscriptions').selectAll().execute();

/** A round trip, after which the table has handled it. */
async function look(player, isLooking) {
  player.setLooking(isLooking);
  await player.command({
    type: 'rename',
    name: player.table.members.find(({ id }) => id === player.member).name,
  });
}

/** Ada is at the table. Bo has subscribed a device, and is not looking. */
async function lobby(settings = {}, device = service.device(key), game = 'skru') {
  const [ada, bo] = await server.lobby(game, 2);
  await ada.command({ type: 'configure', settings: { pace: 'relaxed', title: 'Friday Club', ...settings } });
  const {
    places: [place],
  } = await subscribe(device, bo);
  await look(bo, false);
  return { ada, bo, device, place };
}

/** The deal waits for both to look at their cards, and Bo's notification of it is queued. */
async function dealt(settings, device) {
  const table = await lobby(settings, device);
  await table.ada.start();
  return table;
}

function raise({ code, token }, kind, turn) {
  const alert = { tokenHash: hashToken(token), kind, key: turn, game: 'skru', title: '' };
  return database.sql.transaction().execute((transaction) => queueAlerts(transaction, code, [alert]));
}

test('the stand-in decrypts the example in RFC 8291', () => {
  const pair = createECDH('prime256v1');
  pair.setPrivateKey('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94', 'base64url');
  const body =
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_' +
    'yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN';
  const auth = Buffer.from('BTBZMqHH6r4Tts7J_aSIgg', 'base64url');
  expect(decrypt(Buffer.from(body, 'base64url'), { pair, auth })).toBe(
    'When I grow up, I want to be a watermelon',
  );
});

test('servers that make keys at once get the same ones, and another database gets others', async () => {
  const place = await emptyPlace();
  const databases = [await testDatabase(place), await testDatabase(place)];
  const keys = await Promise.all([...databases, ...databases].map((each) => new Vapid(each).publicKey()));
  expect(new Set(keys).size).toBe(1);
  expect(keys[0]).not.toBe(key);
});

describe('subscribing', () => {
  test('takes the places that a token proves, says nothing of the others, and wakes no table', async () => {
    const [[ada, bo], [cy]] = [await server.lobby('golf6', 2), await server.lobby('skru', 1)];
    await ada.command({ type: 'remove', member: bo.member });
    await server.closeClients();
    await expect.poll(() => server.running.awakeTables.size).toBe(0);
    const tables = () =>
      database.sql.selectFrom('tables').select(['code', 'epoch', 'visited_at']).orderBy('code').execute();
    const before = await tables();
    const wrong = [bo, { code: ada.code, token: cy.token }, { code: '00000000', token: cy.token }];
    const odd = [
      { code: ada.code, token: ada.watchKey },
      { code: '\0', token: '\0' },
      { code: ada.code, token: '' },
    ];
    const { places } = await subscribe(service.device(key), ada, cy, ada, ...wrong, ...odd);
    expect(places).toEqual([expect.any(String), expect.any(String), places[0], ...Array(6).fill(null)]);
    expect(await rows()).toHaveLength(2);
    expect(await tables()).toEqual(before);
  });

  test('is refused for a service that is not listed, and for keys that cannot be used', async () => {
    const [ada] = await server.lobby('golf6', 1);
    const { endpoint, keys } = service.device(key).subscription;
    const refusals = [
      [other.device(key).subscription, 'push-service-unlisted'],
      [{ endpoint: endpoint.replace('https', 'http'), keys }, 'push-service-unlisted'],
      [{ endpoint: endpoint + 'x'.repeat(2048), keys }, 'bad-request'],
      [{ endpoint: `${endpoint}\0`, keys }, 'bad-request'],
      [{ endpoint, keys: { ...keys, p256dh: 'B'.padEnd(87, 'A') } }, 'bad-request'],
      [{ endpoint, keys: { ...keys, auth: 'short' } }, 'bad-request'],
      [{ endpoint }, 'bad-request'],
    ];
    for (const [subscription, code] of refusals)
      expect(await subscribe({ subscription }, ada)).toMatchObject({ status: 400, code });
    expect(await rows()).toEqual([]);
  });

  test('keeps the latest few devices of a place, and none of a place that was lost', async () => {
    const { ada, bo, device } = await lobby();
    const cy = await server.join(ada.code, { name: 'Cy' });
    await subscribe(service.device(key), cy);
    await ada.command({ type: 'remove', member: cy.member });
    const later = Array.from({ length: DEVICES_A_PLACE }, () => service.device(key));
    for (const each of later) {
      await sendAfter(1000);
      await subscribe(each, bo);
    }
    await ada.start();
    await sendAfter();
    expect([device, ...later].map(kinds)).toEqual([[], ...later.map(() => ['deal'])]);
    expect(await rows()).toHaveLength(DEVICES_A_PLACE);
  });

  test('is ended by the place’s own token, for that device alone', async () => {
    const { ada, bo, device } = await lobby();
    const tablet = service.device(key);
    await subscribe(tablet, bo);
    await ada.start();
    await unsubscribe(device, ada);
    await unsubscribe(tablet, bo);
    await sendAfter();
    expect([device, tablet].map(kinds)).toEqual([['deal'], []]);
  });
});

describe('what is sent', () => {
  test('a deal that is also your turn is one message, with no secret in it', async () => {
    const { bo, device, place } = await dealt();
    await sendAfter();
    await sendAfter(HOUR);
    const [{ message, text, headers }, ...more] = device.posts;
    expect(more).toEqual([]);
    expect(message).toEqual({ kind: 'deal', place, game: 'skru', title: 'Friday Club', name: 'Bo' });
    expect(headers.urgency).toBe('normal');
    expect(Number(headers.ttl) / (DAY / 1000)).toBeCloseTo(7, 2);
    for (const secret of [bo.code, bo.token, hashToken(bo.token), bo.watchKey])
      expect(text + JSON.stringify(headers)).not.toContain(secret.slice(0, 12));
  });

  test.for([
    [{ pace: 'live' }, 'high', 15],
    [{ turnHours: 2 }, 'normal', 120],
  ])('with %j its urgency is %s, and it lasts %i minutes', async ([settings, urgency, minutes]) => {
    const { device } = await dealt(settings);
    await sendAfter();
    expect(device.posts[0].headers.urgency).toBe(urgency);
    expect(device.posts[0].headers.ttl / 60).toBeCloseTo(minutes, 0);
  });

  test('each turn of a round is told once, however many moves it takes, under one topic', async () => {
    const { ada, bo, device } = await lobby({}, undefined, 'golf6');
    await ada.start();
    const movers = [];
    for (let move = 0; move < 16; move++) {
      const mover = await nextToMove([ada, bo]);
      await sendAfter(PUSH_TIMING.gapMs);
      movers.push(mover === bo ? 'b' : 'a');
      await mover.move(mover.legalMoves()[0]);
    }
    const turns = movers.join('').match(/b+/g);
    expect(turns).toContain('bb');
    expect(kinds(device)).toEqual([
      ...(movers[0] === 'b' ? ['deal'] : ['match', 'turn']),
      ...turns.slice(1).map(() => 'turn'),
    ]);
    expect(new Set(device.posts.map(({ headers }) => headers.topic)).size).toBe(1);
  });

  test('a limit that is near is urgent, and says when it ends', async () => {
    const { bo, device } = await dealt({ turnHours: 24 });
    await sendAfter();
    await sendAfter(22 * HOUR);
    await raise(bo, 'limit', 'near');
    await sendAfter();
    const { message, headers } = device.posts[1];
    expect([message.kind, headers.urgency]).toEqual(['limit', 'high']);
    expect((message.endsAt - Date.now()) / HOUR).toBeCloseTo(2, 1);
  });

  test('a nudge names its sender, comes once in a turn, and not soon again in the next', async () => {
    const { ada, bo, device } = await dealt();
    await sendAfter();
    await ada.command({ type: 'nudge' });
    await sendAfter(PUSH_TIMING.gapMs);
    expect(device.posts[1].message).toMatchObject({ kind: 'nudge', by: 'Ada' });
    await raise(bo, 'nudge', 'next turn');
    await sendAfter(NUDGE_GAP_MS);
    const cy = await server.join(ada.code, { name: 'Cy' });
    await cy.command({ type: 'nudge' });
    await sendAfter(PUSH_TIMING.gapMs);
    expect(kinds(device)).toEqual(['deal', 'nudge']);
    await raise(bo, 'nudge', 'next turn');
    await sendAfter();
    expect(kinds(device)).toEqual(['deal', 'nudge', 'nudge']);
  });

  test('a host who deals again and again is heard once a minute', async () => {
    const { ada, device } = await dealt();
    for (let deal = 0; deal < 3; deal++) {
      await sendAfter(1000);
      await ada.command({ type: 'stop' });
      await ada.start();
    }
    await sendAfter();
    expect(kinds(device)).toEqual(['deal']);
    await sendAfter(PUSH_TIMING.gapMs);
    expect(kinds(device)).toEqual(['deal', 'deal']);
  });

  test('someone who has looked since is told of the next turn at once', async () => {
    const { bo, device } = await dealt();
    await sendAfter();
    await withdrawAlerts(database, bo.code, hashToken(bo.token));
    await raise(bo, 'turn', 'next');
    await sendAfter();
    expect(kinds(device)).toEqual(['deal', 'turn']);
  });
});

describe('nothing is sent', () => {
  test('to someone who is looking', async () => {
    const { ada, bo, device } = await lobby();
    await look(bo, true);
    await ada.start();
    await ada.command({ type: 'nudge' });
    await sendAfter();
    expect(device.posts).toEqual([]);
  });

  test.for([
    [
      'has come to look',
      ({ bo }) => look(bo, true).then(() => expect.poll(rows).toMatchObject([{ due_at: null }])),
    ],
    ['has been removed', ({ ada, bo }) => ada.command({ type: 'remove', member: bo.member })],
    ['has no match any more', ({ ada }) => ada.command({ type: 'stop' })],
    ['is a week late', () => sendAfter(7 * DAY + 1000)],
    ['has a service that is no longer listed', () => sendAfter(0, { services: [other.host] })],
  ])('to someone who %s', async ([, meanwhile]) => {
    const table = await dealt();
    expect(await rows()).toMatchObject([{ due_at: expect.any(Number) }]);
    await meanwhile(table);
    await sendAfter();
    expect(table.device.posts).toEqual([]);
    expect((await rows()).filter(({ due_at }) => due_at !== null)).toEqual([]);
  });

  test('of a turn that is not awaited, which may be raised again when it is', async () => {
    const { ada, bo, device } = await dealt();
    await sendAfter();
    await raise(bo, 'turn', 'next');
    await ada.command({ type: 'pause', paused: true });
    await sendAfter(HOUR);
    expect(kinds(device)).toEqual(['deal']);
    await ada.command({ type: 'pause', paused: false });
    await raise(bo, 'turn', 'next');
    await sendAfter();
    expect(kinds(device)).toEqual(['deal', 'turn']);
  });
});

describe('at most once', () => {
  test('when a write is made again, before or after the post, or the device subscribes again', async () => {
    const { bo, device } = await dealt();
    await sendAfter();
    for (const turn of ['1', '1', '2', '1', '2']) {
      await raise(bo, 'turn', turn);
      await raise(bo, 'turn', turn);
      await sendAfter(HOUR);
      await subscribe(device, bo);
    }
    expect(kinds(device)).toEqual(['deal', 'turn', 'turn']);
  });

  test('when a move whose write landed, but was reported to have failed, is made again', async () => {
    const { ada, bo, device } = await lobby({}, undefined, 'golf6');
    await ada.start();
    const { save } = TableStore.prototype;
    let told;
    const spy = vi.spyOn(TableStore.prototype, 'save').mockImplementation(async function (...change) {
      await save.apply(this, change);
      if (told !== undefined || !change[2]?.length) return;
      await sendAfter(HOUR);
      told = device.posts.length;
      throw new Refusal('not-saved');
    });
    onTestFinished(() => spy.mockRestore());
    for (;;) {
      const mover = await nextToMove([ada, bo]);
      if (told !== undefined && mover === bo) break;
      await sendAfter(HOUR);
      await mover.move(mover.legalMoves()[0]).catch(({ code }) => expect(code).toBe('not-saved'));
    }
    await sendAfter(HOUR);
    logged = '';
    expect(spy.mock.calls.filter(([, , alerts]) => alerts?.length)).toHaveLength(2);
    expect([device.posts.length, kinds(device).at(-1)]).toEqual([told, 'turn']);
  });

  test('and not at all when the step is rolled back', async () => {
    const { bo, device } = await dealt();
    await sendAfter();
    const failing = database.sql.transaction().execute(async (transaction) => {
      await queueAlerts(transaction, bo.code, [{ tokenHash: hashToken(bo.token), kind: 'turn', key: '1' }]);
      throw new Error('not saved');
    });
    await expect(failing).rejects.toThrow('not saved');
    await sendAfter(HOUR);
    expect(kinds(device)).toEqual(['deal']);
  });

  test('among several senders, with more due than one takes at a time', async () => {
    const players = await server.lobby('skru', 6);
    const devices = [];
    for (const player of players) {
      await look(player, false);
      for (let count = 0; count < 3; count++) {
        devices.push(service.device(key));
        await subscribe(devices.at(-1), player);
      }
    }
    await players[0].start();
    await Promise.all([sender(), sender(), sender()].map((each) => each.flush()));
    expect(devices.map(kinds)).toEqual(devices.map(() => ['deal']));
  });

  test.for([
    ['cuts the connection', (response) => response.destroy()],
    ['never answers', () => {}, { postMs: 150 }],
    [
      'answers with endless headers',
      (response) => response.writeHead(503, { pad: 'x'.repeat(20_000) }).end(),
    ],
    ['answers with an endless body', (response) => response.writeHead(201).write('x')],
    [
      'redirects',
      (response) => response.writeHead(307, { location: other.device(key).subscription.endpoint }).end(),
    ],
    ...[201, 202, 400, 403, 413, 502, 504].map((status) => [`answers ${status}`, status]),
  ])('when the service %s, and the device stays subscribed', async ([, answer, timing]) => {
    const { device } = await dealt();
    device.answers.push(answer);
    await sendAfter(0, { timing, services: [service.host, other.host] });
    await sendAfter(2 * HOUR);
    expect(await rows()).toMatchObject([{ due_at: null }]);
    await expect.poll(() => kinds(device)).toEqual(['deal']);
  });
});

describe('when the service does not take a message', () => {
  test.for([404, 410])(
    '%i ends that device’s subscriptions at every table, and no others',
    async (status) => {
      const { device } = await dealt();
      await lobby({}, device);
      const kept = await lobby();
      device.answers.push(status);
      await sendAfter();
      expect(await rows()).toMatchObject([{ endpoint: kept.device.subscription.endpoint }]);
    },
  );

  test('it is tried again after longer and longer waits, with what is left of its TTL', async () => {
    const { device } = await dealt();
    device.answers.push(503, 500, 429);
    await sendAfter();
    for (const [tries, wait] of [5000, 10_000, 20_000].entries()) {
      await sendAfter(wait - 1);
      expect(device.posts).toHaveLength(tries + 1);
      await sendAfter(1);
    }
    await sendAfter(DAY);
    const [first, ...later] = device.posts.map(({ headers }) => Number(headers.ttl));
    expect(later.map((ttl) => first - ttl)).toEqual([5, 15, 35]);
  });

  test.for([
    ['seconds', () => '600'],
    ['a date', () => new Date(Date.now() + 600_999).toUTCString()],
  ])('Retry-After in %s holds back all of that device’s messages', async ([, header]) => {
    const { device } = await dealt();
    const second = await lobby({}, device);
    device.answers.push((response) => response.writeHead(429, { 'retry-after': header() }).end());
    await sendAfter();
    await second.ada.start();
    await sendAfter(599_000);
    expect(device.posts).toHaveLength(1);
    await sendAfter(2000);
    expect(device.posts).toHaveLength(3);
  });

  test('it is not tried again for someone who came to look during the post', async () => {
    const { bo, device } = await dealt();
    device.answers.push(async (response) => {
      await withdrawAlerts(database, bo.code, hashToken(bo.token));
      response.writeHead(503).end();
    });
    await sendAfter();
    await sendAfter(HOUR);
    expect(device.posts).toHaveLength(1);
  });

  test('because its certificate is not trusted, nothing reaches it until that is put right', async () => {
    const { device } = await dealt();
    const { ca } = globalAgent.options;
    globalAgent.options.ca = other.certificate;
    await sendAfter().finally(() => (globalAgent.options.ca = ca));
    expect(device.posts).toEqual([]);
    await sendAfter(PUSH_TIMING.retryMs);
    expect(kinds(device)).toEqual(['deal']);
  });

  test('a stop does not wait for its answer', async () => {
    const { device } = await dealt();
    device.answers.push(() => {});
    const running = sender({ timing: { pollMs: 1, postMs: HOUR, stopMs: 10 } });
    running.start();
    await expect.poll(() => device.posts).toHaveLength(1);
    await running.stop();
    expect(await rows()).toMatchObject([{ due_at: null }]);
  });
});

test('an idle sender makes one statement, and the outbox is read only through its indexes', async () => {
  let statements = 0;
  await sender({ database: watched(database, () => statements++) }).flush();
  expect(statements).toBe(1);
  const wheres = { due: 'due_at <= 1 order by due_at', place: "code = ''", device: "device = ''" };
  for (const [index, where] of Object.entries(wheres)) {
    const plan = await database.sql.transaction().execute(async (transaction) => {
      if (DATABASE_KIND === 'postgres') await sql`set local enable_seqscan = off`.execute(transaction);
      const explain = DATABASE_KIND === 'sqlite' ? 'explain query plan' : 'explain';
      return sql.raw(`${explain} select * from push_subscriptions where ${where}`).execute(transaction);
    });
    expect(JSON.stringify(plan.rows)).toContain(`push_by_${index}`);
  }
});
