import { expect, test } from 'vitest';
import { readRoute, routeIn } from './route.ts';

const SITE = 'https://cards.example/play/';
const KEY = 'aB3-dE6_gH9jK2mN5pQ8sw';
const LINKS = {
  't/01234567': { page: 'table', code: '01234567' },
  't/01234567#seat=aB-3': { page: 'table', code: '01234567', seat: 'aB-3' },
  [`#tables=${'c0ffee12'.repeat(4)}`]: { page: 'home', tables: 'c0ffee12'.repeat(4) },
  [`w/${KEY}`]: { page: 'watch', key: KEY },
  [`r/${KEY}`]: { page: 'replay', id: KEY },
  [`r/${KEY}#review=0`]: { page: 'replay', id: KEY, review: 0 },
  'practice/golf6/lesson': { page: 'lesson', game: 'golf6' },
  tv: { page: 'tv' },
  [`tv/w/${KEY}`]: { page: 'tv', key: KEY },
  'pair/KTRBXM': { page: 'pair', code: 'KTRBXM' },
  practice: { page: 'practice' },
  'practice/golf-sudden': { page: 'practice', slot: 'golf-sudden' },
};
const ENDINGS = ['', ')', '.', ').', '/', '%20', '%E2%80%8F', '\u200e', '،', '%', '%20at%208', '>', '*'];

test.for(ENDINGS)('a link that ends in %j opens its page, from the address bar or the code box', (ending) => {
  for (const [path, route] of Object.entries(LINKS)) {
    expect(readRoute(SITE + path + ending, SITE)).toEqual(route);
    expect(routeIn(`Come (\u200f${SITE}${path}${ending} now!`, SITE)).toEqual(route);
  }
  if (!/at/.test(ending)) expect(readRoute(SITE + ending, SITE)).toEqual({ page: 'home' });
});

test('the code box takes a link with no scheme, or with a capital at its start', () => {
  expect(routeIn(`Cards.example/play/w/${KEY}`, SITE)).toEqual({ page: 'watch', key: KEY });
});

test('a code in a link may be spaced, or in Arabic digits', () => {
  for (const code of ['0123%204567', '٠١٢٣٤٥٦٧'])
    expect(readRoute(`${SITE}t/${code}`, SITE)).toEqual(LINKS['t/01234567']);
});

test('a message with the site and a code leads to the table', () => {
  expect(routeIn(`Open ${SITE} and type 0123 4567.`, SITE)).toEqual(LINKS['t/01234567']);
});

test('what is no page, or another site’s, leads nowhere', () => {
  expect(readRoute(`${SITE}t/`, SITE)).toBeUndefined();
  expect(readRoute(`${SITE}practices`, SITE)).toBeUndefined();
  expect(readRoute(`${SITE}tables`, SITE)).toBeUndefined();
  expect(routeIn(`https://other.example/w/${KEY}`, SITE)).toBeUndefined();
  expect(routeIn(`${SITE}t/0123`, SITE)).toBeUndefined();
});
