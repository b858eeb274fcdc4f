import { TRANSFER } from '@facedown/client/routes';
import { expect, test } from 'vitest';
import { people } from '../../shared/stored/people.ts';
import { places } from '../../shared/stored/places.ts';
import { stubStorage } from '../../shared/testing/browserStorage.ts';
import { newSecret, seal, unseal } from './payload.ts';
import { adopt, mergePeople } from './transfer.ts';

const SEAT = {
  code: '01234567',
  token: 'aB3-dE6_gH9jK2mN5pQ8sw',
  game: 'routines',
  chatRead: 4000,
  isPutAway: true,
};
const OWN = { code: SEAT.code, token: 'own', member: 1, name: 'Ada', game: 'golf6', company: [], person: '' };
const secret = newSecret();

test('a link carries 3,000 tables, and its ciphertext opens only whole and with its own secret', () => {
  const sent = [{ name: 'عائشة 🃏', places: Array(3000).fill(SEAT) }];
  const data = seal(secret, sent);
  expect(data.length).toBeLessThanOrEqual(TRANSFER.characters);
  expect(atob(data)).not.toContain(SEAT.token);
  expect(unseal(secret, data)).toEqual(sent);
  for (const [key, text] of [
    [newSecret(), data],
    [secret, data.slice(0, -8)],
    [secret, '!'],
    [secret, ''],
  ])
    expect(() => unseal(key, text)).toThrow(expect.objectContaining({ code: 'transfer-damaged' }));
});

test('of a forged link, only what has the shape of a place is let through', () => {
  const odd = { ...SEAT, game: { length: 1 }, chatRead: -1, isPutAway: 'yes' };
  const bad = [{ code: '../inbox' }, { code: 12345678 }, { token: '' }, { token: 'a;b' }].map((fault) => ({
    ...SEAT,
    ...fault,
  }));
  expect(unseal(secret, seal(secret, [{ name: 7, places: [...bad, odd] }]))).toEqual([
    { name: '', places: [{ code: SEAT.code, token: SEAT.token, game: '' }] },
  ]);
  expect(() => unseal(secret, seal(secret, [{ name: 'Eve', places: bad }]))).toThrow('transfer-damaged');
});

test('what arrives is added once, and changes no place that was here', () => {
  stubStorage({ name: 'Ada', places: [OWN] });
  const carried = [{ name: ' ADA', places: [SEAT, { ...SEAT, token: 'own' }] }];
  for (let time = 0; time < 2; time++) expect(adopt(carried)).toEqual({ tables: 1, isStored: true });
  expect(places()).toEqual([OWN, { ...SEAT, company: [], person: '' }]);
});

test('two people stay two, even with one name', () => {
  stubStorage();
  const carried = ['one', 'two'].map((token) => ({ name: 'Sam', places: [{ ...SEAT, token }] }));
  for (let time = 0; time < 2; time++) adopt(carried);
  expect(people().map(({ name }) => name)).toEqual(['Sam', 'Sam']);
  expect(new Set(places().map(({ person }) => person)).size).toBe(2);
});

test('tables under another name are another person’s, until they say that they are the same', () => {
  stubStorage({ name: 'Ada', places: [OWN] });
  const { doubt } = adopt([{ name: 'Ada L', places: [SEAT] }]);
  expect(people()).toEqual([doubt.here, doubt.came]);
  mergePeople(doubt.came.id, doubt.here.id);
  expect([people(), places().length]).toEqual([[{ id: '', name: 'Ada' }], 2]);
});
