import { joinTable, Refusal, TABLE_LIMITS, watchTable, type TableClient } from '@facedown/client';
import { ticketToPlay } from '@facedown/client/routes';
import type { Detail } from '@facedown/engine';
import { SITE } from '../../shared/browser/navigation.ts';
import { forgetPlace, keepPlace, placesAt } from '../../shared/stored/places.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import type { Route } from '../../shared/browser/route.ts';
import { games } from '../../shared/rules.ts';

export type TableRoute = Extract<Route, { page: 'table' | 'watch' }>;

export type Entry =
  | { readonly state: 'in'; readonly remote: TableClient }
  /** `lost` if this browser held a token that opens nothing now, and `barred` if a join would be refused. */
  | { readonly state: 'stranger'; readonly lost: Refusal | undefined; readonly barred: Refusal | undefined }
  /** A seat link has been opened in a browser that has its own seat at the table. */
  | { readonly state: 'two-seats'; readonly name: string | undefined }
  | { readonly state: 'link-spent' }
  | { readonly state: 'refused'; readonly refusal: Refusal };

const isRefusal = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Refusal && codes.includes(error.code);

/** Tries each thing that could hold a seat: the stored tokens, and last the server's cookie. */
async function reclaim(code: string): Promise<Entry> {
  const tokens = placesAt(code).map(({ token }) => token);
  let told: Detail = {};
  let limited: unknown;
  for (const token of [...tokens, undefined]) {
    try {
      return { state: 'in', remote: await joinTable(SITE, code, { games, token }) };
    } catch (error) {
      if (token && isRefusal(error, 'seat-lost', 'no-such-table')) forgetPlace(token);
      // A rate-limited address gets this refusal for a dead token, so a later token may still be good.
      if (isRefusal(error, 'too-many-tries', 'too-many-requests')) limited = error;
      else if (!isRefusal(error, 'seat-lost', 'name-needed')) throw error;
      told = { ...refusalOf(error).detail, ...told };
    }
  }
  if (limited) throw limited;
  return {
    state: 'stranger',
    lost: told.why || tokens.length > 0 ? new Refusal('seat-lost', told) : undefined,
    barred: told.join ? new Refusal(String(told.join), { max: TABLE_LIMITS.members }) : undefined,
  };
}

/** Stores a token before its socket is tried, so that no failure from there on can lose the place. */
function keepToken(code: string, token: string): void {
  keepPlace(placesAt(code).find((place) => place.token === token) ?? { code, token, game: '', company: [] });
}

/** Whether this browser has a seat here. One that only the cookie held is stored, since a link replaces the cookie. */
async function hasSeat(code: string): Promise<boolean> {
  for (const held of [...placesAt(code).map(({ token }) => token), undefined]) {
    try {
      keepToken(code, (await ticketToPlay(SITE, code, { token: held })).token ?? '');
      return true;
    } catch (error) {
      if (!isRefusal(error, 'seat-lost', 'name-needed')) throw error;
      if (held) forgetPlace(held);
    }
  }
  return false;
}

/** The links for which this page has been given a token. From then on the token is what opens the seat. */
const followed = new Set<string>();

async function followLink(code: string, link: string, { agreed }: Consent): Promise<Entry> {
  const isOwn = placesAt(code).some(({ token }) => token === link);
  if (!agreed && !isOwn && (await hasSeat(code)))
    return { state: 'two-seats', name: placesAt(code)[0]?.name };
  const onToken = (token: string): void => {
    followed.add(link);
    keepToken(code, token);
  };
  try {
    return { state: 'in', remote: await joinTable(SITE, code, { games, token: link, onToken }) };
  } catch (error) {
    if (isRefusal(error, 'seat-lost')) return { state: 'link-spent' };
    throw error;
  }
}

interface Consent {
  /** The person has said that they want a second seat in this browser. */
  readonly agreed: boolean;
}

/** Gets in without asking anything, if that can be done. */
export async function enter(route: TableRoute, consent: Consent): Promise<Entry> {
  try {
    if (route.page === 'watch') return { state: 'in', remote: await watchTable(SITE, route.key, { games }) };
    const { code, seat } = route;
    return await (seat && !followed.has(seat) ? followLink(code, seat, consent) : reclaim(code));
  } catch (error) {
    return { state: 'refused', refusal: refusalOf(error) };
  }
}

/** Takes a new place. Rejects where another name or another tap could help. */
export async function enterAs(code: string, name: string): Promise<Entry> {
  try {
    const onToken = (token: string): void => keepToken(code, token);
    return { state: 'in', remote: await joinTable(SITE, code, { games, name, onToken }) };
  } catch (error) {
    const refusal = refusalOf(error);
    const hasPlace = placesAt(code).length > 0;
    if (hasPlace || /^(table-|no-such-table)/.test(refusal.code)) return { state: 'refused', refusal };
    throw refusal;
  }
}
