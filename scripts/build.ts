// Builds dist/web, the precompressed web client; dist/node, the command and the two libraries; and dist/types.
// With a folder as its argument, it builds there instead.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';
import { build } from 'vite';
import { completeLicenses } from './build-licenses.ts';
import { buildTypes } from './build-types.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = resolve(process.argv[2] ?? join(root, 'dist'));

const LIBRARIES = { client: 'packages/client/src/index.ts', rules: 'packages/games/src/library.ts' };
/** Installed beside the package: for a native binary, for threads started from its own files, and for the MPL. */
const UNBUNDLED = ['libsql', 'piscina', 'web-push'];
/** Speed-ups and integrations that our dependencies try to load, and do without. */
const OPTIONAL = [
  'bufferutil',
  'utf-8-validate',
  'msgpackr-extract',
  'pg-native',
  '@pm2/io',
  '@colyseus/uwebsockets-transport',
];

const compress = promisify(brotliCompress);

async function buildWeb(): Promise<void> {
  const outDir = join(dist, 'web');
  await build({ root: join(root, 'apps/web'), logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const assets = join(outDir, 'assets');
  const files = readdirSync(assets)
    .filter((name) => /\.(js|css|svg)$/.test(name))
    .map((name) => ({ path: join(assets, name), content: readFileSync(join(assets, name)) }));
  // Brotli works on other threads, while Zopfli has this one.
  const brotli = Promise.all(
    files.map(async ({ path, content }) => writeFile(`${path}.br`, await compress(content))),
  );
  // On plain http a browser takes only gzip, and Zopfli's is a few percent smaller than zlib's.
  for (const { path, content } of files)
    await writeFile(`${path}.gz`, await gzipAsync(content, { numiterations: 1 }));
  await brotli;
}

/** Changes whenever a snapshot of a match might. */
function rulesHash(): string {
  const hash = createHash('sha256');
  for (const folder of ['engine', 'games', 'table'].map((name) => join(root, 'packages', name, 'src'))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /(?<!\.test)\.ts$/.test(name),
    );
    for (const file of files.toSorted()) hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex');
}

async function buildNode(): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    define: { BUILT_RULES_HASH: JSON.stringify(rulesHash()) },
    ssr: { noExternal: true, external: UNBUNDLED },
    build: {
      ssr: true,
      target: 'node20',
      outDir: join(dist, 'node'),
      emptyOutDir: true,
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        input: {
          facedown: 'apps/server/src/cli/main.ts',
          'bot-worker': 'apps/server/src/bots/worker.ts',
          ...LIBRARIES,
        },
        external: OPTIONAL,
        // One folder, so that any chunk finds the worker beside it and the web client above it.
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
}

await Promise.all([buildTypes(root, LIBRARIES, join(dist, 'types')), buildWeb(), buildNode()]);
for (const file of ['node/LICENSES.md', 'web/LICENSES.md', 'web/SW-LICENSES.md'])
  completeLicenses(root, join(dist, file));
