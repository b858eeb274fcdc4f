import { spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describeServer } from '@facedown/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DIST, runFacedown } from '../process.ts';
import { ROOT, scratchFolder } from './scratch.ts';

const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
const { engines, scripts } = readJson('package.json');
const script = (text) => `--import=data:text/javascript,${encodeURIComponent(text)}`;

test.runIf(process.platform !== 'win32').for(['npm start', 'npx --no -- facedown'])(
  '%s reads .env under the environment, and SIGTERM to npm stops the server',
  async (line) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { start: scripts.start } }));
    symlinkSync(DIST, join(cwd, 'dist'));
    const bin = join(cwd, 'node_modules', '.bin');
    mkdirSync(bin, { recursive: true });
    writeFileSync(join(bin, 'facedown'), `#!/bin/sh\nexec ${scripts.start}\n`, { mode: 0o755 });
    writeFileSync(
      join(cwd, '.env'),
      '\uFEFFCREATE_PASSWORD=a#b\r\nKEEP_DAYS=5\r\nPUSH_SERVICES=off\r\n',
      'utf16le',
    );
    const { PATH, HOME } = process.env;
    const env = {
      PATH,
      HOME,
      HOST: '127.0.0.1',
      PORT: '0',
      KEEP_DAYS: '6',
      npm_config_update_notifier: 'false',
    };
    const [command, ...args] = line.split(' ');
    const npm = spawn(command, args, { cwd, env, detached: true });
    onTestFinished(() => void spawnSync('/bin/sh', ['-c', `kill -s KILL -- -${npm.pid}`]));
    let output = '';
    for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text));
    await expect.poll(() => output).toContain('On this machine');

    const [, url] = /On this machine +(\S+)/.exec(output);
    expect(await describeServer(url)).toMatchObject({ password: true, keepDays: 6 });
    npm.kill('SIGTERM');
    await expect.poll(() => output).toContain('"stopped"');
  },
);

test('a slip in .env stops a command in one line, but not --help', async () => {
  const FACEDOWN_ENV_FILE = join(scratchFolder(), '.env');
  writeFileSync(FACEDOWN_ENV_FILE, 'CREATE_PASWORD=sesame');
  const env = { FACEDOWN_ENV_FILE, HOST: '127.0.0.1', PORT: '0', DATA_DIR: scratchFolder() };
  const stderr = `facedown: ${FACEDOWN_ENV_FILE}, line 1: there is no setting CREATE_PASWORD. Did you mean CREATE_PASSWORD?\n`;
  for (const args of [[], ['backup', 'never-written.db']])
    expect(await runFacedown(args, env)).toMatchObject({ code: 1, stderr });
  expect(await runFacedown(['--help'], env)).toMatchObject({ code: 0 });
});

test('a system for which SQLite is not built gets one line', async () => {
  const NODE_OPTIONS = script(
    "Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })",
  );
  expect(
    await runFacedown([], { NODE_OPTIONS, HOST: '127.0.0.1', PORT: '0', DATA_DIR: scratchFolder() }),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^facedown: .*win32 arm64\. Install the x64 build of Node.*\n$/),
  });
});

test.for(['node/LICENSES.md', 'web/LICENSES.md', 'web/SW-LICENSES.md'])(
  'every package in dist/%s has its notice',
  (file) => {
    const [, ...entries] = readFileSync(join(DIST, file), 'utf8').split(/^## (?=\S+ - \d)/m);
    expect(entries.length).toBeGreaterThan(2);
    const bare = entries.filter((entry) => !/permission|redistribution|public domain/i.test(entry));
    expect(bare).toEqual([]);
  },
);

describe.runIf(process.platform !== 'win32')('the setup', () => {
  /** Runs it as another Node would, in a checkout whose installer does nothing. */
  function setupIn() {
    const root = scratchFolder();
    const copied = ['scripts/setup.mjs', 'package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'];
    for (const file of copied) cpSync(join(ROOT, file), join(root, file));
    for (const folder of ['node_modules', 'apps/web/messages/en', 'apps/web/build/messages'])
      mkdirSync(join(root, folder), { recursive: true });
    writeFileSync(join(root, 'npx'), '#!/bin/sh\n', { mode: 0o755 });
    const env = { PATH: root + delimiter + process.env.PATH };
    return (node, arch = 'x64') => {
      const pretend = `Object.defineProperties(process, { versions: { value: { node: '${node}' } }, arch: { value: '${arch}' } })`;
      const args = [script(pretend), 'scripts/setup.mjs'];
      return spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' }).stderr.split('\n')[0];
    };
  }

  test('takes the Node versions that Vite takes', () => {
    expect(engines.node).toBe(readJson('node_modules/vite/package.json').engines.node);
    const setup = setupIn();
    for (const node of ['18.20.0', '20.18.3', '21.7.3', '22.11.0'])
      expect(setup(node)).toContain('Facedown needs Node');
    for (const node of ['20.19.0', '22.12.0', '26.0.0']) expect(setup(node)).toBe('Installing...');
  });

  test('installs again for another Node or processor, and only then', () => {
    const setup = setupIn();
    const runs = [['22.12.0'], ['22.13.0'], ['26.0.0'], ['26.0.0', 'arm64']].map((system) =>
      setup(...system),
    );
    expect(runs.map((line) => line === 'Installing...')).toEqual([true, false, true, true]);
  });
});
