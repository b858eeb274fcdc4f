import { beforeEach, describe, expect, test } from 'vitest';
import { locale } from '../../shared/words/locale.ts';
import { headToHead, placings, scoreTables, winsOverTime } from './figures.ts';
import { figure } from './formats.ts';
import { within } from './matches.ts';
import { league } from './testing/history.ts';

beforeEach(() => void (locale.value = 'en'));

const places = (matches) =>
  placings(matches).map(({ place, name, wins, played }) => `${place} ${name} ${wins}/${played}`);
const rivals = (matches, person) =>
  headToHead(matches, person).map(({ name, ahead, level, behind }) => `${name} ${ahead}-${level}-${behind}`);
const scores = (matches) =>
  scoreTables(matches).map(({ length, rows }) => [
    length,
    ...rows.map(({ name, average, best }) => `${name} ${average} ${best}`),
  ]);
const TEAMS = { game: 'skru', options: { teams: true } };

describe('places', () => {
  test('go by wins, then by fewer matches, and are shared', async () => {
    const matches = await league(
      'Ada 1*, Bo 1*, Ed 9',
      'Ada 5, Cy 2*, Ed 9',
      'Di 0*, Ed 3, Flo 4',
      'Ada 0*, Bo 3',
    );
    expect(places(matches)).toEqual([
      '1 Ada 2/3',
      '2 Cy 1/1',
      '2 Di 1/1',
      '4 Bo 1/2',
      '5 Ed 0/3',
      '5 Flo 0/1',
    ]);
  });

  test('are for a season, a game, both or neither', async () => {
    const matches = await league(
      'Ada 1*, Bo 2',
      ['Ada 1, Bo 0*', { season: 2 }],
      ['Ada 1, Cy 0*', { season: 2, game: 'skru' }],
    );
    expect(places(within(matches, {}))).toEqual(['1 Cy 1/1', '2 Bo 1/2', '3 Ada 1/3']);
    expect(places(within(matches, { season: 1 }))).toEqual(['1 Ada 1/1', '2 Bo 0/1']);
    expect(places(within(matches, { game: 'golf6' }))).toEqual(['1 Ada 1/2', '1 Bo 1/2']);
    expect(places(within(matches, { season: 2, game: 'skru' }))).toEqual(['1 Cy 1/1', '2 Ada 0/1']);
  });

  test('count bots by name', async () => {
    expect(places(await league('Ada 3, Pip 2*', 'Ada 3, Pip#2 2*'))).toEqual(['1 Pip 2/2', '2 Ada 0/2']);
  });

  test('keep two people of one name apart, by a number that nobody else has', async () => {
    const matches = await league('Ada 1*, Bo 2', 'Ada#2 3, Ada (2) 2*');
    expect(places(matches)).toEqual(['1 Ada 1/1', '1 Ada (2) 1/1', '3 Bo 0/1', '3 Ada (3) 0/1']);
  });
});

test('a stopped match counts for nothing', async () => {
  const matches = await league(['Ada 0, Bo 0', { stopped: true }]);
  expect(
    [places(matches), scores(matches), rivals(matches, 0), winsOverTime(matches, [0], 5)].flat(),
  ).toEqual([]);
});

describe('averages and bests', () => {
  test.each([
    ['golf4', 'Ada 2 -4', 'Bo 6.5 3'],
    ['skru', 'Ada 2 -4', 'Bo 6.5 3'],
    ['thwart', 'Bo 6.5 10', 'Ada 2 8'],
    ['routines', 'Bo 6.5 10', 'Ada 2 8'],
  ])('follow the way that %s is won', async (game, ...rows) => {
    const matches = await league(['Ada -4, Bo 10', { game }], ['Ada 8, Bo 3', { game }]);
    expect(scores(matches)[0].slice(1)).toEqual(rows);
  });

  test('compare only matches of one length, as it was played', async () => {
    const matches = await league(
      ['Ada 101, Bo 60*', { options: { playTo: 100 }, rounds: 7 }],
      ['Ada 5*, Bo 9', { options: { playTo: 100 }, rounds: 2 }],
      ['Ada 3*, Bo 5', { rounds: 2 }],
      ['Ada 7*, Bo 7*', { options: { holes: 2 }, rounds: 2 }],
      'Ada 40*, Bo 50',
      ['Ada 30*, Bo 60', { options: { jokers: true }, rounds: 9 }],
    );
    expect(scores(matches)).toEqual([
      ['2 holes', 'Ada 5 3', 'Bo 7 5'],
      ['9 holes', 'Ada 35 30', 'Bo 55 50'],
      ['Play until a total reaches 100', 'Bo 60 60', 'Ada 101 101'],
    ]);
  });

  test('keep a team’s scores apart from one player’s', async () => {
    const matches = await league(
      ['Ada 4*, Bo 9', { game: 'skru' }],
      ['Ada 20*, Bo 30, Cy 20*, Di 30', TEAMS],
    );
    expect(scores(matches).map(([length]) => length)).toEqual(['5 rounds · Teams of 2', '5 rounds']);
  });
});

describe('head-to-head', () => {
  test('counts who finished ahead, whoever won', async () => {
    const matches = await league('Ada 5, Bo 9, Cy 1*', 'Ada 5, Bo 5, Cy 1*', [
      'Ada 5, Bo 9*',
      { game: 'thwart' },
    ]);
    expect([rivals(matches, 0), rivals(matches, 2)]).toEqual([
      ['Bo 1-1-1', 'Cy 0-0-2'],
      ['Ada 2-0-0', 'Bo 2-0-0'],
    ]);
  });

  test('puts the winner of a tie-break ahead', async () => {
    expect(rivals(await league(['Ada 9, Bo 9*', { game: 'thwart' }]), 0)).toEqual(['Bo 0-0-1']);
  });

  test('leaves partners out', async () => {
    expect(rivals(await league(['Ada 2*, Bo 3, Cy 2*, Di 3', TEAMS]), 0)).toEqual(['Bo 1-0-0', 'Di 1-0-0']);
  });
});

test('wins over time begin with a person’s first match, and end with the last of all', async () => {
  const matches = await league('Ada 1*, Bo 2', 'Ada 1*, Bo 2', 'Ada 3, Cy 2*', 'Bo 1*, Cy 2', 'Ada 1*, Cy 2');
  const series = (most) => winsOverTime(matches, [0, 2], most).map(({ count, wins }) => `${count}: ${wins}`);
  expect(series(60)).toEqual(['1: 1,', '2: 2,', '3: 2,1', '4: 2,1', '5: 3,1']);
  expect(series(2)).toEqual(['3: 2,1', '5: 3,1']);
});

test('a match’s rules are its length and its house rules, in the language on show', async () => {
  const written = ['Ada 1*, Bo 2', { game: 'skru', options: { rounds: 3, thief: true } }];
  expect((await league(written))[0].rules.phrases).toEqual(['3 rounds', 'With the thief']);
  locale.value = 'ar';
  expect((await league(written))[0].rules.phrases.join()).not.toMatch(/[a-z]/);
});

test('a game that this client lacks still counts for wins', async () => {
  const matches = await league(['Ada 1*, Bo 2, Cy 3', { game: 'whist' }]);
  expect([places(matches)[0], scores(matches), rivals(matches, 1)]).toEqual([
    '1 Ada 1/1',
    [],
    ['Ada 0-0-1', 'Cy 0-1-0'],
  ]);
});

test('a figure has one decimal place, and no sign once it rounds to nothing', () => {
  expect([12.349, -0.04, -2.5, 1200].map(figure)).toEqual(['12.3', '0', '\u2066−2.5\u2069', '1,200']);
});
