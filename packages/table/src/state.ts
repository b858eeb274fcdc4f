import { hashText, NOBODY, Refusal, type Game, type Level, type Options } from '@facedown/engine';

/** A person or a bot at the table, whether or not they have a seat in the match. */
export interface Member {
  /** Never used again at this table. */
  readonly id: number;
  readonly name: string;
  /** Empty for a person. */
  readonly bot: Level | '';
  /** The hash of the token that holds this place. Empty for a bot. */
  readonly pass: string;
  /** The hash of a token that replaces it when first used, on another device. */
  readonly nextPass: string;
  /** Takes no seat in the next match. */
  readonly sitsOut: boolean;
  /** Has left, and is listed only until the match that seats them is cleared away. */
  readonly gone: boolean;
  readonly muted: boolean;
  readonly played: number;
  readonly wins: number;
}

export interface Settings {
  /** 0 for no clock. */
  readonly turnSeconds: number;
  /** No newcomer may join. */
  readonly locked: boolean;
  readonly spectatorChat: boolean;
  /** `solo` allows them to someone who plays against bots alone. */
  readonly hints: 'solo' | 'on' | 'off';
}

export interface Replay {
  readonly id: string;
  readonly game: string;
  readonly match: number;
}

/** All of a table that outlives its process, but for the match's own record. It is stored as JSON. */
export interface TableState {
  readonly watchKey: string;
  readonly members: readonly Member[];
  readonly nextMember: number;
  readonly host: number;
  readonly game: string;
  /** For each game, the options that the host has set. */
  readonly options: Readonly<Record<string, Options>>;
  readonly settings: Settings;
  readonly paused: boolean;
  /** The server's seed for the match in play, or else for the next. */
  readonly seed: string;
  /** How many matches have been started. */
  readonly matches: number;
  /** The match on the table, in play or just over, with the member in each seat. */
  readonly match: { readonly id: string; readonly seats: readonly number[]; readonly over: boolean } | null;
  readonly replays: readonly Replay[];
}

export type Phase = 'lobby' | 'playing' | 'over';

export function emptyTable(game: string, secrets: Pick<TableState, 'watchKey' | 'seed'>): TableState {
  return {
    ...secrets,
    members: [],
    nextMember: 0,
    host: NOBODY,
    game,
    options: {},
    settings: { turnSeconds: 0, locked: false, spectatorChat: false, hints: 'solo' },
    paused: false,
    matches: 0,
    match: null,
    replays: [],
  };
}

/** A token is never stored, logged or sent between processes: its hash stands for it. */
export function passOf(token: string): string {
  return hashText(token);
}

export function phaseOf({ match }: TableState): Phase {
  if (!match) return 'lobby';
  return match.over ? 'over' : 'playing';
}

export function gameNamed(games: readonly Game[], id: string): Game {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Refusal('unknown-game');
  return game;
}

export function memberNumbered({ members }: TableState, id: number): Member {
  const member = members.find((each) => each.id === id);
  if (!member) throw new Refusal('no-such-member');
  return member;
}

/** Who would be dealt in if a match began now. */
export function lineup({ members }: TableState): Member[] {
  return members.filter(({ sitsOut, gone }) => !sitsOut && !gone);
}

/** The member in each seat: of the match, or in the lobby of the one to come. */
export function seating(state: TableState): readonly number[] {
  return state.match?.seats ?? lineup(state).map(({ id }) => id);
}
