import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runnerImport } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { outgrowsFont } from '../../src/shared/words/typeface.ts';
import { messages } from './plugin.ts';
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

function write(changes) {
  const root = mkdtempSync(join(tmpdir(), 'facedown-messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, content] of Object.entries({ ...FILES, ...changes })) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return root;
}

const read = (changes) => readLanguages(write(changes));

const withLog = (log) => ({ 'ar/table/play.json': { ...ARABIC, log: { ...ARABIC.log, ...log } } });

const OFFERED = readLanguages();

test('every language of the app is whole and valid', () => {
  expect(OFFERED.map(({ tag }) => tag)).toEqual(expect.arrayContaining(['en', 'ar']));
  expect(OFFERED.flatMap(({ gaps }) => gaps)).toEqual([]);
});

test('a line that conjugates for the reader selects on its own file’s word for “You”', () => {
  const stale = OFFERED.flatMap(({ tag, areas }) =>
    Object.entries(areas).flatMap(([path, tree]) =>
      [...JSON.stringify(tree).matchAll(/\{who, select, ([^ {]+)/g)]
        .filter(([, word]) => tree.you && word !== tree.you)
        .map(([, word]) => `${tag}/${path}: ${word}`),
    ),
  );
  expect(stale).toEqual([]);
});

test('a language that is set in the font has all its letters there', () => {
  const lacking = OFFERED.flatMap(({ tag, name, areas }) =>
    outgrowsFont(name)
      ? []
      : [...new Set(JSON.stringify(areas))].filter(outgrowsFont).map((letter) => `${tag}: ${letter}`),
  );
  expect(lacking).toEqual([]);
});

test.each([
  [withLog({ won: undefined }), 'table/play.json: log.won: this is missing.'],
  [withLog({ lost: 'خسر' }), 'table/play.json: log.lost: English has no such key.'],
  [{ 'ar/table/play.json': undefined }, 'table/play.json: this file is missing.'],
  [{ 'ar/extra.json': {} }, 'extra.json: English has no such file.'],
])('a missing or spare message is listed, and stops nothing: %j', (changes, gap) => {
  const [english, arabic] = read({ ...changes, 'ar/glossary.md': '# Glossary' });
  expect(arabic.gaps).toEqual([`messages/ar/${gap}`]);
  expect(Object.keys(arabic.areas)).toEqual(['table/play']);
  expect(Object.keys(arabic.areas['table/play'].log)).toEqual(Object.keys(english.areas['table/play'].log));
});

test('a page has a missing message from the parent, or else in English, with English plurals and lists', async () => {
  const root = write({
    'ar/table/play.json': { hello: ARABIC.hello },
    'ar-EG/language.json': { name: 'مصري' },
    'zh/language.json': { name: '中文', dir: 'ltr', comma: '、' },
    'zh/table/play.json': { log: { won: '{names, list}赢了。' } },
  });
  const load = async (tag) => {
    const config = { configFile: false, plugins: [messages(root)] };
    return (await runnerImport(`virtual:messages/${tag}.table.js`, config)).module.default.play;
  };
  const [egyptian, chinese] = [await load('ar-EG'), await load('zh')];
  const names = ['Ada', 'Bo'];
  expect([egyptian.hello, egyptian.log.won({ names })]).toEqual([ARABIC.hello, 'Ada and Bo won.']);
  expect([chinese.hello, chinese.log.won({ names })]).toEqual(['Hello', 'Ada和Bo赢了。']);
  expect(chinese.log.holds({ name: 'Ada', count: 1 })).toBe('Ada holds 1 card.');
});

test.each([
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
  expect(languages.at(-1)).toMatchObject({
    gaps: [],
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
