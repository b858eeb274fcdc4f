// Getting in takes two steps: a request, whose reply may be lost, and then a socket. What cannot be undone waits for
// the socket, so the request is safe to make again.
import { NOBODY, Refusal } from '@facedown/engine';
import { honourClaim } from './host-claims.ts';
import { TABLE_LIMITS } from './limits.ts';
import { addPerson, amend, noteLoss } from './members.ts';
import { readName } from './names.ts';
import {
  holderOf,
  isSeated,
  type Member,
  type PendingJoin,
  type SeatMove,
  type TableState,
} from './state.ts';

/** The first tries of a few people at once. Older ones are forgotten. */
const MOST_PENDING_JOINS = 8;
const MOST_LINKS = 3;

export interface JoinRequest {
  readonly pass: string;
  /** Asks for a new place, unless the pass is known. */
  readonly name?: string;
  /** If `pass` turns out to be a seat link, the pass that is given for it. */
  readonly freshPass?: string;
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

function requestPlace(state: TableState, typed: string, pass: string, now: number): TableState {
  const name = readName(typed, []);
  if (!state.members.some(({ joiningAs }) => joiningAs === name)) {
    return amend(addPerson(state, name, pass), state.nextMember, { joiningAs: name });
  }
  const pending = withPendingJoin(state, { pass, name });
  arrive(pending, pass, now);
  return pending;
}

/** The first step. Returns the pass with which to open a socket, or throws the `Refusal` that the socket would get. */
export function requestEntry(
  state: TableState,
  { pass, name, freshPass }: JoinRequest,
  now: number,
): { state: TableState; pass: string } {
  for (const { id, move } of state.members) {
    if (freshPass === undefined || !isOpen(move, now) || !move.links.includes(pass)) continue;
    return { state: amend(state, id, { move: { ...move, claim: freshPass } }), pass: freshPass };
  }
  const isKnown = holderOf(state, pass) || state.pendingJoins.some((join) => join.pass === pass);
  if (name !== undefined && !isKnown) return { state: requestPlace(state, name, pass, now), pass };
  arrive(state, pass, now);
  return { state, pass };
}

/**
 * A second try takes the place that the first one made, and the first is left pending, in case it was another person
 * of the same name. A place that has been dealt cards goes to nobody but its own token.
 */
function completeJoin(before: TableState, { pass, name }: PendingJoin): TableState {
  const state = { ...before, pendingJoins: before.pendingJoins.filter((join) => join.pass !== pass) };
  const first = state.members.find(
    ({ id, joiningAs, trust }) => joiningAs === name && trust === 'none' && !isSeated(state, id),
  );
  if (!first || state.settings.locked) return addPerson(state, name, pass);
  return withPendingJoin(amend(state, first.id, { pass, joiningAs: '' }), { pass: first.pass, name });
}

/** The code with which a join under any name would be refused. A second try needs no room of its own. */
function joinRefusal({ host, settings, members }: TableState): string | undefined {
  if (settings.locked && host !== NOBODY) return 'table-locked';
  const isFull = members.length >= TABLE_LIMITS.members && !members.some(({ joiningAs }) => joiningAs);
  return isFull ? 'table-full' : undefined;
}

/** The refusal of a pass that holds no place. It says `why`, if that is known, and how a new `join` would be refused. */
export function seatLost(state: TableState, pass: string): Refusal {
  const why = state.lostPasses.findLast((lost) => lost.pass === pass)?.why;
  const join = joinRefusal(state);
  return new Refusal('seat-lost', { ...(why && { why }), ...(join && { join }) });
}

/** The second step: a socket has opened with this pass. */
export function arrive(state: TableState, pass: string, now: number): TableState {
  const holder = holderOf(state, pass);
  if (holder) return holder.joiningAs ? amend(state, holder.id, { joiningAs: '' }) : state;
  const mover = state.members.find(({ move }) => isOpen(move, now) && move.claim === pass);
  if (mover) return noteLoss(amend(state, mover.id, { pass, move: null }), mover.pass, 'moved');
  const claim = state.hostClaims.find((each) => each.pass === pass);
  if (claim) return honourClaim(state, claim);
  const join = state.pendingJoins.find((each) => each.pass === pass);
  if (!join) throw seatLost(state, pass);
  return completeJoin(state, join);
}
