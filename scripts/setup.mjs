// Installs the workspace and, with --build, builds it; each only if something has changed since the last time.
// It runs before anything is installed, so it is plain JavaScript and uses only Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@10.34.10';
const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  return readdirSync(join(root, path), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.includes('.test.'))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(path, entry.name)) : [join(path, entry.name)]));
}

/**
 * Runs a command, unless `stamp` shows that it has been run on these very inputs.
 * @param {{ doing: string, stamp: string, inputs: string[], command: string, system?: string }} step
 */
function ensure({ doing, stamp, inputs, command, system = '' }) {
  const hash = createHash('sha256').update(system);
  for (const file of inputs.toSorted()) hash.update(file).update(readFileSync(join(root, file)));
  const [digest, file] = [hash.digest('hex'), join(root, stamp)];
  if (existsSync(file) && readFileSync(file, 'utf8') === digest) return;
  console.error(`${doing}...`);
  // `CI` keeps pnpm from asking questions. Its output goes to stderr, to leave stdout to what is being set up for.
  const env = {
    ...process.env,
    CI: 'true',
    FACEDOWN_SETUP: 'true',
    npm_config_dry_run: '',
    npm_config_global: '',
  };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error(`${doing} failed. The cause is above.`);
    process.exit(1);
  }
  writeFileSync(file, digest);
}

// Vite's range. Outside it, pnpm leaves out the bundler's native code.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Facedown needs Node 20.19, 20.20, or 22.12 or later. This is ${process.versions.node}.`);
  process.exit(1);
}

// pnpm runs this package's `prepare` as it installs, which leads back here.
if (!process.env.FACEDOWN_SETUP) {
  const lock = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'];
  ensure({
    doing: 'Installing',
    stamp: 'node_modules/.facedown-installed',
    inputs: lock,
    // Which native packages are installed depends on these.
    system: `${major} ${process.platform} ${process.arch} ${existsSync('/etc/alpine-release')}`,
    command: `npx --yes ${PNPM} install --frozen-lockfile --prod=false`,
  });
  ensure({
    doing: 'Typing the messages',
    stamp: 'apps/web/generated/.typed',
    inputs: ['apps/web/messages/en', 'apps/web/build/messages'].flatMap(filesIn),
    command: `"${process.execPath}" --import tsx scripts/message-types.ts`,
  });
  if (process.argv.includes('--build')) {
    ensure({
      doing: 'Building',
      stamp: 'dist/.built',
      inputs: [...lock, 'tsconfig.base.json', ...['packages', 'apps', 'scripts'].flatMap(filesIn)],
      command: `"${process.execPath}" --import tsx scripts/build.ts`,
    });
  }
}
