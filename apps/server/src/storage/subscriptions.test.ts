import { createECDH } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Vapid } from '../push/vapid.ts';
import { emptyPlace, testDatabase } from '../testing/database.ts';
import {
  database,
  key,
  kinds,
  lobby,
  other,
  rows,
  sendAfter,
  server,
  service,
  startPushServer,
  subscribe,
  unsubscribe,
} from '../testing/push.ts';
import { decrypt } from '../testing/push-service.ts';
import { DEVICES_A_PLACE } from './subscriptions.ts';

startPushServer();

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
