import { joinTable, Refusal, watchTable, type RemoteTable } from '@facedown/client';
import { SITE } from '../app/navigation.ts';
import { forgetPlace, placeAt } from '../app/places.ts';
import { refusalOf } from '../app/refusals.ts';
import type { Route } from '../app/route.ts';

export type Door = Extract<Route, { page: 'table' | 'watch' }>;

export type Entry =
  | { readonly state: 'in'; readonly remote: RemoteTable }
  /** `lost` if this browser held a token that opens nothing now. */
  | { readonly state: 'stranger'; readonly lost: boolean }
  | { readonly state: 'refused'; readonly refusal: Refusal };

/** Tries each thing that could hold a seat: the link's token, the stored one, and last the server's cookie. */
async function reclaim(code: string, moved: string | undefined): Promise<Entry> {
  const tokens = [moved, placeAt(code)?.token].filter((token) => token !== undefined);
  for (const token of [...tokens, undefined]) {
    try {
      return { state: 'in', remote: await joinTable(SITE, code, { token }) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (token && ['seat-lost', 'no-such-table'].includes(error.code)) forgetPlace(token);
      if (!['seat-lost', 'name-needed'].includes(error.code)) throw error;
    }
  }
  return { state: 'stranger', lost: tokens.length > 0 };
}

/** Gets in without asking anything, if that can be done. */
export async function enter(door: Door): Promise<Entry> {
  try {
    if (door.page === 'table') return await reclaim(door.code, door.seat);
    return { state: 'in', remote: await watchTable(SITE, door.key) };
  } catch (error) {
    return { state: 'refused', refusal: refusalOf(error) };
  }
}

/** Takes a new place. Rejects where another name or another tap could help. */
export async function enterAs(code: string, name: string): Promise<Entry> {
  try {
    return { state: 'in', remote: await joinTable(SITE, code, { name }) };
  } catch (error) {
    const refusal = refusalOf(error);
    if (/^(table-|no-such-table)/.test(refusal.code)) return { state: 'refused', refusal };
    throw refusal;
  }
}
