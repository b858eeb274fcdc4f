import { readCode } from '@facedown/protocol';

export type Route =
  /** `rules` is a rule set that someone has sent, and `tables` the secret in a link that brings another device's tables. */
  | { readonly page: 'home'; readonly rules?: string; readonly tables?: string }
  /** `seat` is the token in a link that moves a seat to this device. */
  | { readonly page: 'table'; readonly code: string; readonly seat?: string }
  | { readonly page: 'watch'; readonly key: string }
  /** With a spectator `key` it shows that table, and without one the table that this screen is paired with. */
  | { readonly page: 'tv'; readonly key?: string }
  /** `code` is the one that a television shows. */
  | { readonly page: 'pair'; readonly code: string }
  /** `review` is the seat whose review the page opens at. */
  | { readonly page: 'replay'; readonly id: string; readonly review?: number }
  /** `slot` names one of the matches that this device keeps. */
  | { readonly page: 'practice'; readonly slot?: string }
  | { readonly page: 'lesson'; readonly game: string };

function tablesIn(text: string): string | undefined {
  return /#tables=([\da-f]{0,32})/i.exec(text)?.[1]?.toLowerCase();
}

/** A stray `%` would make the whole of it unreadable. */
function decoded(path: string): string {
  return path.replace(/(%[\da-f]{2})+/gi, (bytes) => new URLSearchParams(`=${bytes}`).get('') ?? '');
}

/**
 * `site` is the server's own address, which may have a path. Nothing for an address that is no page. What a
 * message has left on the end of a link, such as a bracket, a full stop or a direction mark, is passed over.
 */
export function readRoute(address: string, site: string): Route | undefined {
  const { pathname, hash } = new URL(address);
  const prefix = new URL(site).pathname;
  const inside = pathname.slice(`${pathname}/`.startsWith(prefix) ? prefix.length : 1);
  const path = decoded(inside).replace(/\p{Cf}/gu, '');
  const [, letter, rest = '', name] = /^([twr])\/(([\w-]*).*)/is.exec(path) ?? [];
  const kind = letter?.toLowerCase();
  if (name && kind === 'w') return { page: 'watch', key: name };
  const review = /^#review=(\d)/.exec(hash)?.[1];
  if (name && kind === 'r') return { page: 'replay', id: name, review: review ? Number(review) : undefined };
  const code = kind === 't' && (readCode(`/t/${rest}`) ?? readCode(rest) ?? name);
  if (code) return { page: 'table', code, seat: /^#seat=([\w-]+)/.exec(hash)?.[1] };
  const screen = /^tv(?![\w-])(?:\/w\/([\w-]+))?/i.exec(path);
  if (screen) return { page: 'tv', key: screen[1] };
  const shown = /^pair\/([a-z]+)/i.exec(path)?.[1];
  if (shown) return { page: 'pair', code: shown.toUpperCase() };
  const taught = /^practice\/([\w-]+)\/lesson(?![\w-])/i.exec(path)?.[1];
  if (taught) return { page: 'lesson', game: taught.toLowerCase() };
  const practice = /^practice(?![\w-])(?:\/([\w-]+))?/i.exec(path);
  if (practice) return { page: 'practice', slot: practice[1]?.toLowerCase() };
  if (/\w/.test(path)) return undefined;
  return { page: 'home', rules: /^#rules=([\w-]*)/.exec(hash)?.[1], tables: tablesIn(hash) };
}

/** Where a typed or pasted text leads: a code, or any link to this site, with or without its scheme. */
export function routeIn(typed: string, site: string): Route | undefined {
  const text = typed.replace(/\p{Cf}/gu, '');
  // The other device may know this server by another address.
  const tables = tablesIn(text);
  if (tables !== undefined) return { page: 'home', tables };
  const [, ours = ''] = site.toLowerCase().split('//');
  const start = text.toLowerCase().indexOf(ours);
  const linked =
    start < 0 ? undefined : readRoute(site + text.slice(start + ours.length).split(/\s/)[0], site);
  if (linked?.page === 'home' && linked.rules !== undefined) return linked;
  if (linked && linked.page !== 'home' && (linked.page !== 'table' || readCode(linked.code))) return linked;
  const code = readCode(text);
  return code ? { page: 'table', code } : undefined;
}

function pathOf(route: Route): string {
  switch (route.page) {
    case 'home':
      if (route.tables !== undefined) return `./#tables=${route.tables}`;
      return route.rules ? `./#rules=${route.rules}` : './';
    case 'table':
      // A fragment reaches no server, log or link preview.
      return `t/${route.code}${route.seat ? `#seat=${route.seat}` : ''}`;
    case 'watch':
      return `w/${route.key}`;
    case 'tv':
      return route.key ? `tv/w/${route.key}` : 'tv';
    case 'pair':
      return `pair/${route.code}`;
    case 'replay':
      return `r/${route.id}${route.review === undefined ? '' : `#review=${route.review}`}`;
    case 'lesson':
      return `practice/${route.game}/lesson`;
    case 'practice':
      return route.slot ? `practice/${route.slot}` : 'practice';
  }
}

export function addressOf(route: Route, site: string): string {
  return new URL(pathOf(route), site).href;
}
