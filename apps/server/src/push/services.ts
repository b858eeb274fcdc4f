// The hosts to which the server may post. An entry is a host or `*.domain`, with a port if that is not 443.

/** Those of Chrome and most of its relatives, Chromium, Firefox, Safari, and Edge on Windows. */
export const BROWSER_SERVICES: readonly string[] = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  '*.push.apple.com',
  '*.notify.windows.com',
];

const HOST = /^([a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*|\[[\da-f:]+\])$/;
const OFF = /^(off|none|no|false|0|disabled?)$/;
const USUAL = /^(defaults?|on|yes|true|1)$/;

/** A whole endpoint may have been pasted, of which the host is taken. */
function readEntry(typed: string): string | undefined {
  const [, wildcard, rest = ''] = /^(?:https:\/\/)?(\*?\.)?(.*)$/.exec(typed) ?? [];
  if (/^[^/]*:\//.test(rest) || !URL.canParse(`https://${rest}`)) return undefined;
  const { hostname, port, username, password } = new URL(`https://${rest}`);
  const host = hostname.replace(/\.$/, '');
  if (!HOST.test(host) || username || password) return undefined;
  // A lone word or number is a slip, and `*.com` would let a visitor name almost any host.
  const isWhole = /^[^/]*\.[^/.]|^\[|^localhost\b/.test(rest);
  if (!isWhole || (wildcard && !/\.[a-z][^.]*$/.test(host))) return undefined;
  return `${wildcard ? '*.' : ''}${host}${port && `:${port}`}`;
}

/** The list that a setting gives, which is empty for `off`. Nothing if any of it cannot be read. */
export function readServices(typed: string): readonly string[] | undefined {
  const words = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/["'`“”‘’]/g, ' ')
    .trim()
    .replace(/^\[(?![\da-f:]+\])(.*)\]$/s, '$1')
    .split(/[\s,;|،؛、]+/)
    .filter((word) => word && word !== '-');
  if (words.length === 0) return undefined;
  if (words.length === 1 && words.every((word) => OFF.test(word))) return [];
  const entries = words.flatMap<string | undefined>((word) =>
    USUAL.test(word) ? BROWSER_SERVICES : [readEntry(word)],
  );
  return entries.every((entry) => entry !== undefined) ? [...new Set(entries)] : undefined;
}

/** The address to post to, if it is HTTPS and its host is on the list. */
export function listedAddress(endpoint: string, services: readonly string[]): URL | undefined {
  if (!URL.canParse(endpoint)) return undefined;
  const address = new URL(endpoint);
  const { protocol, username, password, hostname, host } = address;
  if (protocol !== 'https:' || username || password || !HOST.test(hostname)) return undefined;
  const isListed = services.some((entry) =>
    entry.startsWith('*.') ? host.endsWith(entry.slice(1)) : host === entry,
  );
  return isListed ? address : undefined;
}
