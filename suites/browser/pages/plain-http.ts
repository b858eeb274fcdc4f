import type { LaunchOptions } from '@playwright/test';
import type { ServerProcess } from '../../process.ts';
import { launchOptions } from '../rig/chromium.ts';

const HOST = 'cards.test';

/**
 * A browser trusts localhost as it does HTTPS. Under any other name it has no clipboard, `crypto.subtle`, wake lock
 * or Brotli, as on a home network. The name leads to loopback.
 */
export function plainHttpLaunch({ webgl = false } = {}): LaunchOptions {
  const usual = launchOptions({ webgl });
  return { ...usual, args: [...(usual.args ?? []), `--host-resolver-rules=MAP ${HOST} 127.0.0.1`] };
}

export function plainHttpUrl({ port }: ServerProcess): string {
  return `http://${HOST}:${port}`;
}
