// Declarations for the libraries that stand alone: whoever installs the package has neither our workspace nor the
// dependencies that were bundled.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';

/** The name of a module in a statement or an `import()` type. A comment is matched so that it is passed over. */
const IMPORT = /\/\*[\s\S]*?\*\/|(\bfrom |\bimport[ (])['"]([^'"\n]+)['"]/g;

async function emit(root: string, entries: readonly string[], outDir: string): Promise<void> {
  const project = join(outDir, 'tsconfig.json');
  const compilerOptions = { declaration: true, emitDeclarationOnly: true, noCheck: true, types: [] };
  // Found through node_modules, our own packages would count as libraries and get no declarations.
  const paths = { '@facedown/*': [join(root, 'packages/*/src/index.ts')] };
  writeFileSync(
    project,
    JSON.stringify({
      extends: join(root, 'tsconfig.base.json'),
      compilerOptions: { ...compilerOptions, paths, rootDir: root, outDir },
      files: entries,
    }),
  );
  const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
  const [status] = await once(spawn(process.execPath, [tsc, '-p', project], { stdio: 'inherit' }), 'close');
  if (status !== 0) throw new Error('The declarations could not be made.');
}

/** The file that a module's name leads to: one of our sources, or a dependency's declarations. */
function locate(name: string, from: string): string {
  const file = name.startsWith('.') ? join(dirname(from), name) : createRequire(from).resolve(name);
  const stem = file.replace(/\.([cm]?js|ts)$/, '');
  const found = [`${stem}.d.ts`, `${stem}.d.cts`, `${stem}.ts`, join(stem, 'index.d.ts')].find(existsSync);
  if (!found) throw new Error(`${from} imports ${name}, which has no declarations.`);
  return found;
}

/** Writes NAME.d.ts for each library, and beside them all that they refer to, with every import made relative. */
export async function buildTypes(
  root: string,
  libraries: Record<string, string>,
  outDir: string,
): Promise<void> {
  const emitted = mkdtempSync(join(tmpdir(), 'facedown-types-'));
  const copied = new Set<string>();
  const stemOf = (file: string): string => relative(root, file).replace(/(\.d)?\.c?ts$/, '');
  const placeOf = (file: string): string => join(outDir, stemOf(file).replace(/.*node_modules/, 'bundled'));

  /** Returns the name by which a file in `folder` imports the copy. */
  function copy(file: string, folder: string): string {
    const place = placeOf(file);
    if (!copied.has(file)) {
      copied.add(file);
      const text = readFileSync(
        /\.d\.c?ts$/.test(file) ? file : join(emitted, `${stemOf(file)}.d.ts`),
        'utf8',
      );
      const linked = text.replace(IMPORT, (whole, keyword?: string, name = '') =>
        keyword ? `${keyword}'${copy(locate(name, file), dirname(place))}'` : whole,
      );
      mkdirSync(dirname(place), { recursive: true });
      writeFileSync(`${place}.d.ts`, linked);
    }
    return `./${relative(folder, place).replaceAll(sep, '/')}.js`;
  }

  try {
    const sources = Object.values(libraries).map((source) => join(root, source));
    await emit(root, sources, emitted);
    rmSync(outDir, { recursive: true, force: true });
    for (const [name, source] of Object.entries(libraries))
      writeFileSync(join(outDir, `${name}.d.ts`), `export * from '${copy(join(root, source), outDir)}';\n`);
  } finally {
    rmSync(emitted, { recursive: true, force: true });
  }
}
