import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readLanguages } from './read.ts';
import { typeOf } from './types.ts';

const ENGLISH = {
  hello: 'Hello',
  log: { won: '{names, list} won.', holds: '{name} holds {count, plural, one {# card} other {# cards}}.' },
};
const ARABIC = { hello: 'أهلًا', log: { won: 'فاز {names, list}.', holds: 'مع {name}: {count}.' } };
const FILES = {
  'en/language.json': { name: 'English', dir: 'ltr', comma: ', ' },
  'en/table/play.json': ENGLISH,
  'ar/language.json': { name: 'العربية', dir: 'rtl', comma: '، ' },
  'ar/table/play.json': ARABIC,
};

function read(changes) {
  const root = mkdtempSync(join(tmpdir(), 'facedown-messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, content] of Object.entries({ ...FILES, ...changes })) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return readLanguages(root);
}

const withLog = (log) => ({ 'ar/table/play.json': { ...ARABIC, log: { ...ARABIC.log, ...log } } });

test('every language of the app is whole and valid', () => {
  expect(readLanguages().map(({ tag }) => tag)).toEqual(expect.arrayContaining(['en', 'ar']));
});

test.each([
  [{ won: undefined }, 'log.won: this is missing'],
  [{ lost: 'خسر' }, 'log.lost: English has no such key'],
  [{ won: ' ' }, 'log.won: the message is empty'],
  [{ won: ['فاز'] }, 'log.won: this must be text'],
  [{ won: 'فاز {names, list' }, 'log.won: '],
  [{ won: 'فاز.' }, 'log.won: {names} is left out'],
  [{ won: 'فاز {names}.' }, 'log.won: write {names, list}'],
  [{ won: 'فاز {names, lst}.' }, 'log.won: "lst" is no format'],
  [{ holds: '{name, list}' }, 'log.holds: {name} is not a list'],
  [{ holds: '{nom} {count}' }, 'log.holds: {nom} is not an argument'],
  [{ holds: '{name} {count, plural, one {أ} other {ب}}' }, 'log.holds: the plural of {count} lacks two, few'],
  [{ holds: '{name} {count, plural, =1 {أ}}' }, 'log.holds: the plural of {count} lacks other'],
  [{ holds: '{name} {count, plural, some {أ} other {ب}}' }, 'log.holds: The plural case some is not valid'],
])('a faulty message is reported by file and key: %j', (log, fault) => {
  expect(() => read(withLog(log))).toThrow(`messages/ar/table/play.json: ${fault}`);
});

test.each([
  [{ 'ar/table/play.json': undefined }, 'messages/ar/table/play.json: this file is missing'],
  [{ 'ar/extra.json': {} }, 'messages/ar/extra.json: English has no such file'],
  [{ 'ar/table/play.json': '{ "hello": }' }, 'messages/ar/table/play.json: '],
  [{ 'en/play.json': {} }, 'messages/en/table/play.json: play.json has the same name'],
  [{ 'ar/language.json': { name: 'العربية', dir: 'left' } }, 'messages/ar/language.json: dir'],
  [{ 'ar_EG/language.json': { name: 'مصري' } }, 'messages/ar_EG: name the folder by a BCP 47 tag'],
])('a faulty file is reported by name: %j', (changes, fault) => {
  expect(() => read(changes)).toThrow(fault);
});

test.each(['=1 {أ} two {ب} few {ج}', '=0 {أ}'])(
  'a plural may have exact cases in place of forms: %s',
  (cases) => {
    expect(read(withLog({ holds: `{name} {count, plural, ${cases} other {#}}` }))).toHaveLength(2);
  },
);

test('a regional language takes what it lacks from its parent', () => {
  const won = 'كسب {names, list}.';
  const languages = read({
    'ar-EG/language.json': `\ufeff{ "name": "مصري" }`,
    'ar-EG/table/play.json': { log: { won } },
  });
  expect(languages.at(-1)).toEqual({
    tag: 'ar-EG',
    name: 'مصري',
    dir: 'rtl',
    comma: '، ',
    areas: { 'table/play': { ...ARABIC, log: { ...ARABIC.log, won } } },
  });
});

test.each([
  ['Hello', 'string'],
  [ENGLISH.log.won, '(values: { names: readonly string[] }) => string'],
  [ENGLISH.log.holds, '(values: { name: string | number; count: number }) => string'],
  [
    '{yours, select, true {Your} other {{owner}’s}}',
    '(values: { yours: boolean; owner: string | number | undefined }) => string',
  ],
])('the type of %s comes from its arguments', (message, type) => {
  expect(typeOf(message)).toBe(type);
});
