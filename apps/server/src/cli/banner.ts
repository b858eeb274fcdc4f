import { renderUnicodeCompact } from 'uqr';
import { networkUrls, urlAt } from '../http/addresses.ts';
import type { Settings } from '../settings.ts';

/** The addresses, and a QR code of the one that friends are likeliest to reach. */
export function banner(settings: Settings, port: number): string {
  const { publicUrl, host, databaseUrl, dataDir } = settings;
  const shared = publicUrl ? [publicUrl] : networkUrls(settings, port);
  const here = urlAt(!host || ['0.0.0.0', '::'].includes(host) ? 'localhost' : host, port);
  return [
    'Facedown is ready.',
    '',
    `  On this machine   ${here}`,
    ...shared.map((url) => `  ${publicUrl ? 'For your friends' : 'On your network '}  ${url}`),
    `  Tables are kept   in ${databaseUrl ? 'PostgreSQL' : dataDir}`,
    '',
    renderUnicodeCompact(shared[0] ?? here, { border: 2 }),
    '',
  ].join('\n');
}
