import { exec } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { playFrom, typeErrorsIn } from './consumer.ts';
import { ROOT, scratchFolder, scratchServer } from './scratch.ts';

/** An install builds everything, and may first have to download it. */
const timeout = 900_000;

/** Without what `npm run` tells its scripts about this checkout, which would lead a nested npm back here. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV)/.test(name),
  ),
);

async function shell(cwd, command) {
  return (await promisify(exec)(command, { cwd, env })).stdout;
}

/** The working tree, uncommitted changes and all, as a repository in which nothing is installed or built. */
async function freshCheckout() {
  const folder = scratchFolder();
  const files = (await shell(ROOT, 'git ls-files -z --cached --others --exclude-standard')).split('\0');
  for (const file of files)
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  const author = '-c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false';
  await shell(folder, `git init -q && git add -A && git ${author} commit -qm Test --no-verify`);
  return folder;
}

async function expectPlayable(source) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await shell(project, `npm install --prefer-offline --no-audit --no-fund "${source}"`);
  const installed = join(project, 'node_modules', 'facedown');
  const { version, bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  expect(await shell(project, 'npm exec --no -- facedown --version')).toBe(`${version}\n`);

  const { url } = await scratchServer({ RATE_LIMITS: 'on' }, join(installed, bin.facedown));
  const page = await (await fetch(`${url}/t/12345678`)).text();
  const files = [...page.matchAll(/(?:src|href)="\.\/([^"]+)"/g)].map(([, file]) => file);
  expect(files).toContainEqual(expect.stringMatching(/^assets\/.+\.js$/));
  // The manifest is put in the browser's language as it is served.
  expect(await (await fetch(`${url}/manifest.webmanifest`)).json()).toMatchObject({ name: 'Facedown' });
  for (const file of files.filter((each) => each !== 'manifest.webmanifest')) {
    const served = Buffer.from(await (await fetch(`${url}/${file}`)).arrayBuffer());
    expect(served.equals(readFileSync(join(installed, 'dist', 'web', file))), file).toBe(true);
  }
  expect(await playFrom(project, url)).toEqual({ stdout: 'played\n', stderr: '' });
  expect(await typeErrorsIn(project)).toBe('');
}

test(
  'the tarball from a fresh checkout holds only the build, installs, and serves a game',
  { timeout },
  async () => {
    const checkout = await freshCheckout();
    const [{ filename, files }] = JSON.parse(await shell(checkout, 'npm pack --json'));

    const others = files.map(({ path }) => path).filter((path) => !/^dist\/(node|web|types)\//.test(path));
    expect(others.filter((path) => !path.startsWith('README'))).toEqual(['LICENSE', 'package.json']);
    await expectPlayable(join(checkout, filename));
  },
);

test('a git URL installs, and serves a game', { timeout }, async () => {
  await expectPlayable(`git+${pathToFileURL(await freshCheckout())}`);
});
