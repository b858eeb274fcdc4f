import type { TableClient } from '@facedown/client';
import {
  cookieSeats,
  invitationIn,
  ticketToPlay,
  ticketToWatch,
  type Credentials,
  type Invitation,
} from '@facedown/client/routes';
import { Refusal, type Detail } from '@facedown/engine';
import { TABLE_LIMITS, type Ticket } from '@facedown/protocol';
import { takeEarlyTicket } from '../../head/handover.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { chooseSeat, chosenSeatAt } from '../../shared/stored/chosenSeat.ts';
import { hasChoiceAt, isShared, personFor, settlePerson } from '../../shared/stored/people.ts';
import { switchPerson } from '../../shared/stored/person.ts';
import { amendPlaces, forgetPlace, keepPlace, placesAt } from '../../shared/stored/places.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import type { Route } from '../../shared/browser/route.ts';
import { gamesAtTable as games } from '../../shared/rules.ts';
import { loadTablePart, prefetchTable, type TablePart } from './loading.ts';

export type TableRoute = Extract<Route, { page: 'table' | 'watch' }>;

interface Inside {
  readonly state: 'in';
  readonly remote: TableClient;
  readonly part: TablePart;
  /** A match is shown before its socket is open. This gives the refusal if that never opens, and otherwise nothing. */
  readonly failure: Promise<Refusal | undefined>;
}

export type Entry =
  | Inside
  /** `lost` if this browser held a token that opens nothing now, and `barred` if a join would be refused. */
  | {
      readonly state: 'stranger';
      readonly lost: Refusal | undefined;
      readonly barred: Refusal | undefined;
      readonly invitation: Invitation | undefined;
    }
  /** A seat link has been opened in a browser that has its own seat at the table. */
  | { readonly state: 'two-seats'; readonly name: string | undefined }
  /** More than one person uses this browser, and nobody has said which of them this is. */
  | { readonly state: 'who' }
  | { readonly state: 'link-spent' }
  | { readonly state: 'refused'; readonly refusal: Refusal };

const isRefusal = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Refusal && codes.includes(error.code);

/** Once a socket has failed, a table waits for one, so that it does not come and go at each try. */
let hasSocketFailed = false;

async function open(code: string, ticket: Ticket, renew: () => Promise<Ticket>): Promise<Inside> {
  const part = await loadTablePart();
  const { table, opened } = await part.openTicket(SITE, { code, ticket, games, renew });
  const failure = opened.then(
    () => undefined,
    (error: unknown) => {
      hasSocketFailed = true;
      return refusalOf(error);
    },
  );
  return { state: 'in', remote: table, part, failure };
}

/** `onToken` is called before the socket is tried. */
async function join(code: string, who: Credentials, onToken?: (token: string) => void): Promise<Inside> {
  const ticket = await (takeEarlyTicket(code, who) ??
    ticketToPlay(SITE, code, { ...who, firstView: !hasSocketFailed }));
  const { token = '' } = ticket;
  onToken?.(token);
  return open(code, ticket, () => ticketToPlay(SITE, code, { token }));
}

async function watch(key: string): Promise<Inside> {
  const renew = (): Promise<Ticket> => ticketToWatch(SITE, key);
  return open('', await renew(), renew);
}

/** Notes the seat that has been opened, so that a reload stays in it and the home page is its person's. */
function seated(inside: Inside): Entry {
  const { code, token } = inside.remote;
  const place = placesAt(code).find((each) => each.token === token);
  if (place) switchPerson(place.person);
  chooseSeat({ code, token, isAnswer: chosenSeatAt(code)?.isAnswer ?? false });
  return inside;
}

/** Stores the seats that only the cookie holds, each under its own person. */
async function restoreSeats(code: string): Promise<void> {
  for (const seat of await cookieSeats(SITE, code)) {
    const known = placesAt(code).find(({ token, member }) => token === seat.token || member === seat.member);
    if (known?.token === seat.token) continue;
    const person = known?.person ?? personFor({ code, ...seat }, seat.name);
    keepPlace({ ...seat, code, game: '', company: [], person });
  }
}

async function askWho(code: string): Promise<Entry> {
  await restoreSeats(code);
  return { state: 'who' };
}

/** Tries each token, and then `last`: nothing for the server's cookie, or an empty token to pass the cookie by. */
async function tryTokens(code: string, tokens: readonly string[], last: '' | undefined): Promise<Entry> {
  let told: Detail = {};
  let limited: unknown;
  for (const token of [...tokens, last]) {
    try {
      return seated(await join(code, { token }));
    } catch (error) {
      if (token && isRefusal(error, 'seat-lost')) forgetPlace(token);
      // The token is kept, since the table may come back from a backup.
      if (isRefusal(error, 'no-such-table'))
        amendPlaces((place) => place.code === code && { hasEnded: true });
      // A rate-limited address gets this refusal for a dead token, so a later token may still be good.
      if (isRefusal(error, 'too-many-tries', 'too-many-requests')) limited = error;
      else if (!isRefusal(error, 'seat-lost', 'name-needed')) throw error;
      told = { ...refusalOf(error).detail, ...told };
    }
  }
  if (limited) throw limited;
  if (told.seats) return askWho(code);
  return {
    state: 'stranger',
    invitation: invitationIn(told),
    lost: told.why || tokens.length > 0 ? new Refusal('seat-lost', told) : undefined,
    barred: told.join ? new Refusal(String(told.join), { max: TABLE_LIMITS.members }) : undefined,
  };
}

/** Opens this browser's seat. Where that could be someone else's, it opens only the one that was chosen. */
function reclaim(code: string): Promise<Entry> {
  const here = placesAt(code);
  const chosen = chosenSeatAt(code);
  if (!chosen?.isAnswer && !hasChoiceAt(code)) {
    settlePerson();
    return tryTokens(
      code,
      here.map(({ token }) => token),
      undefined,
    );
  }
  if (!chosen) return askWho(code);
  const wanted = here.find(({ token }) => token === chosen.token);
  // A seat that came from another device may be here under an older token too.
  const same = here.filter((each) => each === wanted || (each.member ?? NaN) === wanted?.member);
  chooseSeat({ ...chosen, isAnswer: true });
  return tryTokens(
    code,
    same.map(({ token }) => token),
    '',
  );
}

/** Stores a token before its socket is tried, so that no failure from there on can lose the place. */
function keepToken(code: string, token: string): void {
  keepPlace(placesAt(code).find((place) => place.token === token) ?? { code, token, game: '', company: [] });
  chooseSeat({ code, token, isAnswer: chosenSeatAt(code)?.isAnswer ?? false });
}

/** Whether this browser has a seat here. One that only the cookie held is stored. */
async function hasSeat(code: string): Promise<boolean> {
  for (const held of [...placesAt(code).map(({ token }) => token), undefined]) {
    try {
      keepToken(code, (await ticketToPlay(SITE, code, { token: held })).token ?? '');
      return true;
    } catch (error) {
      if (!isRefusal(error, 'seat-lost', 'name-needed')) throw error;
      if (held) forgetPlace(held);
      if (refusalOf(error).detail.seats) return restoreSeats(code).then(() => true);
    }
  }
  return false;
}

/** The arrivals by a seat link for which this page has been given a token. From then on the token is what opens the seat. */
const followed = new WeakSet<TableRoute>();

/** A seat that this browser had under an older token stays with its person. */
function assignByName(remote: TableClient): void {
  const name = remote.table.members.find(({ id }) => id === remote.member)?.name ?? '';
  const before = placesAt(remote.code).find(({ member }) => member === remote.member);
  const person = before?.person ?? personFor(remote, name);
  amendPlaces(({ token }) => token === remote.token && { person, name });
}

async function followLink(
  route: TableRoute,
  code: string,
  link: string,
  { agreed }: Consent,
): Promise<Entry> {
  const isOwn = placesAt(code).some(({ token }) => token === link);
  if (!agreed && !isOwn && (await hasSeat(code))) {
    // Looking for a seat is not choosing it.
    chooseSeat(undefined);
    return { state: 'two-seats', name: isShared() ? undefined : placesAt(code)[0]?.name };
  }
  const onToken = (token: string): void => {
    followed.add(route);
    keepToken(code, token);
  };
  try {
    const isInDoubt = !isOwn && (agreed || isShared());
    const inside = await join(code, { token: link }, onToken);
    if (isInDoubt) assignByName(inside.remote);
    return seated(inside);
  } catch (error) {
    if (isRefusal(error, 'seat-lost')) return { state: 'link-spent' };
    throw error;
  }
}

interface Consent {
  /** The person has said that they want a second seat in this browser. */
  readonly agreed: boolean;
}

async function askServer(route: TableRoute, consent: Consent): Promise<Entry> {
  try {
    if (route.page === 'watch') return await watch(route.key);
    const { code, seat } = route;
    return await (seat && !followed.has(route) ? followLink(route, code, seat, consent) : reclaim(code));
  } catch (error) {
    return { state: 'refused', refusal: refusalOf(error) };
  }
}

function tryEntering(route: TableRoute, consent: Consent): Promise<Entry> {
  // The request leaves first, and the code is fetched while it is on its way.
  const entry = askServer(route, consent);
  const [place] = route.page === 'table' ? placesAt(route.code) : [];
  // For a stranger, all this would hold up the invitation.
  if (place || route.page === 'watch' || route.seat) prefetchTable(place?.game);
  return entry;
}

const begun = new WeakMap<Route, Promise<Entry>>();

/** Asks the server while the first messages are still on their way. `enter` takes it from there. */
export function enterEarly(route: Route | undefined): void {
  if (route?.page === 'table' || route?.page === 'watch')
    begun.set(route, tryEntering(route, { agreed: false }));
}

/** Gets in without asking anything, if that can be done. */
export function enter(route: TableRoute, consent: Consent): Promise<Entry> {
  const early = begun.get(route);
  begun.delete(route);
  return early ?? tryEntering(route, consent);
}

/** Takes a new place. Rejects where another name or another tap could help. */
export async function enterAs(code: string, name: string): Promise<Entry> {
  let hasPlace = false;
  const onToken = (token: string): void => {
    hasPlace = true;
    keepToken(code, token);
  };
  try {
    return seated(await join(code, { name }, onToken));
  } catch (error) {
    const refusal = refusalOf(error);
    if (hasPlace || /^(table-|no-such-table)/.test(refusal.code)) return { state: 'refused', refusal };
    throw refusal;
  }
}
