// How the text of each kind of setting is read, as people type it.
import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Reader<T> {
  /** What a good value looks like, to finish the sentence "NAME must be". */
  readonly expects: string;
  /** Every character of it may be meant, and none may be shown. */
  readonly isSecret?: boolean;
  read(text: string): T | undefined;
}

const ON = /^(on|true|yes|y|enabled?)$/i;
const OFF = /^(off|false|no|n|none|never|disabled?)$/i;

/** Without the quotes that `set` on Windows and `docker run --env-file` leave on. */
export function unquoted(text: string): string {
  return text.replace(/^["'`“”‘’](.*)["'`“”‘’]$/s, '$1').trim();
}

/** Without quotes, invisible marks or a closing semicolon, and in ASCII's digits. */
export function tidied(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/٫/g, '.')
    .replace(/[٬،]/g, ',');
  return unquoted(plain.replace(/[\s,;]+$/, '').trim());
}

export const secret: Reader<string> = { expects: 'text', isSecret: true, read: (text) => text };

/** A folder that exists under the very name is the one meant: 0.1.0 took `~` and quotes literally. */
export const folder: Reader<string> = {
  expects: 'a folder',
  read(text) {
    if (existsSync(text)) return resolve(text);
    const path = unquoted(text);
    if (!path) return undefined;
    return /^~([/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(path);
  },
};

export const listeningAddress: Reader<string> = {
  expects: 'an address of this machine, such as 127.0.0.1, with no http:// and no port',
  read(text) {
    const host = text.replace(/^\[(.*)\]$/, '$1');
    if (/^loopback$/i.test(host)) return '127.0.0.1';
    return isIP(host) || /^[\p{L}\p{M}\d_.-]+$/u.test(host) ? host : undefined;
  },
};

/** `1,000` is a thousand, and `0,5` a half. */
function readNumber(text: string): number | undefined {
  if (/^\+?(\d+(\.\d+)?|\.\d+)$/.test(text)) return Number(text);
  if (/^[1-9]\d{0,2}([,_' ]\d{3})+(\.\d+)?$/.test(text)) return Number(text.replace(/[,_' ]/g, ''));
  return /^(0,\d+|\d+,\d\d?)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/** `1.000` is one in some countries and a thousand in others. */
export const isDoubtful = (text: string): boolean => /^[1-9]\d*\.\d{3}$/.test(text);

export function whole(min: number, max: number): Reader<number> {
  return {
    expects: `a whole number from ${min} to ${max}`,
    read(text) {
      const value = (isDoubtful(text) ? undefined : readNumber(text)) ?? NaN;
      return Number.isInteger(value) && value >= min && value <= max ? value : undefined;
    },
  };
}

/** A count for which `off` means none. */
export function wholeOrOff(max: number): Reader<number> {
  const { expects, read } = whole(0, max);
  return { expects, read: (text) => (OFF.test(text) ? 0 : read(text)) };
}

const DAY = 86_400_000;
const UNITS = {
  milliseconds: [1, /^(ms|msecs?|milliseconds?)$/],
  seconds: [1000, /^(s|secs?|seconds?)$/],
  minutes: [60_000, /^(m|mins?|minutes?)$/],
  hours: [3_600_000, /^(h|hrs?|hours?)$/],
  days: [DAY, /^(d|days?)$/],
  weeks: [7 * DAY, /^(w|wks?|weeks?)$/],
  months: [30 * DAY, /^(mo|months?)$/],
  years: [365 * DAY, /^(y|yrs?|years?)$/],
} as const;

/** A number of `unit`s, or a number with a unit of its own. */
export function duration(unit: keyof typeof UNITS, min: number, max: number): Reader<number> {
  const [unitMs] = UNITS[unit];
  return {
    expects: `a number of ${unit} from ${min} to ${max}, or a number and its unit in full`,
    read(text) {
      const [, digits = '', word = ''] = /^(.*?)\s*([a-z]*)$/s.exec(text.toLowerCase()) ?? [];
      // Of days, `6m` could be minutes or months, and the wrong one would delete tables.
      if (word === 'm' && unit === 'days') return undefined;
      if (unit === 'milliseconds' && isDoubtful(text)) return undefined;
      const [wordMs = NaN] = Object.values(UNITS).find(([, names]) => names.test(word)) ?? [];
      const count = readNumber(digits) ?? NaN;
      const value = word ? (count * wordMs) / unitMs : count;
      return value >= min && value <= max ? value : undefined;
    },
  };
}

/** Each value, with the other words for it. */
export function oneOf<T extends string>(values: Readonly<Record<T, RegExp>>): Reader<T> {
  const names = Object.keys(values) as T[];
  return {
    expects: `one of ${names.join(', ')}`,
    read: (text) => names.find((name) => name === text.toLowerCase() || values[name].test(text)),
  };
}

export const onOrOff = oneOf({
  on: new RegExp(`${ON.source}|^1$`, 'i'),
  off: new RegExp(`${OFF.source}|^0$`, 'i'),
});

export const logLevel = oneOf({
  debug: /^(trace|verbose)$/i,
  info: /^information$/i,
  warn: /^warnings?$/i,
  error: /^(err|errors)$/i,
  silent: new RegExp(`${OFF.source}|^quiet$`, 'i'),
});

/** `postgres://ada:12/ab@db/cards` parses, with `ada:12` as its host. An `@` may rightly be in a query, or end a path. */
function hasPasswordAsHost(address: string): boolean {
  const { username, password, pathname, search, hash } = new URL(address);
  const beforeQuery = (pathname + search + hash).replace(/\?\w+=.*/, '');
  return !username && !password && /@.*[:/]/.test(beforeQuery);
}

/** The address of a database. A password that would break it, with a `/`, `?` or `#`, is escaped. */
export function serviceUrl(...schemes: string[]): Reader<string> {
  return {
    expects: `an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    read(text) {
      if (!schemes.some((scheme) => text.toLowerCase().startsWith(`${scheme}://`))) return undefined;
      const escaped = text.replace(
        /^(\w+:\/\/[^:/]*:)(.*)@/,
        (_, start: string, password: string) => `${start}${password.replace(/[/?#]/g, encodeURIComponent)}@`,
      );
      return [text, escaped].find((each) => URL.canParse(each) && !hasPasswordAsHost(each));
    },
  };
}

/** An address on a home network is plain HTTP, and a domain HTTPS. A domain with a port could be either. */
function withScheme(text: string): string | undefined {
  if (/^(http|ws)s?:\/\//i.test(text)) return text.replace(/^ws/i, 'http');
  if (!/^[\p{L}\d[]/u.test(text) || !URL.canParse(`https://${text}`)) return undefined;
  const { hostname, port } = new URL(`https://${text}`);
  const isAddress = /^(\d+(\.\d+){3}|\[.*\])([:/]|$)/.test(text);
  if (isAddress || /^localhost$|\.(local|lan|home\.arpa)$/.test(hostname)) return `http://${text}`;
  return !port && /\.[a-z][^.]+$/.test(hostname) ? `https://${text}` : undefined;
}

/** A site's address, ending in a slash. */
export const site: Reader<string> = {
  expects: 'an address that starts with https:// or http://, such as https://example.org/cards',
  read(text) {
    const address = withScheme(text);
    if (!address || !URL.canParse(address)) return undefined;
    const { origin, pathname, search, hash, username } = new URL(address);
    const isPlain = /^[\w./~-]+$/.test(pathname) && !search && !hash && !username;
    return isPlain ? origin + pathname.replace(/\/*$/, '/') : undefined;
  },
};

/** In Express's terms. `true` would believe any client, so it stands for one proxy. */
export const proxies: Reader<number | string> = {
  expects: 'the number of proxies in front of the server, or a list of their addresses',
  read(text) {
    if (ON.test(text)) return 1;
    if (OFF.test(text)) return 0;
    if (/^\d{1,2}$/.test(text)) return Number(text);
    const list = text
      .toLowerCase()
      .replaceAll('localhost', 'loopback')
      .replace(/\s*;\s*|(?<![,\s])\s+(?![,\s])/g, ', ');
    const entry = /^(loopback|linklocal|uniquelocal|[\da-f]*[.:][\da-f.:]+(\/\d+)?)$/;
    return list.split(',').every((each) => entry.test(each.trim())) ? list : undefined;
  },
};
