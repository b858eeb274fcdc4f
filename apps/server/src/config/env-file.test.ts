import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSettings, SETTINGS } from '../settings.ts';
import { COMPOSE_NAMES, readEnvFile, readEnvText } from './env-file.ts';

function readSaved(bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'facedown-env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '.env'), bytes);
  return readEnvFile({ FACEDOWN_ENV_FILE: join(folder, '.env') });
}

const TEXT = 'CREATE_PASSWORD=café سر\r\n\r\n# A comment\r\nPORT=80\r\n';

test.for([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['lone carriage returns', Buffer.from(TEXT.replaceAll('\n', ''))],
  [
    'UTF-8 to which PowerShell added a line',
    Buffer.concat([Buffer.from('CREATE_PASSWORD=café سر\n'), Buffer.from('PORT=80\r\n', 'utf16le')]),
  ],
])('a file in %s is read', ([, bytes]) => {
  const values = { CREATE_PASSWORD: 'café سر', PORT: '80' };
  expect(readSaved(bytes)).toMatchObject({ values, faults: [], warnings: [] });
});

test('a password in another encoding is refused, and a comment in one does no harm', () => {
  expect(readSaved(Buffer.from('# café\nCREATE_PASSWORD=café', 'latin1')).faults).toEqual([
    expect.stringMatching(/\.env, line 2: .* Save the file as UTF-8/),
  ]);
});

test('a named file must be there, and off reads none', () => {
  const missing = join(tmpdir(), 'facedown-none', '.env');
  expect(readEnvFile({ FACEDOWN_ENV_FILE: missing }).faults[0]).toContain(`Cannot read ${missing}`);
  expect(readEnvFile({ FACEDOWN_ENV_FILE: 'off' })).toEqual({ values: {}, faults: [], warnings: [] });
});

test.for([
  ['CREATE_PASSWORD=a#b', 'a#b'],
  ['CREATE_PASSWORD=#ab', '#ab'],
  ['CREATE_PASSWORD=ab # for friends', 'ab'],
  ['CREATE_PASSWORD= # none yet', ''],
  ['CREATE_PASSWORD="a #b" # for "friends"', 'a #b'],
  ["CREATE_PASSWORD='pa$$word ${HOME}'", 'pa$$word ${HOME}'],
  ['CREATE_PASSWORD=100$', '100$'],
  ["CREATE_PASSWORD=it's=ours==", "it's=ours=="],
  ['CREATE_PASSWORD="say \\"hi\\""', 'say "hi"'],
  ['CREATE_PASSWORD="C:\\new\\"', 'C:\\new\\'],
  ['CREATE_PASSWORD=“ab”', 'ab'],
  ['  export CREATE_PASSWORD = ab  ', 'ab'],
  ['set "CREATE_PASSWORD=ab"', 'ab'],
  ['$env:CREATE_PASSWORD = "ab";', 'ab'],
  ['CREATE_PASSWORD: ab', 'ab'],
  ['create password=ab', 'ab'],
  ['\u200FCREATE_PASSWORD=ab\u200F', 'ab'],
])('%s gives the password %j', ([line, CREATE_PASSWORD]) => {
  expect(readEnvText(line)).toEqual({ values: { CREATE_PASSWORD }, faults: [], warnings: [] });
});

test.for([
  ['CREATE_PASWORD=sesame', 'Did you mean CREATE_PASSWORD?'],
  ['FACEDOWN_CREATE_PASSWORD=sesame', 'Did you mean CREATE_PASSWORD?'],
  ['PROT=sesame', 'Did you mean PORT?'],
  ['CREATE_PASSWORD sesame', 'Write it as CREATE_PASSWORD=value'],
  ['CREATE_PASSWORD sesame==', 'Write it as CREATE_PASSWORD=value'],
  ['CREATE_PASSWORD="sesame', 'do not match'],
  ['CREATE_PASSWORD=sesame #1', 'could start a comment'],
  ['CREATE_PASSWORD= #sesame', 'could start a comment'],
  ['DATA_DIR=$HOME/sesame', 'names a variable'],
  ['PUBLIC_URL=https://${DOMAIN}/sesame', 'names a variable'],
  ['KEEP_DAYS=1.000', 'thousands or a fraction'],
  ['KEEP_TITLED_DAYS="3.650"', 'thousands or a fraction'],
  ['PORT=sesame', 'PORT must be a whole number'],
])('%s is a fault of its line, which does not repeat the value', ([line, words]) => {
  const { faults } = readEnvText(`# First\n${line}`);
  expect(faults).toEqual([expect.stringMatching(/^line 2: /)]);
  expect(faults[0]).toContain(words);
  expect(faults[0]).not.toContain('sesame');
});

test.for([
  ['sesame', 'is ignored', {}],
  ['sesame==', 'is ignored', {}],
  ['NODE_OPTIONS=sesame', 'there is no setting NODE_OPTIONS', {}],
  ['PORT=1\nPORT=2', 'PORT is set again', { PORT: '2' }],
  ['METRICS_TOKEN=a$sesame', 'Docker Compose', { METRICS_TOKEN: 'a$sesame' }],
])('%j gets a warning', ([text, words, values]) => {
  const file = readEnvText(text);
  expect(file).toEqual({ values, faults: [], warnings: [expect.stringContaining(words)] });
  expect(file.warnings[0]).not.toContain('sesame');
});

test('a value that the environment replaces is not judged', () => {
  expect(readEnvText('PORT=none', { PORT: '80' }).faults).toEqual([]);
});

describe('.env.example', () => {
  const read = (name) => readFileSync(new URL(`../../../../${name}`, import.meta.url), 'utf8');
  const example = read('.env.example');

  test('sets nothing as it is copied', () => {
    expect(readEnvText(example)).toEqual({ values: {}, faults: [], warnings: [] });
  });

  test('has every setting, each at its default if it has one', () => {
    const { values, faults, warnings } = readEnvText(example.replace(/^#(?=\w)/gm, ''));
    expect([...faults, ...warnings]).toEqual([]);
    expect(new Set(Object.keys(values))).toEqual(new Set(Object.values(SETTINGS).map(({ name }) => name)));
    // The first depends on the machine, and the second goes with the example's PUBLIC_URL.
    const { botThreads: _, trustProxy: __, ...defaults } = readSettings({});
    const given = Object.entries(defaults).filter(([, value]) => value !== undefined);
    expect(readSettings(values)).toMatchObject(Object.fromEntries(given));
  });

  test('has every name that Compose reads, and none of them is taken for a slip', () => {
    const names = [...read('docker-compose.yml').matchAll(/\$\{(\w+)/g)].map(([, name]) => name);
    for (const name of new Set([...names, ...COMPOSE_NAMES])) {
      expect(example).toContain(`\n#${name}=`);
      expect(readEnvText(`${name}=`)).toMatchObject({ faults: [], warnings: [] });
    }
  });
});
