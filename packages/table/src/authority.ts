// Who may do what. The code lets someone in, and gives no secret and no power.
import { NOBODY, Refusal } from '@facedown/engine';
import type { Attendance } from './attendance.ts';
import type { Command } from './commands.ts';
import type { LiveMatch } from './live-match.ts';
import { isRelaxed, isSeated, peopleAt, phaseOf, type Member, type TableState } from './state.ts';

export interface Situation {
  readonly state: TableState;
  readonly attendance: Pick<Attendance, 'isAway' | 'isLongAway'>;
  readonly match: Pick<LiveMatch, 'game' | 'between'> | undefined;
}

interface Rule {
  /**
   * - `member`: any person at the table.
   * - `controls`: the host, or a stand-in while the host is long away.
   * - `host`: the host, and no stand-in.
   * - `self`: any person for themselves, and the controls for another.
   * - `open-seat`: any person, but the controls where a seat keeps a secret between rounds.
   * - `own-place`: the controls, or someone who returns to a table where only one person has sat.
   * - `settings`: the controls, but the host alone for those in `changesHostSettings`.
   */
  readonly who: 'member' | 'controls' | 'host' | 'self' | 'open-seat' | 'own-place' | 'settings';
  /** What must hold of the match, in the order checked. */
  readonly when?: readonly Condition[];
  /** The field in which only the host may name the host. */
  readonly sparesHost?: 'member' | 'to';
}

type Condition = 'no-play' | 'in-play' | 'unpaused' | 'between-rounds';

const WHO_MAY: Readonly<Record<Command['type'], Rule>> = {
  contribute: { who: 'member' },
  rename: { who: 'member' },
  say: { who: 'member' },
  react: { who: 'member' },
  moveSeat: { who: 'member' },
  nudge: { who: 'member', when: ['in-play', 'unpaused'] },
  claimPlace: { who: 'member' },
  dropClaim: { who: 'self' },
  askForSeat: { who: 'member', when: ['in-play'] },
  takeSeat: { who: 'open-seat', when: ['in-play', 'between-rounds'] },
  giveSeat: { who: 'controls', when: ['in-play', 'between-rounds'] },
  refuseSeat: { who: 'self' },
  sitOut: { who: 'self' },
  remove: { who: 'self', sparesHost: 'member' },
  mute: { who: 'controls', sparesHost: 'member' },
  handOver: { who: 'own-place', sparesHost: 'to' },
  makeHost: { who: 'host' },
  clearChat: { who: 'host' },
  newSeason: { who: 'host', when: ['no-play'] },
  addBot: { who: 'controls' },
  setLevel: { who: 'controls' },
  configure: { who: 'settings' },
  renewWatchLink: { who: 'controls' },
  orderSeats: { who: 'controls', when: ['no-play'] },
  chooseGame: { who: 'controls', when: ['no-play'] },
  start: { who: 'controls', when: ['no-play'] },
  showReplay: { who: 'controls', when: ['no-play'] },
  seekReplay: { who: 'controls' },
  endReplay: { who: 'controls' },
  pause: { who: 'controls', when: ['in-play'] },
  lastRound: { who: 'controls', when: ['in-play'] },
  stop: { who: 'controls', when: ['in-play'] },
  playFor: { who: 'controls', when: ['in-play', 'unpaused'] },
  moveOn: { who: 'controls', when: ['in-play', 'unpaused', 'between-rounds'] },
};

function refusalUnless(condition: Condition, { state, match }: Situation): string | false {
  const phase = phaseOf(state);
  switch (condition) {
    case 'no-play':
      return phase === 'playing' && 'match-in-play';
    case 'in-play':
      return phase !== 'playing' && (phase === 'lobby' ? 'no-match' : 'match-over');
    case 'unpaused':
      return state.paused && 'paused';
    case 'between-rounds':
      return !match?.between && 'mid-round';
  }
}

/**
 * They decide how long the table is kept, which link everybody takes for the host's, whether spectators can come in, and
 * whether a bot may play for the many who are away.
 */
function changesHostSettings(state: TableState, command: Command): boolean {
  const names = ['title', 'callLink', 'showCode', ...(isRelaxed(state) ? ['pace', 'turnHours'] : [])];
  return command.type === 'configure' && names.some((name) => name in command.settings);
}

function isAllowed(situation: Situation, me: Member, command: Command): boolean {
  const { who } = WHO_MAY[command.type];
  if (who === 'host' || changesHostSettings(situation.state, command)) return me.id === situation.state.host;
  if (actingHost(situation) === me.id) return true;
  switch (who) {
    case 'member':
      return true;
    case 'controls':
    case 'settings':
      return false;
    case 'self':
      return 'member' in command && command.member === me.id;
    case 'open-seat':
      return !situation.match?.game.keepsSecretsBetweenRounds;
    case 'own-place': {
      const { state } = situation;
      const isOwnPlace = command.type === 'handOver' && command.member === state.host && command.to === me.id;
      return isOwnPlace && isHostPlaceOpen(situation);
    }
  }
}

/** Throws a `Refusal` unless this person may give this command now. */
export function authorize(situation: Situation, me: Member, command: Command): void {
  const { who, when = [], sparesHost } = WHO_MAY[command.type];
  const { host } = situation.state;
  if (!isAllowed(situation, me, command))
    throw new Refusal(who === 'open-seat' ? 'ask-the-host' : 'host-only');
  if (sparesHost && me.id !== host && Reflect.get(command, sparesHost) === host)
    throw new Refusal('is-the-host');
  for (const condition of when) {
    const code = refusalUnless(condition, situation);
    if (code) throw new Refusal(code);
  }
}

/** Whether whoever returns with the code can have the host's place. A lobby with two guests in it is not one person's. */
export function isHostPlaceOpen({ state, attendance }: Omit<Situation, 'match'>): boolean {
  const guests = peopleAt(state).filter((person) => person.id !== state.host && !attendance.isAway(person));
  return state.lone && !state.settings.locked && (phaseOf(state) !== 'lobby' || guests.length <= 1);
}

export function mayStandIn(state: TableState, { trust }: Member): boolean {
  // Anyone may take a lone player's place, so giving them the controls of that match adds no risk.
  if (phaseOf(state) === 'playing') return trust === 'dealt' || (state.lone && !state.settings.locked);
  return trust !== 'none';
}

/**
 * Who has the controls: the host, or while the host is long away, a stand-in who is here, with players first. A visit
 * to a relaxed table is short, so there the stand-in does not wait.
 */
export function actingHost({ state, attendance }: Situation): number {
  const isHostGone = isRelaxed(state)
    ? state.members.some((member) => member.id === state.host && attendance.isAway(member))
    : attendance.isLongAway(state.host);
  if (!isHostGone) return state.host;
  const here = peopleAt(state).filter((person) => !attendance.isAway(person) && mayStandIn(state, person));
  return (here.find(({ id }) => isSeated(state, id)) ?? here[0])?.id ?? state.host;
}

/** Who becomes host when the host leaves for good. Anyone whom the host knew comes before a stranger, even if away. */
export function nextHost({ state, attendance }: Situation): number {
  const rank = (person: Member): number =>
    4 * Number(mayStandIn(state, person)) +
    2 * Number(phaseOf(state) === 'playing' && isSeated(state, person.id)) +
    Number(!attendance.isAway(person));
  const others = peopleAt(state).filter(({ id }) => id !== state.host);
  const present = others.filter((person) => !attendance.isAway(person) && mayStandIn(state, person));
  return (present.length > 0 ? present : others).toSorted((a, b) => rank(b) - rank(a))[0]?.id ?? NOBODY;
}

/** Call at a deal. The host's deal vouches for every player, and a stand-in's only for those whom the host has met. */
export function trustDealt(state: TableState, dealer: number): TableState {
  const members = state.members.map((member): Member => {
    const isVouchedFor = dealer === state.host || member.trust === 'met';
    return !member.bot && isSeated(state, member.id) && isVouchedFor ? { ...member, trust: 'dealt' } : member;
  });
  return { ...state, members };
}

/** Notes who is in the lobby with the host, and whether a second person has sat down. Unchanged if nothing is new. */
export function noteGuests({ state, attendance }: Omit<Situation, 'match'>): TableState {
  const people = peopleAt(state);
  const here = people.filter((person) => !attendance.isAway(person));
  const isHostInLobby = !state.match && here.some(({ id }) => id === state.host);
  const met = here.filter(({ id, trust }) => isHostInLobby && id !== state.host && trust === 'none');
  const hasGuest = met.length > 0 || people.some(({ id }) => id !== state.host && isSeated(state, id));
  if (met.length === 0 && !(state.lone && hasGuest)) return state;
  const members = state.members.map((each): Member =>
    met.includes(each) ? { ...each, trust: 'met' } : each,
  );
  return { ...state, members, lone: false };
}
