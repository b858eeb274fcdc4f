import { NOBODY, Refusal, type Level, type Seat } from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';
import { isTaken, readName } from './names.ts';
import { isSeated, memberNumbered, type Loss, type Member, type TableState } from './state.ts';

/** For a client that offers none. Tables in the earliest formats are read by these, so they must not change. */
export const BOT_NAMES = ['Pip', 'Deuce', 'Trey', 'Chip', 'Dot', 'Clover', 'Jester', 'Tally'];

export function amend(state: TableState, id: number, change: Partial<Member>): TableState {
  const member = memberNumbered(state, id);
  return {
    ...state,
    members: state.members.map((each) => (each === member ? { ...each, ...change } : each)),
  };
}

export function namesBut({ members }: TableState, id: number): string[] {
  return members.filter((member) => member.id !== id).map(({ name }) => name);
}

export function enrol(
  state: TableState,
  { name, bot, tokenHash }: Pick<Member, 'name' | 'bot' | 'tokenHash'>,
  max: number = TABLE_LIMITS.members,
): TableState {
  if (state.members.length >= max) throw new Refusal('table-full', { max });
  const id = state.nextMember;
  const member: Member = {
    id,
    name: readName(name, namesBut(state, id)),
    bot,
    tokenHash,
    move: null,
    joiningAs: '',
    trust: 'none',
    asksFor: NOBODY,
    sitsOut: false,
    gone: false,
    muted: false,
    played: 0,
    wins: 0,
    hasRecord: false,
    joinedAt: 0,
    namesake: NOBODY,
    claims: NOBODY,
  };
  return { ...state, members: [...state.members, member], nextMember: id + 1 };
}

export function addPerson(state: TableState, name: string, tokenHash: string): TableState {
  const id = state.nextMember;
  if (state.host !== NOBODY) {
    if (state.settings.locked) throw new Refusal('table-locked');
    return enrol(state, { name, bot: '', tokenHash });
  }
  // With no host there is nobody who could unlock it.
  return { ...enrol(state, { name, bot: '', tokenHash }), host: id, lone: id === 0 };
}

/** The bot has the first of the names that nobody here has, or else the first with a number. */
export function addBot(state: TableState, level: Level, names: readonly string[] = BOT_NAMES): TableState {
  const taken = namesBut(state, NOBODY);
  const name = names.find((each) => !isTaken(each, taken)) ?? names[0] ?? '';
  return enrol(state, { name, bot: level, tokenHash: '' });
}

export function rename(state: TableState, id: number, name: string): TableState {
  return amend(state, id, { name: readName(name, namesBut(state, id)) });
}

/** Ignores an id that is repeated or has left, so a list from before someone came or went still works. */
export function orderMembers(state: TableState, ids: readonly number[]): TableState {
  const listed = state.members.filter(({ id }) => ids.includes(id));
  const ordered = listed.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return { ...state, members: state.members.map((member) => ordered[listed.indexOf(member)] ?? member) };
}

/** Takes members off the list, and remembers those who have played. */
export function withoutMembers(state: TableState, leaves: (member: Member) => boolean): TableState {
  const leavers = state.members
    .filter((member) => leaves(member) && member.hasRecord)
    .map(({ id, name, played, wins }) => ({ id, name, played, wins }));
  return {
    ...state,
    members: state.members.filter((member) => !leaves(member)),
    departed: [...state.departed, ...leavers].slice(-TABLE_LIMITS.departed),
  };
}

/** Remembers why a token holds no place any more, to tell whoever brings it. A bot has none. */
export function noteLoss(state: TableState, tokenHash: string, why: Loss): TableState {
  if (!tokenHash) return state;
  return { ...state, lostTokens: [...state.lostTokens, { tokenHash, why }].slice(-TABLE_LIMITS.lostTokens) };
}

/** Notes that a member's seat, if they have one, has changed hands after this step. */
export function noteNewHolder(state: TableState, id: number, step: number): TableState {
  const { match } = state;
  const heldFrom = match?.heldFrom?.map((from, seat) => (match.seats[seat] === id ? step + 1 : from));
  return match && heldFrom ? { ...state, match: { ...match, heldFrom } } : state;
}

/** Takes a member off the table. If they have a seat in the match, a bot plays it out under their name. */
export function dismiss(state: TableState, id: number): TableState {
  const { bot } = memberNumbered(state, id);
  if (!isSeated(state, id)) return withoutMembers(state, (member) => member.id === id);
  return amend(state, id, { gone: true, bot: bot || 'normal', tokenHash: '', move: null, trust: 'none' });
}

/** The bot in a seat that this person could take. */
export function botToReplace(state: TableState, id: number, seat: Seat): Member {
  if (isSeated(state, id)) throw new Refusal('already-seated');
  const bot = state.members.find((member) => member.bot && member.id === state.match?.seats[seat]);
  if (!bot) throw new Refusal('not-a-bot');
  return bot;
}

/** Seats a latecomer in place of a bot, with that seat's score. */
export function replaceBot(state: TableState, id: number, seat: Seat): TableState {
  const bot = botToReplace(state, id, seat);
  const person = { ...memberNumbered(state, id), sitsOut: false, asksFor: NOBODY, hasRecord: true };
  const others = state.members.filter((member) => member.id !== id);
  return {
    ...withoutMembers(state, (member) => member === bot),
    members: others.map((member) => {
      if (member === bot) return person;
      return member.asksFor === seat ? { ...member, asksFor: NOBODY } : member;
    }),
    match: state.match && { ...state.match, seats: state.match.seats.with(seat, id) },
  };
}
