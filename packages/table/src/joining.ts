// Getting in takes two steps: a request, whose reply may be lost, and then a socket. What cannot be undone waits for
// the socket, so the request is safe to make again.
import { NOBODY, Refusal } from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';
import { addPerson, amend, enrol, noteLoss } from './members.ts';
import { readName } from './names.ts';
import { handOverRecord, namesakeOf } from './returning.ts';
import {
  holderOf,
  isSeated,
  memberNumbered,
  type HostClaim,
  type Member,
  type PendingJoin,
  type SeatMove,
  type TableState,
} from './state.ts';

/** The first tries of a few people at once. Older ones are forgotten. */
const MOST_PENDING_JOINS = 8;
const MOST_LINKS = 3;
/** The oldest are kept, so no number of hand-overs can push the first out. */
const MOST_CLAIMS = 8;

export interface JoinRequest {
  readonly tokenHash: string;
  /** Asks for a new place, unless the token is known. */
  readonly name?: string;
  /** If `tokenHash` turns out to be a seat link, the token that is given for it. */
  readonly freshTokenHash?: string;
}

/** The clock starts from the machine's date in each process, so it may have gone back as well as on. */
export function isOpen(move: SeatMove | null, now: number): move is SeatMove {
  return move !== null && Math.abs(now - move.offeredAt) < TABLE_LIMITS.seatLinkMs;
}

/** Adds a link to a member's offer, or gives the offer its full time again. Links already sent keep working. */
export function offerMove(state: TableState, { id, move }: Member, link: string, now: number): TableState {
  const open = isOpen(move, now) ? move : undefined;
  const links = [...new Set([...(open?.links ?? []), link])].slice(-MOST_LINKS);
  return amend(state, id, { move: { links, offeredAt: now, claim: open?.claim ?? '' } });
}

function withPendingJoin(state: TableState, join: PendingJoin): TableState {
  return { ...state, pendingJoins: [...state.pendingJoins, join].slice(-MOST_PENDING_JOINS) };
}

function addGuest(state: TableState, name: string, tokenHash: string): TableState {
  return amend(addPerson(state, name, tokenHash), state.nextMember, { namesake: namesakeOf(state, name) });
}

function requestPlace(state: TableState, typed: string, tokenHash: string, now: number): TableState {
  const name = readName(typed, []);
  if (!state.members.some(({ joiningAs }) => joiningAs === name)) {
    return amend(addGuest(state, name, tokenHash), state.nextMember, { joiningAs: name });
  }
  const pending = withPendingJoin(state, { tokenHash, name });
  arrive(pending, tokenHash, now);
  return pending;
}

/** The first step. Returns the token with which to open a socket, or throws the `Refusal` that the socket would get. */
export function requestEntry(
  state: TableState,
  { tokenHash, name, freshTokenHash }: JoinRequest,
  now: number,
): { state: TableState; tokenHash: string } {
  for (const { id, move } of state.members) {
    if (freshTokenHash === undefined || !isOpen(move, now) || !move.links.includes(tokenHash)) continue;
    return {
      state: amend(state, id, { move: { ...move, claim: freshTokenHash } }),
      tokenHash: freshTokenHash,
    };
  }
  const isKnown =
    holderOf(state, tokenHash) || state.pendingJoins.some((join) => join.tokenHash === tokenHash);
  if (name !== undefined && !isKnown) return { state: requestPlace(state, name, tokenHash, now), tokenHash };
  arrive(state, tokenHash, now);
  return { state, tokenHash };
}

/**
 * A second try takes the place that the first one made, and the first is left pending, in case it was another person
 * of the same name. A place that has been dealt cards goes to nobody but its own token.
 */
function completeJoin(before: TableState, { tokenHash, name }: PendingJoin): TableState {
  const state = {
    ...before,
    pendingJoins: before.pendingJoins.filter((join) => join.tokenHash !== tokenHash),
  };
  const first = state.members.find(
    ({ id, joiningAs, trust }) => joiningAs === name && trust === 'none' && !isSeated(state, id),
  );
  if (!first || state.settings.locked) return addGuest(state, name, tokenHash);
  return withPendingJoin(amend(state, first.id, { tokenHash, joiningAs: '' }), {
    tokenHash: first.tokenHash,
    name,
  });
}

/** The code with which a join under any name would be refused. A second try needs no room of its own. */
function joinRefusal({ host, settings, members }: TableState): string | undefined {
  if (settings.locked && host !== NOBODY) return 'table-locked';
  const isFull = members.length >= TABLE_LIMITS.members && !members.some(({ joiningAs }) => joiningAs);
  return isFull ? 'table-full' : undefined;
}

/** The refusal of a token that holds no place. It says `why`, if that is known, and how a new `join` would be refused. */
export function seatLost(state: TableState, tokenHash: string): Refusal {
  const why = state.lostTokens.findLast((lost) => lost.tokenHash === tokenHash)?.why;
  const join = joinRefusal(state);
  return new Refusal('seat-lost', { ...(why && { why }), ...(join && { join }) });
}

/** A token whose host's place is handed over can take it back. Where anyone could take it, only its first holder can. */
export function claimsAfterHandOver(state: TableState): readonly HostClaim[] {
  const { hostClaims, lone, members } = state;
  if (lone && hostClaims.length > 0) return hostClaims;
  const { id, name, tokenHash } = memberNumbered(state, state.host);
  const trusted = members.filter(({ trust }) => trust !== 'none').map((member) => member.id);
  return [...hostClaims, { tokenHash, member: id, name, trusted }].slice(0, MOST_CLAIMS);
}

/** Makes a claim's holder the host again, even if the place has been given up. Later claims and later trust are void. */
function honourClaim(before: TableState, claim: HostClaim): TableState {
  const { tokenHash, name, trusted } = claim;
  const place = before.members.find(({ id }) => id === claim.member);
  const state = place
    ? noteLoss(
        amend(before, place.id, { tokenHash, move: null, bot: '', gone: false }),
        place.tokenHash,
        'reclaimed',
      )
    : enrol(before, { name, bot: '', tokenHash }, Infinity);
  const former = state.departed.find(({ id }) => id === claim.member);
  const whole = former ? handOverRecord(state, former, before.nextMember) : state;
  return {
    ...whole,
    host: place?.id ?? before.nextMember,
    hostClaims: before.hostClaims.slice(0, before.hostClaims.indexOf(claim)),
    members: whole.members.map((member): Member =>
      trusted.includes(member.id) ? member : { ...member, trust: 'none' },
    ),
  };
}

/** Gives the members who are new in `next` their date of joining. */
export function dateNewMembers(before: TableState, next: TableState, joinedAt: number): TableState {
  if (next.nextMember === before.nextMember) return next;
  const members = next.members.map((each) => (each.id < before.nextMember ? each : { ...each, joinedAt }));
  return { ...next, members };
}

/** The second step: a socket has opened with this token. */
export function arrive(state: TableState, tokenHash: string, now: number): TableState {
  const holder = holderOf(state, tokenHash);
  if (holder) return holder.joiningAs ? amend(state, holder.id, { joiningAs: '' }) : state;
  const mover = state.members.find(({ move }) => isOpen(move, now) && move.claim === tokenHash);
  if (mover) return noteLoss(amend(state, mover.id, { tokenHash, move: null }), mover.tokenHash, 'moved');
  const claim = state.hostClaims.find((each) => each.tokenHash === tokenHash);
  if (claim) return honourClaim(state, claim);
  const join = state.pendingJoins.find((each) => each.tokenHash === tokenHash);
  if (!join) throw seatLost(state, tokenHash);
  return completeJoin(state, join);
}
