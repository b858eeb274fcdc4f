import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The commit of each release, oldest first. */
export const RELEASES = ['cd67a4c'];

const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

/** Builds a commit of this repository's history with its own scripts, unless that is done. Returns its `dist/node`. */
export function buildRelease(commit: string): string {
  const folder = join(tmpdir(), `facedown-release-${commit}`);
  if (!existsSync(join(folder, 'dist', '.built'))) {
    mkdirSync(folder, { recursive: true });
    const archive = execFileSync('git', ['archive', commit], { cwd: REPOSITORY, maxBuffer: 2 ** 30 });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
    execFileSync(process.execPath, ['scripts/setup.mjs', '--build'], { cwd: folder });
  }
  return join(folder, 'dist', 'node');
}
