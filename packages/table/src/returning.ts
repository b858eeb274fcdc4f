// Someone who comes back without their token joins as a new member. The host then makes one person of the two.
import { NOBODY, Refusal } from '@facedown/engine';
import type { Attendance } from './attendance.ts';
import { mayStandIn } from './authority.ts';
import { amend, dismiss, namesBut } from './members.ts';
import { isTaken } from './names.ts';
import { moveChoices } from './seat-options.ts';
import {
  isSeated,
  memberNumbered,
  phaseOf,
  type FormerPlayer,
  type Member,
  type Standing,
  type TableState,
} from './state.ts';

/** A person who is a member, or who has played here and left. */
export interface KnownPerson {
  readonly id: number;
  readonly name: string;
  readonly hasLeft: boolean;
}

/** One who has left has a bot in their seat until the match is cleared away. */
export function isPerson({ bot, hasRecord }: Member): boolean {
  return !bot || hasRecord;
}

/** The members first, and then whoever left last. */
function knownPeople({ members, departed }: TableState): KnownPerson[] {
  return [
    ...members.filter(isPerson).map(({ id, name, gone }) => ({ id, name, hasLeft: gone })),
    ...departed.toReversed().map(({ id, name }) => ({ id, name, hasLeft: true })),
  ];
}

export function knownPerson(state: TableState, id: number): KnownPerson | undefined {
  return id === NOBODY ? undefined : knownPeople(state).find((person) => person.id === id);
}

/** The id of the known person whose name looks like this one, or -1. */
export function namesakeOf(state: TableState, name: string): number {
  return knownPeople(state).find((person) => isTaken(person.name, [name]))?.id ?? NOBODY;
}

/** Whom a member should be asked about. It cannot be someone who is here. */
export function namesakeFor(
  { state, attendance }: { readonly state: TableState; readonly attendance: Pick<Attendance, 'isAway'> },
  { namesake }: Member,
): KnownPerson | undefined {
  const person = knownPerson(state, namesake);
  return person && (person.hasLeft || attendance.isAway(memberNumbered(state, person.id)))
    ? person
    : undefined;
}

/** A claim gives nothing by itself. */
export function claimPlace(state: TableState, me: number, id: number): TableState {
  if (id === me || !knownPerson(state, id)) throw new Refusal('no-such-member');
  return amend(state, me, { namesake: NOBODY, claims: id });
}

/**
 * The people whose places are claimed, where it is up to this member to answer. That is the host, but for the host's
 * own place, which needs a stand-in. A claim by someone who is playing in another seat is left until the match is over.
 */
export function placesToConfirm(state: TableState, me: Member): KnownPerson[] {
  const isPlaying = (id: number): boolean => phaseOf(state) === 'playing' && isSeated(state, id);
  const claimants = state.members.filter(({ id, gone }) => id !== me.id && !gone && !isPlaying(id));
  const isOwnTask = (place: number): boolean =>
    me.id === state.host || (place === state.host && mayStandIn(state, me));
  return knownPeople(state).filter(
    ({ id }) => isOwnTask(id) && claimants.some(({ claims }) => claims === id),
  );
}

function added(a: Standing, b: Standing): Omit<Standing, 'name'> {
  return { played: a.played + b.played, wins: a.wins + b.wins };
}

/** What the history has under `from` is `to`'s from now on. */
function withAlias(state: TableState, from: number, to: number): TableState {
  const earlier = Object.entries(state.aliases).map(([id, person]) => [id, person === from ? to : person]);
  return { ...state, aliases: { ...Object.fromEntries(earlier), [from]: to } };
}

/** Ends every question and claim about two who have become one, so that no second person is confirmed as them. */
function withoutClaims(state: TableState, ids: readonly number[]): TableState {
  const members = state.members.map((member) =>
    [member.id, member.namesake, member.claims].some((id) => ids.includes(id))
      ? { ...member, namesake: NOBODY, claims: NOBODY }
      : member,
  );
  return { ...state, members };
}

/** Makes one member of two: `to` takes the absent one's place, with both records. */
export function handOver(state: TableState, absent: number, to: number): TableState {
  const [place, taker] = [memberNumbered(state, absent), memberNumbered(state, to)];
  if (!isPerson(place) || taker.bot || absent === to) throw new Refusal('not-a-person');
  const isRival = isSeated(state, to) && (phaseOf(state) === 'playing' || isSeated(state, absent));
  if (isRival) throw new Refusal('already-seated');
  const merged = amend(taker.hasRecord ? withAlias(state, to, absent) : state, absent, {
    ...added(place, taker),
    hasRecord: place.hasRecord || taker.hasRecord,
    bot: '',
    gone: false,
    tokenHash: taker.tokenHash,
    move: null,
    joiningAs: '',
    trust: place.trust === 'none' || taker.trust === 'dealt' ? taker.trust : place.trust,
    muted: place.muted || taker.muted,
  });
  const emptied = amend(moveChoices(merged, to, absent), to, { played: 0, wins: 0, hasRecord: false });
  return {
    ...dismiss(withoutClaims(emptied, [absent, to]), to),
    host: state.host === to ? absent : state.host,
  };
}

/** Gives a member the record of a former player, and their name if that is free. */
export function handOverRecord(state: TableState, former: FormerPlayer, to: number): TableState {
  const taker = memberNumbered(state, to);
  if (taker.bot) throw new Refusal('not-a-person');
  const name = isTaken(former.name, namesBut(state, to)) ? taker.name : former.name;
  const merged = amend(withAlias(state, former.id, to), to, {
    ...added(former, taker),
    name,
    hasRecord: true,
  });
  return {
    ...withoutClaims(merged, [former.id, to]),
    departed: state.departed.filter(({ id }) => id !== former.id),
  };
}
