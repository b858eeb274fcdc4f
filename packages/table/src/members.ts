import { at, NOBODY, Refusal, type Level, type Seat } from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';
import { memberNumbered, phaseOf, type Member, type TableState } from './state.ts';
import { readName } from './text.ts';

const BOT_NAMES = ['Pip', 'Deuce', 'Trey', 'Chip', 'Dot', 'Clover', 'Jester', 'Tally'];

export function amend(state: TableState, id: number, change: Partial<Member>): TableState {
  const member = memberNumbered(state, id);
  return {
    ...state,
    members: state.members.map((each) => (each === member ? { ...each, ...change } : each)),
  };
}

function namesBut({ members }: TableState, id: number): string[] {
  return members.filter((member) => member.id !== id).map(({ name }) => name);
}

function enrol(state: TableState, { name, bot, pass }: Pick<Member, 'name' | 'bot' | 'pass'>): TableState {
  if (state.members.length >= TABLE_LIMITS.members) {
    throw new Refusal('table-full', { max: TABLE_LIMITS.members });
  }
  const id = state.nextMember;
  const member: Member = {
    id,
    name: readName(name, namesBut(state, id)),
    bot,
    pass,
    nextPass: '',
    sitsOut: false,
    gone: false,
    muted: false,
    played: 0,
    wins: 0,
  };
  return { ...state, members: [...state.members, member], nextMember: id + 1 };
}

export function addPerson(state: TableState, name: string, pass: string): TableState {
  const hostless = state.host === NOBODY;
  // With no host there is nobody who could unlock it.
  if (state.settings.locked && !hostless) throw new Refusal('table-locked');
  return { ...enrol(state, { name, bot: '', pass }), host: hostless ? state.nextMember : state.host };
}

export function addBot(state: TableState, level: Level): TableState {
  const taken = namesBut(state, NOBODY);
  const name = BOT_NAMES.find((each) => !taken.includes(each)) ?? at(BOT_NAMES, 0);
  return enrol(state, { name, bot: level, pass: '' });
}

export function rename(state: TableState, id: number, name: string): TableState {
  return amend(state, id, { name: readName(name, namesBut(state, id)) });
}

/** Takes a member off the table. If they have a seat in the match, a bot plays it out under their name. */
export function dismiss(state: TableState, id: number, heir: number): TableState {
  const { bot } = memberNumbered(state, id);
  const after = state.match?.seats.includes(id)
    ? amend(state, id, { gone: true, bot: bot || 'normal', pass: '', nextPass: '' })
    : { ...state, members: state.members.filter((member) => member.id !== id) };
  if (state.host !== id) return after;
  const people = after.members.filter((member) => !member.bot);
  return { ...after, host: (people.find((member) => member.id === heir) ?? people[0])?.id ?? NOBODY };
}

function refuseIfPlaying(state: TableState, id: number): void {
  if (phaseOf(state) === 'playing' && state.match?.seats.includes(id)) throw new Refusal('already-seated');
}

/** Gives an absent person's place to someone who has come back without their token. The old token dies. */
export function handOver(state: TableState, absent: number, to: number): TableState {
  const { pass, bot } = memberNumbered(state, to);
  if (bot || memberNumbered(state, absent).bot || absent === to) throw new Refusal('not-a-person');
  refuseIfPlaying(state, to);
  return dismiss(amend(state, absent, { pass, nextPass: '' }), to, absent);
}

/** Seats a latecomer in place of a bot, with that seat's score. */
export function replaceBot(state: TableState, id: number, seat: Seat): TableState {
  refuseIfPlaying(state, id);
  const { match, members } = state;
  const bot = members.find((member) => member.bot && member.id === match?.seats[seat]);
  if (!match || !bot) throw new Refusal('not-a-bot');
  const person = { ...memberNumbered(state, id), sitsOut: false };
  return {
    ...state,
    members: members.filter((member) => member.id !== id).map((member) => (member === bot ? person : member)),
    match: { ...match, seats: match.seats.with(seat, id) },
  };
}
