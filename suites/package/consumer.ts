import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from './scratch.ts';

const run = promisify(execFile);

function withSamples(project: string): { cwd: string } {
  cpSync(fileURLToPath(new URL('consumer', import.meta.url)), project, { recursive: true });
  return { cwd: project };
}

/** Plays a match from plain Node, in a project that has the package. Resolves with its output once it has exited. */
export function playFrom(project: string, url: string): Promise<{ stdout: string; stderr: string }> {
  return run(process.execPath, ['play.mjs', url], withSamples(project));
}

/** What a strict compiler finds wrong in such a project, the package's own declarations included. */
export function typeErrorsIn(project: string): Promise<string> {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const flags =
    '--noEmit --strict --exactOptionalPropertyTypes --module nodenext --target es2022 --lib es2023,dom';
  return run(process.execPath, [tsc, ...flags.split(' '), 'typed.mts'], withSamples(project)).then(
    ({ stdout }) => stdout,
    (error: { stdout: string; message: string }) => error.stdout || error.message,
  );
}
