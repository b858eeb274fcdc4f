// The readers of what people type or paste.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { pick } from '@facedown/engine';
import { matchLanguage, readCode, readScreenCode, TABLE_LIMITS } from '@facedown/protocol';
import { readEnvText } from '../../../apps/server/src/config/env-file.ts';
import { decodeEnv } from '../../../apps/server/src/config/env-lines.ts';
import { readSettings, SETTINGS } from '../../../apps/server/src/settings.ts';
import { fileName, toCsv } from '../../../apps/web/src/features/league/csv.ts';
import { addressOf, readRoute, routeIn } from '../../../apps/web/src/shared/browser/route.ts';
import { tidyName } from '../../../apps/web/src/shared/stored/ruleSets.ts';
import { isCallLink, readCallLink } from '../../../packages/table/src/call-link.ts';
import { isTaken, readName } from '../../../packages/table/src/names.ts';
import { readChat } from '../../../packages/table/src/text.ts';
import { mistype, mutate, mutateBytes } from './mutate.ts';
import { outcomeOf, type Target } from './target.ts';

const ROOT = new URL('../../../', import.meta.url);
const SITE = 'https://cards.example/cards/';
const PASTED = [
  't/12345678#seat=abc-DEF',
  'w/abc_DEF',
  'r/abc#review=2',
  'tv/w/abc',
  'pair/KTRBXM',
  'practice/skru/lesson',
  'practice/daily',
  '#rules=eyJhIjoxfQ',
  `#tables=${'a'.repeat(32)}`,
].flatMap((path) => [SITE + path, `Come and play (${SITE.slice('https://'.length)}${path}).`]);
const CODES = ['1234 5678', '١٢٣٤-٥٦٧٨', 'The code is 1234.5678, at 20:30', 'ktr bxm', '输入ＫＴＲ－ＢＸＭ'];

/** A code or a link leads nowhere, or to a page of this site whose own address leads there too. */
export const links: Target = (rng) =>
  outcomeOf(mistype(pick(rng.int(3) === 0 ? CODES : PASTED, rng), rng), (text) => {
    assert.match(readCode(text) ?? '00000000', /^\d{8}$/);
    assert.match(readScreenCode(text) ?? 'BBBBBB', /^[B-Z]{6}$/);
    const route = routeIn(text, SITE);
    if (!route) return readScreenCode(text) ? 'screen' : 'nowhere';
    const address = addressOf(route, SITE);
    assert.ok(address.startsWith(SITE), address);
    assert.equal(readRoute(address, SITE)?.page, route.page);
    return route.page;
  });

const CALLS = [
  'https://call.example/j/123?pwd=a.b#x',
  'call.example/abc-defg-hij',
  'Join [the call](https://مثال.example:8443/a_(b)), or see <http://help.example>.',
];

/** Whatever is taken is an https address without a password, which a stored table may hold. */
export const callLinks: Target = (rng) =>
  outcomeOf(mistype(pick(CALLS, rng), rng), (text) => {
    const link = readCallLink(text);
    assert.ok(isCallLink(link), link);
    const { protocol, username, password } = new URL(link);
    assert.deepEqual([protocol, username, password], ['https:', '', '']);
    return 'read';
  });

const NAMES = ['Ada', 'Аdа 2', 'می‌خواهم', '👨‍👩‍👧‍👦 Zoë', 'Twenty letters in it', '=1+2', 'a;-b', 'May 2'];

/** A name is short and like no other, and in a spreadsheet it is neither a formula nor a path. */
export const names: Target = (rng) =>
  outcomeOf(mistype(pick(NAMES, rng), rng), (text) => {
    const name = readName(text, NAMES);
    assert.ok(!isTaken(name, NAMES), name);
    assert.ok([...new Intl.Segmenter().segment(name)].length <= TABLE_LIMITS.nameLength, name);
    assert.doesNotMatch(name, /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
    assert.doesNotMatch(toCsv([[name]], pick(['en', 'de'], rng)), /(^\ufeff|;)["\s]*[=+\-@]/);
    assert.match(fileName(name, 'matches', new Date()), /^[\p{L}\p{M}\p{N}-]+\.csv$/u);
    return 'read';
  });

const LINES = [
  'Good game! 👨‍👩‍👧‍👦',
  ' two\r\nlines\t',
  'كارت عقاب\u202e!',
  'Z\u0301\u0302\u0303\u0304',
  'ab '.repeat(66),
];

/** A line of chat, or a rule set's name, is one line that cannot turn the text around it. Titles are read as chat is. */
export const lines: Target = (rng) =>
  outcomeOf(mistype(pick(LINES, rng), rng), (text) => {
    const line = pick([readChat, tidyName], rng)(text);
    assert.doesNotMatch(line, /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]|^\s|\s$/u);
    assert.ok([...new Intl.Segmenter().segment(line)].length <= TABLE_LIMITS.chatLength, line);
    return line ? 'read' : 'empty';
  });

const OFFERED = readdirSync(new URL('apps/web/messages/', ROOT), { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? [entry.name] : [],
);
const ASKED = ['zh-Hant-TW', 'ar-EG-u-nu-latn', 'pt', 'de-CH-1996', 'es-419', 'i-klingon', 'und', '*'];

/** Any list of languages gets one that is offered. */
export const languages: Target = (rng) =>
  outcomeOf([mutate(pick(ASKED, rng), rng), mistype(pick(ASKED, rng), rng)], (asked) => {
    const language = matchLanguage(asked, OFFERED);
    assert.ok(OFFERED.includes(language), language);
    return language;
  });

const PASSWORD = 'hunter2hunter2';
const ENV_LINES = [
  ...(readFileSync(new URL('.env.example', ROOT), 'utf8').match(/(?<=^#)[A-Z]\w+=.*/gm) ?? []),
  `export CREATE_PASSWORD="${PASSWORD}" # ours`,
  `$env:METRICS_TOKEN = ‘${PASSWORD}’;`,
  `set "DATABASE_URL=postgres://ada:${PASSWORD}@[::1]:5432/cards?sslmode=require"`,
  'KEEP_DAYS: 6 weeks',
  'TRUST_PROXY=loopback, 10.0.0.0/8, fd00::/8',
  'PUSH_SERVICES=[push.example:8443, "*.push.example"]',
];
for (const { name } of Object.values(SETTINGS))
  assert.ok(
    ENV_LINES.some((line) => line.startsWith(`${name}=`)),
    `Add ${name} to .env.example, which has the fuzzer's seeds.`,
  );

/** A `.env` has faults, which repeat no password, or else gives settings. They are only read, and never used. */
export const envFiles: Target = (rng) => {
  const typed = [mistype(pick(ENV_LINES, rng), rng), pick(ENV_LINES, rng)];
  const bytes = Buffer.from(`\ufeff${typed.join('\r\n')}`, pick(['utf8', 'utf16le'] as const, rng));
  return outcomeOf(decodeEnv(rng.int(6) === 0 ? mutateBytes(bytes, rng) : bytes), (text) => {
    const { values, faults, warnings } = readEnvText(text);
    assert.ok(!JSON.stringify([faults, warnings]).includes(PASSWORD), [...faults, ...warnings].join());
    if (faults.length > 0) return 'fault';
    // This is the one rule that no single line can break.
    const cluster = { DATABASE_URL: 'postgres://localhost/cards', NODE_URL: SITE };
    readSettings(values.REDIS_URL ? { ...values, ...cluster } : values);
    return warnings.length > 0 ? 'warning' : 'read';
  });
};
