import { beforeEach, expect, test } from 'vitest';
import { readRoute, routeIn, addressOf } from '../browser/route.ts';
import {
  decodeRuleSet,
  encodeRuleSet,
  forgetRuleSet,
  keepRuleSet,
  MOST_RULE_SETS,
  ruleSets,
  tidyName,
  underFreeName,
} from './ruleSets.ts';
import { keep, recall } from './storage.ts';

const SITE = 'https://example.com/cards/';
const ours = { name: 'Ours', game: 'golf6', options: { holes: 3 } };
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

beforeEach(() => keep('ruleSets', []));

test('a rule set of the same name and game is replaced, whatever its case', () => {
  const [other, newer] = [
    { ...ours, game: 'golf9' },
    { ...ours, name: 'OURS', options: { holes: 4 } },
  ];
  for (const set of [ours, other, newer]) keepRuleSet(set);
  expect(ruleSets()).toEqual([other, newer]);
  forgetRuleSet(ours);
  expect(ruleSets()).toEqual([other]);
});

test('one that was sent replaces none, and is kept once', () => {
  const sent = { ...ours, options: { holes: 5 } };
  for (const set of [ours, sent, sent]) keepRuleSet(underFreeName(set));
  expect(ruleSets()).toEqual([ours, { ...sent, name: 'Ours 2' }]);
});

test('a full device refuses another, and loses none', () => {
  for (let count = 0; count < MOST_RULE_SETS; count++) keepRuleSet({ ...ours, name: `No. ${count}` });
  expect(keepRuleSet(ours)).toBe(false);
  expect(keepRuleSet({ ...ours, name: 'No. 0' })).toBe(true);
  expect(ruleSets()).toHaveLength(MOST_RULE_SETS);
});

test('what cannot be read as a rule set is left in storage', () => {
  keep('ruleSets', [null, { name: 'Later', game: 'golf6', options: { nested: {} } }]);
  keepRuleSet(ours);
  expect(ruleSets()).toEqual([ours]);
  expect(recall('ruleSets')).toHaveLength(3);
});

test.each([
  ['  Our\t rules\n', 'Our rules'],
  ['\u202eOurs', 'Ours'],
  ['می\u200cخواهم 👨\u200d👩\u200d👧', 'می\u200cخواهم 👨\u200d👩\u200d👧'],
  ['\u200d\u3164 ', ''],
  ['🂡'.repeat(99), '🂡'.repeat(40)],
])('the name %j is kept as %j', (typed, name) => expect(tidyName(typed)).toBe(name));

test('a link carries any text, and survives what a message puts around it', () => {
  const set = { name: 'قواعد #1 & "co"', game: 'thwart', options: { contracts: 'set3:K + run4\n???>>>' } };
  const link = addressOf({ page: 'home', rules: encodeRuleSet(set) }, SITE);
  const routes = [
    readRoute(`${link}).`, SITE),
    routeIn(`Try (${link.replace('https://', '')}) tonight`, SITE),
  ];
  expect(routes.map(({ rules }) => decodeRuleSet(rules))).toEqual([set, set]);
});

test('a link that is cut short anywhere, or holds anything else, gives no rule set', () => {
  const text = encodeRuleSet(ours);
  const cut = Array.from(text, (_, length) => text.slice(0, length));
  const others = [null, 3, [], { ...ours, name: ' ' }, { ...ours, options: [] }, { ...ours, options: null }];
  expect([...cut, ...others.map(encoded)].filter(decodeRuleSet)).toEqual([]);
});
