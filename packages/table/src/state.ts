import {
  gameIn,
  hashText,
  NOBODY,
  Refusal,
  type Game,
  type Level,
  type Options,
  type Seat,
} from '@facedown/engine';

/** How well the host knows a person: not at all, from the lobby, or as someone dealt into a match. */
export type Trust = 'none' | 'met' | 'dealt';

/** The offer to move a place to another device. */
export interface SeatMove {
  /** The hashes of its links. Using one spends them all. */
  readonly links: readonly string[];
  readonly offeredAt: number;
  /** The hash of the token that was last given for a link. It takes the place when its socket opens. */
  readonly claim: string;
}

/** A person or a bot at the table, whether or not they have a seat in the match. */
export interface Member {
  /** Never used again at this table. */
  readonly id: number;
  readonly name: string;
  /** Empty for a person. */
  readonly bot: Level | '';
  /** Of the token that holds this place. Empty for a bot. */
  readonly tokenHash: string;
  readonly move: SeatMove | null;
  /** The name as it was typed, until their first socket opens. Another join under it may be their second try. */
  readonly joiningAs: string;
  readonly trust: Trust;
  /** The bot's seat that they have asked the host for, or -1. */
  readonly asksFor: Seat;
  /** Takes no seat in the next match. */
  readonly sitsOut: boolean;
  /** Has left, and is listed only until the match that seats them is cleared away. */
  readonly gone: boolean;
  readonly muted: boolean;
  /** In this season. */
  readonly played: number;
  readonly wins: number;
  /** A person who has had a seat in some match, and so has a record in the table's history. */
  readonly hasRecord: boolean;
  /** The date of their joining, or 0 if it was not kept. */
  readonly joinedAt: number;
  /** The known person whose name they joined under, until they have said whether that is them. Or -1. */
  readonly namesake: number;
  /** The known person who they say they are, until the host has answered. Or -1. */
  readonly claims: number;
}

export interface Settings {
  /** Empty for none. */
  readonly title: string;
  /** At a `relaxed` table absence is normal: no bot covers, nobody must tap Ready, and bots move with nobody there. */
  readonly pace: 'live' | 'relaxed';
  /** The limit on a turn at a live table. 0 for none. */
  readonly turnSeconds: number;
  /** The limit on a turn at a relaxed table. 0 for none. */
  readonly turnHours: number;
  /** No newcomer may join. */
  readonly locked: boolean;
  readonly spectatorChat: boolean;
  /** `solo` allows them to someone who plays against bots alone. */
  readonly hints: 'solo' | 'on' | 'off';
  /** The https address of the group's call, or empty. Only members are sent it. */
  readonly callLink: string;
  /** Spectators are sent the table's code, so that a television can show it. */
  readonly showCode: boolean;
}

/** Whose cards a replay shows. */
export type Viewpoint = Seat | 'spectator' | 'all';

/** Where the table has come to in a replay that it watches together. */
export interface SharedReplay {
  /** The number of one of the table's `replays`. */
  readonly match: number;
  /** A step past the record's end means its last. */
  readonly step: number;
  /** A seat that the match did not have means `all`. */
  readonly viewpoint: Viewpoint;
  /** Its date, which tells one showing from the next. */
  readonly startedAt: number;
}

export interface Replay {
  readonly id: string;
  readonly game: string;
  readonly match: number;
}

export interface Standing {
  readonly name: string;
  readonly played: number;
  readonly wins: number;
}

/** Someone who has played here and is no longer a member. */
export interface FormerPlayer extends Standing {
  /** The one that they had as a member. */
  readonly id: number;
}

/** The dates that belong to the present turn of a relaxed match. */
export interface TurnLimit {
  readonly endsAt: number;
  /** When those who are awaited are told that the end is near, or 0 once they have been. */
  readonly warnsAt: number;
}

/** A join that may be a second try. It becomes a member only when its socket opens. */
export interface PendingJoin {
  readonly tokenHash: string;
  readonly name: string;
}

/** Why a token no longer holds its place. With `reclaimed`, the host whose place it was handed has returned. */
export type Loss = 'removed' | 'left' | 'moved' | 'handed-over' | 'reclaimed';

/** The match on the table, in play or just over. */
export interface TableMatch {
  readonly id: string;
  /** The member in each seat. */
  readonly seats: readonly number[];
  /** For each seat, the first step made since its present holder got it. The first format did not keep this. */
  readonly heldFrom?: readonly number[];
  readonly over: boolean;
}

/** A token that had the host's place until it was handed over, and can take it back. */
export interface HostClaim {
  readonly tokenHash: string;
  readonly member: number;
  readonly name: string;
  /** The members whom the host trusted at the time. */
  readonly trusted: readonly number[];
}

export const TABLE_FORMAT = 5;

/** All of a table that outlives its process, but for the match's own record. It is stored as JSON. */
export interface TableState {
  readonly format: typeof TABLE_FORMAT;
  readonly watchKey: string;
  /** In the order of the next match's seats. */
  readonly members: readonly Member[];
  readonly nextMember: number;
  readonly pendingJoins: readonly PendingJoin[];
  /** Oldest first. */
  readonly departed: readonly FormerPlayer[];
  /** For each id in the history that turned out to be another person's, that person's id. */
  readonly aliases: Readonly<Record<number, number>>;
  readonly host: number;
  /** Oldest first. */
  readonly hostClaims: readonly HostClaim[];
  /** Oldest first. */
  readonly lostTokens: readonly { readonly tokenHash: string; readonly why: Loss }[];
  /** Only one person has ever sat here. */
  readonly lone: boolean;
  readonly game: string;
  /** For each game, the options that the host has set. */
  readonly options: Readonly<Record<string, Options>>;
  /** For each game, the member meant by each option that names a seat. */
  readonly chosenMembers: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly settings: Settings;
  readonly paused: boolean;
  /** What was left on the turn clock when the match was paused, or 0. */
  readonly pausedClockMs: number;
  readonly turnLimit: TurnLimit | null;
  /** The first chat line that spectators may read, while they are let into the chat. */
  readonly chatPublicFrom: number;
  /** Counted from 1. */
  readonly season: number;
  /** How many matches had been started when this season began. */
  readonly matchesBeforeSeason: number;
  /** The server's seed for the match in play, or else for the next. */
  readonly seed: string;
  /** How many matches have been started. */
  readonly matches: number;
  readonly match: TableMatch | null;
  readonly replays: readonly Replay[];
  /** With the date of its latest change. */
  readonly sharedReplay: (SharedReplay & { readonly movedAt: number }) | null;
}

export type Phase = 'lobby' | 'playing' | 'over';

export function emptyTable(game: string, secrets: Pick<TableState, 'watchKey' | 'seed'>): TableState {
  return {
    format: TABLE_FORMAT,
    ...secrets,
    members: [],
    nextMember: 0,
    pendingJoins: [],
    departed: [],
    aliases: {},
    host: NOBODY,
    hostClaims: [],
    lostTokens: [],
    lone: true,
    game,
    options: {},
    chosenMembers: {},
    settings: {
      title: '',
      pace: 'live',
      turnSeconds: 0,
      turnHours: 0,
      locked: false,
      spectatorChat: false,
      hints: 'solo',
      callLink: '',
      showCode: false,
    },
    paused: false,
    pausedClockMs: 0,
    turnLimit: null,
    chatPublicFrom: 0,
    season: 1,
    matchesBeforeSeason: 0,
    matches: 0,
    match: null,
    replays: [],
    sharedReplay: null,
  };
}

/** A token is never stored, logged or sent between processes: its hash stands for it. */
export function hashToken(token: string): string {
  return hashText(token);
}

const WATCH_ID_LENGTH = 22;

/** The part of a spectator key that finds its table. A renewed key keeps it, so an old link can be told that it has ended. */
export function watchIdOf(key: string): string {
  return key.slice(0, WATCH_ID_LENGTH);
}

export function phaseOf({ match }: Pick<TableState, 'match'>): Phase {
  if (!match) return 'lobby';
  return match.over ? 'over' : 'playing';
}

export function isRelaxed({ settings }: Pick<TableState, 'settings'>): boolean {
  return settings.pace === 'relaxed';
}

/** Whether the table is kept for the longer of the server's two times. */
export function isLasting(state: TableState): boolean {
  return state.settings.title !== '' || isRelaxed(state);
}

export function gameNamed(games: readonly Game[], id: string, rulesVersion?: number): Game {
  const game = gameIn(games, id, rulesVersion);
  if (!game) throw new Refusal('unknown-game');
  return game;
}

export function memberNumbered({ members }: TableState, id: number): Member {
  const member = members.find((each) => each.id === id);
  if (!member) throw new Refusal('no-such-member');
  return member;
}

export function holderOf({ members }: TableState, tokenHash: string): Member | undefined {
  return members.find((member) => !member.bot && member.tokenHash === tokenHash);
}

/** In the order that they joined, so that ordering the seats does not change who stands in for the host. */
export function peopleAt({ members }: TableState): Member[] {
  return members.filter(({ bot }) => !bot).toSorted((a, b) => a.id - b.id);
}

/** Whether a member has a seat in the match on the table, be it in play or just over. */
export function isSeated({ match }: Pick<TableState, 'match'>, id: number): boolean {
  return match?.seats.includes(id) ?? false;
}

/** Who would be dealt in if a match began now. */
export function lineup({ members }: TableState): Member[] {
  return members.filter(({ sitsOut, gone }) => !sitsOut && !gone);
}

/** The member in each seat: of the match, or in the lobby of the one to come. */
export function seating(state: TableState): readonly number[] {
  return state.match?.seats ?? lineup(state).map(({ id }) => id);
}

export function botSeats(state: TableState): Seat[] {
  return (state.match?.seats ?? []).flatMap((id, seat) => (memberNumbered(state, id).bot ? [seat] : []));
}
