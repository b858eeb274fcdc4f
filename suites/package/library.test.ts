import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST } from '../process.ts';
import { playFrom, typeErrorsIn } from './consumer.ts';
import { ROOT, scratchFolder, scratchServer } from './scratch.ts';

/** A project that has the built package and nothing else, not even its dependencies. */
function bareProject() {
  const project = scratchFolder();
  const installed = join(project, 'node_modules', 'facedown');
  cpSync(DIST, join(installed, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  return project;
}

test('plain Node plays a match through the libraries, prints nothing of theirs, and exits after close()', async () => {
  const { url } = await scratchServer({ RATE_LIMITS: 'on' });
  expect(await playFrom(bareProject(), url)).toEqual({ stdout: 'played\n', stderr: '' });
});

test('the declarations serve a strict TypeScript project', async () => {
  expect(await typeErrorsIn(bareProject())).toBe('');
});
