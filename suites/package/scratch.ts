import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { ServerProcess, type Env } from '../process.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A folder outside the checkout that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'facedown-scratch-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }), 120_000);
  return folder;
}

/** A server that lasts as long as the test. */
export async function scratchServer(env?: Env, command?: string): Promise<ServerProcess> {
  const server = await ServerProcess.start(env, command);
  onTestFinished(() => server.stop());
  return server;
}

/** A client that lasts as long as the test. */
export async function scratchClient<T extends { close(): Promise<void> }>(opening: Promise<T>): Promise<T> {
  const client = await opening;
  onTestFinished(() => client.close());
  return client;
}
