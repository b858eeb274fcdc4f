import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child, type Env } from './child.ts';

export const DIST = resolve(
  process.env.FACEDOWN_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)),
);

/** An empty folder that lasts as long as this process. */
export function dataFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'facedown-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The built command, on SQLite. All of the load comes from one address, so the rate limits are off. */
export function startFacedown(env: Env = {}): Promise<Child> {
  return Child.start([join(DIST, 'node', 'facedown.js')], {
    HOST: '127.0.0.1',
    PORT: '0',
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'warn',
    DATA_DIR: env.DATA_DIR ?? dataFolder(),
    ...env,
  });
}
