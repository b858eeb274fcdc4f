import {
  confirmTransfer,
  offerTransfer,
  takeTransfer,
  TRANSFER,
  transferStatus,
} from '@facedown/client/routes';
import { hashText } from '@facedown/engine';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { emptyPlace, testDatabase, testServer } from '../testing/database.ts';
import { Transfers } from './transfers.ts';

const [ID, PHONE, THIEF] = ['id', 'phone', 'thief'].map(hashText);
const ENDED = { code: 'transfer-ended' };

test('a transfer outlasts a restart, goes to one device however often that asks, and is then erased', async () => {
  const server = await testServer();
  const { url } = server;
  await offerTransfer(url, ID, 'c2VhbGVk');
  await offerTransfer(url, ID, 'b3RoZXI=');
  await server.restart();
  await expect(confirmTransfer(url, ID, THIEF)).rejects.toMatchObject(ENDED);
  expect(await transferStatus(url, ID)).toBe('waiting');

  expect(await takeTransfer(url, ID, PHONE)).toBe('c2VhbGVk');
  await expect(takeTransfer(url, ID, THIEF)).rejects.toMatchObject(ENDED);
  await expect(confirmTransfer(url, ID, THIEF)).rejects.toMatchObject(ENDED);
  expect(await takeTransfer(url, ID, PHONE)).toBe('c2VhbGVk');
  expect(await transferStatus(url, ID)).toBe('taken');

  for (let time = 0; time < 2; time++) await confirmTransfer(url, ID, PHONE);
  await offerTransfer(url, ID, 'b3RoZXI=');
  expect(await transferStatus(url, ID)).toBe('received');
  await expect(takeTransfer(url, ID, PHONE)).rejects.toMatchObject(ENDED);
  const stored = JSON.stringify(
    await server.running.database.sql.selectFrom('transfers').selectAll().execute(),
  );
  expect(stored).not.toMatch(new RegExp(`c2VhbGVk|${ID}|${PHONE}`));
});

test('of many devices that ask two servers at once, one gets it', async () => {
  const place = await emptyPlace();
  const stores = [await testDatabase(place), await testDatabase(place)].map(
    (each) => new Transfers(each, () => 0),
  );
  await stores[0].add(ID, 'data');
  const tries = await Promise.allSettled(
    Array.from({ length: 8 }, (_, n) => stores[n % 2].take(ID, `device ${n}`)),
  );
  expect(tries.map((each) => each.value ?? each.reason.code).toSorted()).toEqual([
    'data',
    ...Array(7).fill(ENDED.code),
  ]);
});

test.for([1, -1])('it ends on time and is deleted, when the clock moves by %i', async (way) => {
  const database = await testDatabase();
  let now = 1_800_000_000_000;
  const transfers = new Transfers(database, () => now);
  for (let count = 0; count < 20; count++) await transfers.add(`id ${count}`, 'data');
  now += way * (TRANSFER.lifeMs - 1);
  await transfers.deleteExpired();
  expect(await transfers.status('id 0')).toBe('waiting');
  now += way;
  expect(await transfers.status('id 0')).toBe('ended');
  await expect(transfers.take('id 0', PHONE)).rejects.toMatchObject(ENDED);
  await transfers.deleteExpired();
  expect(await database.sql.selectFrom('transfers').select('id').execute()).toEqual([]);
});

test.for([
  ['rows', LIMITS.storedTransfers - 1, 0],
  ['bytes', 1, LIMITS.storedTransferBytes - 'data'.length],
])('storage is bounded in %s, until older transfers end', async ([, length, size]) => {
  const database = await testDatabase();
  let now = 0;
  const transfers = new Transfers(database, () => now);
  const rows = Array.from({ length }, (_, id) => ({ id: String(id), made_at: 0, size, claim: '', data: '' }));
  await database.sql.insertInto('transfers').values(rows).execute();
  await transfers.add('last', 'data');
  await expect(transfers.add(ID, 'data')).rejects.toMatchObject({ code: 'too-many-transfers' });
  now += TRANSFER.lifeMs;
  await transfers.add(ID, 'data');
  expect(await transfers.status(ID)).toBe('waiting');
});

test('an offer must be Base64 of a bounded length, and an address may make only so many', async () => {
  const { url } = await testServer({ RATE_LIMITS: 'on' });
  const longest = 'A'.repeat(TRANSFER.characters);
  const bad = [
    [ID, ''],
    [ID, 'a\0b'],
    [ID, `${longest}A`],
    ['short', 'AAAA'],
  ];
  for (const [id, data] of bad)
    await expect(offerTransfer(url, id, data)).rejects.toMatchObject({ code: 'bad-request' });
  await expect(offerTransfer(url, ID, longest + longest)).rejects.toMatchObject({ code: 'too-large' });
  for (let made = bad.length + 1; made < LIMITS.transfers.points; made++)
    await offerTransfer(url, ID, longest);
  await expect(offerTransfer(url, ID, 'AAAA')).rejects.toMatchObject({ code: 'too-many-transfers' });
  expect(await takeTransfer(url, ID, PHONE)).toHaveLength(TRANSFER.characters);
});
