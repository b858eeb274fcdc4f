import { allSeats, pick, seededRng } from '@facedown/engine';
import { CONTRACTS, readContractList, readListLines } from '@facedown/games/thwart';
import { afterEach, describe, expect, test } from 'vitest';
import { LANGUAGES, LOADED } from '../../../shared/testing/languages.ts';
import { locale, spoken } from '../../../shared/words/locale.ts';
import { contractLine } from '../phrases.ts';
import { lastingLine } from './status.ts';
import { inWords, unchangedText } from './stored.ts';

afterEach(() => void (locale.value = 'en'));

const RANKS = 'A 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const SUITS = ['S', 'H', 'D', 'C'];
const sizes = (least) => allSeats(14).slice(least);
const named = (kind, least, names) =>
  sizes(least).flatMap((size) => [`${kind}${size}`, ...names.map((name) => `${kind}${size}:${name}`)]);
const GROUPS = [
  ...named('set', 2, RANKS),
  ...named('run', 3, [...SUITS, 'mixed']),
  ...named('suit', 2, SUITS),
  ...RANKS.flatMap((rank) => SUITS.map((suit) => `card:${rank}${suit}`)),
];

const meaningOf = (text) => [...readListLines(text)].map(({ contract, cause }) => contract ?? cause)[0];
const isPlayable = (contract) => meaningOf(contract) === contract;

// The editor reads English and Arabic.
const READ = LOADED.filter((tag) => ['en', 'ar', 'ar-EG'].includes(tag));

describe.each(READ)('the table’s own words in %s', (tag) => {
  test('are read back, for every group alone and repeated, the standard deck, and random contracts', () => {
    locale.value = tag;
    const rng = seededRng('contracts');
    const repeated = [1, 2, 3].flatMap((times) =>
      GROUPS.map((group) => Array(times).fill(group).join(' + ')),
    );
    const mixed = allSeats(600).map(() => [pick(GROUPS, rng), pick(GROUPS, rng)].join(' + '));
    const contracts = [...CONTRACTS, ...repeated, ...mixed].filter(isPlayable);
    expect(contracts.length).toBeGreaterThan(700);
    expect(contracts.map((contract) => meaningOf(contractLine(contract)))).toEqual(contracts);
  });

  test('give advice that can be typed as it stands', () => {
    locale.value = tag;
    const { faults, placeholder } = spoken('thwartDeck');
    const quoted = Object.values(faults)
      .join(' ')
      .match(/[“«][^”»]{4,}/g);
    const examples = [...quoted.map((text) => text.slice(1)), placeholder.split('\n')[1]];
    expect(examples.length).toBeGreaterThan(15);
    expect(examples.filter((text) => !isPlayable(meaningOf(text)))).toEqual([]);
  });
});

test.each(LOADED.filter((tag) => !READ.includes(tag)))(
  'the advice in %s is notation that can be typed',
  (tag) => {
    locale.value = tag;
    const { faults, placeholder, unknownWord } = spoken('thwartDeck');
    const advice = [...Object.values(faults), unknownWord({ word: '' })].join(' ');
    const quoted = advice
      .match(/(?<=[“„«])[^“”„«»]*\d[^“”„«»]*(?=[“”»])/g)
      .filter((text) => /set|run|suit|card/.test(text));
    const examples = [...quoted.map((text) => text.trim()), placeholder.split('\n')[1]];
    expect(examples.length).toBeGreaterThan(15);
    expect(examples.filter((text) => !isPlayable(meaningOf(text)))).toEqual([]);
  },
);

test.each(LANGUAGES)('a list shown in %s is saved again as the same list', (tag) => {
  locale.value = tag;
  const list = [...CONTRACTS, 'set3 + run4 + set3'];
  expect(readContractList(inWords(list.join('\n')))).toEqual(list);
});

test('the editor opens with the deck as it was typed, unless the table has another', () => {
  const kept = 'Ours:\n1. three kings\n2. 7 hearts';
  expect(unchangedText('', kept)).toBe(kept);
  expect(unchangedText('set3:K\nsuit7:H', kept)).toBe(kept);
  expect(unchangedText('set3\nrun4', kept)).toBe('a set of 3\na run of 4');
});

test.each([
  [3, false, 'Add 1 more: each of the 4 players needs a contract.'],
  [27, false, '27 contracts may run out after 6 of the 7 hands, with 4 players.'],
  [27, true, '27 contracts may run out after 6 of the 7 hands, with 4 players. Then they are reused.'],
  [28, true, '28 contracts: enough for all 7 hands with 4 players.'],
])('%i contracts, with reuseContracts %s, say how long they last', (count, reuseContracts, line) => {
  expect(lastingLine(count, 4, { hands: 7, reuseContracts })).toBe(line);
});
