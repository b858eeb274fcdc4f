import type { Bot } from './bot.ts';
import type { OptionSpecs, Options } from './options.ts';
import type { Rng } from './rng.ts';
import type { Seat } from './seats.ts';

/** Something that happened. It drives motion, sound, speech and the log; the view alone redraws the table. */
export interface GameEvent {
  readonly type: string;
  /** The only seats that may hear of it. Without this, everybody does, spectators included. */
  readonly to?: readonly Seat[];
}

/** The types that one game is made of. All of them are plain, immutable data. */
export interface GameTypes {
  readonly options: Options;
  readonly state: unknown;
  readonly shared: object;
  readonly own: { readonly seat: Seat };
  readonly move: { readonly type: string };
  readonly event: GameEvent;
  readonly code: string;
}

/** All that one viewer may see. A spectator has no `own`. */
export interface View<K extends GameTypes = GameTypes> {
  readonly shared: K['shared'];
  readonly own: K['own'] | undefined;
}

export interface SeatView<K extends GameTypes = GameTypes> extends View<K> {
  readonly own: K['own'];
}

export interface Result {
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
}

/** Who acts next. Several seats may act at once. It never depends on a secret. */
export type Turn =
  | { readonly kind: 'waiting'; readonly seats: readonly Seat[] }
  | { readonly kind: 'automatic' }
  | { readonly kind: 'over'; readonly result: Result };

export interface Outcome<K extends GameTypes = GameTypes> {
  readonly state: K['state'];
  readonly events: readonly K['event'][];
}

/** How far a match has come, in terms that hold for every game. */
export interface Progress {
  /** Counted from 1. */
  readonly round: number;
  readonly rounds: number;
  /** Where the match ends once a total reaches this. `rounds` is then only the most that may be played. */
  readonly playTo?: number;
  /** True on the score screen between two rounds, where each seat's only move is `{ type: 'ready' }`. */
  readonly between: boolean;
  /** For each seat, its score in each finished round. */
  readonly sheet: readonly (readonly number[])[];
  /** Where the game is played in teams: for each seat, its side, counted from 0. */
  readonly sides?: readonly number[];
}

/** The fields of each kind of event, in wire order. A field that is not listed is never sent. */
export type EventFields<E extends GameEvent> = string extends E['type']
  ? Readonly<Record<string, readonly string[]>>
  : { readonly [T in E['type']]: readonly Exclude<keyof Extract<E, { type: T }>, 'type' | 'to'>[] };

/** The `@colyseus/schema` classes that carry a game's views. Variants of one game share them. */
export interface GameSchema {
  /** The field of the room's state that holds them. */
  readonly field: string;
  readonly Shared: new () => object;
  readonly Own: new () => object;
  /** Arrays of `Own` that this variant always leaves empty. A room holds and sends none of them. */
  readonly emptyInOwn?: readonly string[];
}

export interface Game<K extends GameTypes = GameTypes> {
  readonly id: string;
  /** Records of a released version replay the same for ever, so a change of rule is a new version. */
  readonly rulesVersion: number;
  /** The versions before this one. They finish the matches that they began, and replay their records. */
  readonly earlier?: readonly Game[];
  readonly seats: { readonly min: number; readonly max: number };
  readonly options: OptionSpecs<K['options']>;
  /** What the lobby's Short preset sets. */
  readonly short: Partial<K['options']>;
  /** Well-known ways to play, which the lobby offers by name. Each says how it differs from the usual game. */
  readonly presets?: Readonly<Record<string, Partial<K['options']>>>;
  /** A seat's own view holds a secret on the score screen too, so taking over a bot's seat needs the host's yes. */
  readonly keepsSecretsBetweenRounds?: boolean;
  readonly schema: GameSchema;
  readonly eventFields: EventFields<K['event']>;
  /** Where remembering is the game: the fields of events that are sent as they happen, and never again. */
  readonly fleetingFields?: readonly string[];

  /** The likely length of a match between people. */
  minutes(options: K['options'], seatCount: number): number;
  /** For each seat, the side that it will play for. Nothing unless these options make teams. */
  sides?(options: K['options'], seatCount: number): readonly number[] | undefined;
  /** True where the first release's client cannot play, though no added option is in use: a new game, or a new value. */
  needsLaterClient?(options: K['options']): boolean;
  /** Added options that bring no new move, phase or event, so that the first release's client can play with them. */
  readonly optionsForAnyClient?: readonly string[];
  /** False where remembering is the game, so that the product must not do it for a player. */
  allowsHints(options: K['options']): boolean;
  /** Loaded on demand, so that a browser which only plays never fetches it. */
  loadBot(): Promise<Bot<K>>;

  setup(options: K['options'], seatCount: number): K['state'];
  turn(state: K['state']): Turn;
  /** Changes when a turn begins, even one of the seat that has just moved. Each turn has its own clock. */
  turnId?(state: K['state']): string;
  /** Makes a move that `refusal` has passed. */
  play(state: K['state'], seat: Seat, move: K['move']): Outcome<K>;
  /** Deals, reshuffles or scores while the turn is automatic. Nothing else is given chance. */
  advance(state: K['state'], rng: Rng): Outcome<K>;
  /** Makes this round the last. Between rounds, that ends the match. */
  lastRound(state: K['state']): K['state'];

  shared(state: K['state']): K['shared'];
  own(state: K['state'], seat: Seat): K['own'];
  progress(shared: K['shared']): Progress;
  /** A seat's cards, slot by slot and all face up. Only the replay of a finished match asks for them. */
  exposed(state: K['state'], seat: Seat): readonly string[];

  /** The move that untrusted input describes, if it has the shape of one. */
  readMove(input: unknown): K['move'] | undefined;
  /** Why a move is not allowed. This is the authority, and reads only the view, so it can reveal nothing. */
  refusal(view: SeatView<K>, move: K['move']): K['code'] | undefined;
  /** Where there are too many to list, at least one of each possible kind. Nothing for a seat that is not to act. */
  legalMoves(view: SeatView<K>): Iterable<K['move']>;
}

export type Move = GameTypes['move'];

/** The move that leaves the score screen, in every game. */
export const READY = { type: 'ready' } as const;

export function seatView<K extends GameTypes>(game: Game<K>, state: K['state'], seat: Seat): SeatView<K> {
  return { shared: game.shared(state), own: game.own(state, seat) };
}

/** What a seat sees, or with no seat, what a spectator sees. */
export function viewOf<K extends GameTypes>(
  game: Game<K>,
  state: K['state'],
  viewer: Seat | undefined,
): View<K> {
  return { shared: game.shared(state), own: viewer === undefined ? undefined : game.own(state, viewer) };
}

/** The events of one step as a viewer hears them: the public ones, then those meant for their seat. */
export function eventsFor<E extends GameEvent>(events: readonly E[], viewer: Seat | undefined): E[] {
  const heard = events.filter((event) => event.to === undefined);
  for (const event of events) {
    if (viewer === undefined || !event.to?.includes(viewer)) continue;
    // The audience is dropped: who else heard of it may itself be a secret.
    const { to: _, ...told } = event;
    heard.push(told as E);
  }
  return heard;
}
