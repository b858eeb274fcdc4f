import { renderUnicodeCompact } from 'uqr';
import { localUrl, networkUrls } from '../http/addresses.ts';
import type { Settings } from '../settings.ts';

const qr = (url: string): string => renderUnicodeCompact(url, { border: 2 });

function summary(
  settings: Settings,
  port: number,
  shared: readonly string[],
  fromFile: readonly string[],
): string[] {
  const { publicUrl, databaseUrl, dataDir, createPassword } = settings;
  return [
    'Facedown is ready.',
    '',
    `  On this machine   ${localUrl(settings, port)}`,
    ...shared.map((url) => `  ${publicUrl ? 'For your friends' : 'On your network '}  ${url}`),
    `  Tables are kept   in ${databaseUrl ? 'PostgreSQL' : dataDir}`,
    `  Creating a table  ${createPassword ? 'takes the password' : 'takes no password (CREATE_PASSWORD sets one)'}`,
    ...(fromFile.length > 0 ? [`  Read from .env    ${fromFile.join(', ')}`] : []),
    '',
  ];
}

/** The addresses, and a QR code of the one that friends are likeliest to reach, if they can reach any. */
export function banner(settings: Settings, port: number, fromFile: readonly string[] = []): string {
  const shared = settings.publicUrl ? [settings.publicUrl] : networkUrls(settings, port);
  return [...summary(settings, port, shared, fromFile), ...(shared[0] ? [qr(shared[0]), ''] : [])].join('\n');
}

/** Under `--share` the QR code waits for the tunnel. */
export function sharingBanner(settings: Settings, port: number, fromFile: readonly string[]): string {
  const unused = [settings.publicUrl ? 'PUBLIC_URL' : [], settings.trustProxy ? 'TRUST_PROXY' : []].flat();
  return [
    ...summary({ ...settings, publicUrl: undefined }, port, networkUrls(settings, port), fromFile),
    ...(unused.length > 0 ? [`The tunnel takes the place of ${unused.join(' and ')}.`] : []),
    'Opening a tunnel through Cloudflare...',
  ].join('\n');
}

export function tunnelBanner(url: string, isFirst: boolean): string {
  return [
    '',
    `  For your friends  ${url}`,
    '',
    qr(url),
    '',
    isFirst
      ? 'It may take a minute to work, and lasts until Facedown stops.'
      : 'The address has changed, so send the invitation again. The tables are as they were.',
  ].join('\n');
}
