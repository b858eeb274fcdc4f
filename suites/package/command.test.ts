import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@facedown/games';
import { SETTINGS } from '@facedown/server';
import { describe, expect, test } from 'vitest';
import { runFacedown } from '../process.ts';
import { ROOT, scratchFolder, scratchServer } from './scratch.ts';

/** What a command that must fail has to say, which is one line and nothing else. */
async function errorLine(args, env = {}, through = []) {
  const usual = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: scratchFolder() };
  const { code, stdout, stderr } = await runFacedown(args, { ...usual, ...env }, through);
  expect({ code, stdout, stderr }).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^facedown: .+\n$/),
  });
  return stderr;
}

test('--help names every command, flag, game and setting, even when a setting is bad', async () => {
  const { code, stdout } = await runFacedown(['--help'], { PORT: 'none' });
  const commands = [
    'serve',
    'doctor',
    '--share',
    'arena',
    'verify FILE',
    'backup [FILE]',
    'status',
    'tables delete CODE',
    'tables host CODE',
    'restore FILE',
    'copy-to DATABASE_URL',
  ];
  const flags = ['help', 'version', 'game', 'bots', 'matches', 'seed', 'option', 'json'].map(
    (flag) => `--${flag}`,
  );
  const settings = Object.values(SETTINGS).map(({ name }) => `  ${name} `);

  expect(code).toBe(0);
  for (const word of [...commands, ...flags, ...games.map(({ id }) => id), ...settings])
    expect(stdout).toContain(word);
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await runFacedown(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test('the banner has the addresses and a QR code, and the log is JSON', async () => {
  const server = await scratchServer({ PUBLIC_URL: 'https://example.org/cards' });
  await expect.poll(() => server.stderr).toContain('listening');

  expect(server.stdout).toContain(`On this machine   ${server.url}/\n`);
  expect(server.stdout).toContain('For your friends  https://example.org/cards/\n');
  expect(server.stdout).toContain(server.dataDir);
  expect(server.stdout).toMatch(/(^[█▀▄ ]{25,}\n){13}/m);
  expect(JSON.parse(server.stderr)).toMatchObject({ level: 'info', msg: 'listening', port: server.port });
});

describe('one clear line', () => {
  test.for([
    [{ PORT: '80a' }, 'PORT must be a whole number from 0 to 65535.'],
    [{ TRUST_PROXY: '1.2.3.4.5' }, 'TRUST_PROXY holds something that is not an address.'],
  ])('for the setting %o', async ([env, words]) => {
    expect(await errorLine([], env)).toContain(words);
  });

  test.for([
    [['deal'], 'There is no command "deal". See facedown --help.'],
    [['--port', '80'], "Unknown option '--port'. See facedown --help."],
    [['verify'], 'facedown verify takes one FILE.'],
    [['serve', '--json'], '--json is a flag of facedown arena, status'],
    [['arena'], '--game must be one of golf6, '],
    [['arena', '--game', 'skru', '--bots', 'hard'], 'skru takes 2 to '],
    [
      ['arena', '--game', 'skru', '--bots', 'hard,clever'],
      '--bots takes a list of random, easy, normal, hard',
    ],
    [['arena', '--game', 'skru', '--matches', '0'], '--matches must be a whole number'],
    [['arena', '--game', 'golf6', '--option', 'holes=0'], '--option holes must be a whole number from 1 to '],
    [['arena', '--game', 'golf6', '--option', 'hoes=1'], 'golf6 has no option "hoes". It has holes, '],
    [['arena', '--game', 'golf6', '--option', 'jokers=no'], '--option jokers must be one of '],
    [['arena', '--game', 'golf6', '--preset', 'mine'], 'golf6 has no preset "mine". It has '],
    [['verify', 'no-such-file.json'], 'Cannot read no-such-file.json: '],
    [['tables', 'remove', '12345678'], 'There is no command "tables remove".'],
    [['tables', 'delete'], 'facedown tables delete takes one CODE.'],
    [['backup', 'never-written.db'], 'There is no database at '],
  ])('for the arguments %j', async ([args, words]) => {
    expect(await errorLine(args)).toContain(words);
  });

  test('for a port that is taken', async () => {
    const { port } = await scratchServer();
    expect(await errorLine([], { PORT: String(port) })).toContain(`Port ${port} is in use.`);
  });

  test('for a data folder that cannot be made, or holds something else', async () => {
    const folder = scratchFolder();
    const file = join(folder, 'facedown.db');
    writeFileSync(file, 'This is not a database.'.repeat(10));
    for (const DATA_DIR of [folder, join(file, 'data')])
      expect(await errorLine([], { DATA_DIR })).toContain(
        `Cannot use the data folder ${DATA_DIR} (DATA_DIR): `,
      );
  });

  // Windows has other permissions.
  test.runIf(process.platform !== 'win32')('for a data folder that may not be written', async () => {
    // Root gives up its right to ignore them.
    const through = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
    const DATA_DIR = scratchFolder();
    chmodSync(DATA_DIR, 0o500);
    expect(await errorLine([], { DATA_DIR }, through)).toContain(
      `Cannot use the data folder ${DATA_DIR} (DATA_DIR): `,
    );
  });
});

describe('verify', () => {
  const soundFile = (game) => join(ROOT, 'apps/server/src/fixtures/format-1', `${game}.json`);
  const text = readFileSync(soundFile('golf6'), 'utf8');
  const saved = (content) => {
    const file = join(scratchFolder(), 'record.json');
    writeFileSync(file, content);
    return file;
  };

  const kept = JSON.parse(readFileSync(soundFile('tables'), 'utf8')).map(({ game }) => game);

  test.for(kept)('finds a record of %s sound', async (game) => {
    const { code, stdout } = await runFacedown(['verify', soundFile(game)]);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`^The record is sound: ${game}, 3 players, \\d+ steps, won by "`));
  });

  test.for([
    ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${text}\r\n`)],
    ['UTF-16, as PowerShell saves it', Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('reads %s', async ([, bytes]) => {
    expect(await runFacedown(['verify', saved(bytes)])).toMatchObject({ code: 0 });
  });

  test.for([
    ['seed', (record) => (record.shuffle.serverSeed = '0'.repeat(64)), 'seed does not match the commitment'],
    ['move', (record) => (record.steps[9].move = { type: 'ready' }), 'Step 10 is not allowed'],
    ['score', (record) => record.ending.result.scores[0]--, 'The recorded result is not what'],
    ['name', (record) => (record.names[0] = 'Eve'), 'The checksum does not match'],
    ['format', (record) => record.format++, 'needs a newer Facedown'],
  ])('names what is wrong after a change of %s', async ([, tamper, words]) => {
    const record = JSON.parse(text);
    tamper(record);
    expect(await errorLine(['verify', saved(JSON.stringify(record))])).toContain(words);
  });
});
