import type { Detail, Game, Kinds, OptionValue, Seat } from '@facedown/engine';
import type { Motion, Piece, Rect } from '@facedown/renderer';
import type { ComponentChildren } from 'preact';
import type { IconName } from '../parts/Icon.tsx';
import type { Catalogue } from '../words/locale.ts';
import type { Dye } from './art/cloth.ts';
import type { Frame, Occupant } from './feed.ts';
import type { Surface } from './geometry.ts';
import type { Sound } from './sounds.ts';

/** All that a front is told. `Local` is what it keeps for itself: a selection, a hand's order, an open panel. */
export interface Table<K extends Kinds = Kinds, Local = unknown> extends Frame<K> {
  readonly game: Game<K>;
  readonly sitters: readonly Occupant[];
  readonly local: Local;
  /** The viewer's seat. A spectator has none. */
  readonly seat: Seat | undefined;
  /** The viewer may move now. False while paused and in a replay. */
  readonly acting: boolean;
  readonly large: boolean;
  /** Where the seats are in pages, the one that the viewer has turned to. */
  readonly turnedTo?: Seat;
  /** Set on a step that the server has recalled, whose `view` is a later step's: the events in between. */
  readonly later?: readonly K['event'][];
  /** A seat's name, fenced so that it is safe inside a sentence of either direction. */
  name(seat: Seat): string;
  allows(move: K['move']): boolean;
}

/** What a tap, a drop or a button means. Its parts can be combined; if its move is refused, none takes effect. */
export interface Intent<K extends Kinds = Kinds, Local = unknown> {
  /** Offer it even when it is not allowed: the board then says why not. */
  readonly move?: K['move'];
  /** Sent once `move` is accepted, where one drag stands for two moves. */
  readonly followUp?: K['move'];
  /** Asked before the move is sent. */
  readonly confirm?: { readonly title: string; readonly text: string; readonly yes: string };
  readonly local?: Local;
  /** Opens this seat's close-up. Every other intent closes it. */
  readonly enlarge?: Seat;
  /** Turns to the page that has this seat, until the turn passes. */
  readonly turnTo?: Seat;
  /** Shown and spoken like a refusal. */
  readonly say?: string;
}

/** A piece together with what it does. It is lit when its tap is an allowed move, unless `lit` says otherwise. */
export interface Spot<K extends Kinds = Kinds, Local = unknown> extends Omit<Piece, 'tappable' | 'targets'> {
  readonly tap?: Intent<K, Local>;
  /** By the id of the spot that it is dragged to. */
  readonly drops?: Readonly<Record<string, Intent<K, Local>>>;
  /** The part that nothing may cover. The layout kit checks it. */
  readonly index?: Rect;
  /** Thin or clear enough to cross an index, as an arrow is. */
  readonly sheer?: boolean;
  /** DOM laid over the spot, for text that must wrap or mirror. Taps pass through it. */
  readonly content?: ComponentChildren;
}

export interface Action<K extends Kinds = Kinds, Local = unknown> {
  /** Set as `data-action`. */
  readonly id: string;
  readonly label: string;
  readonly intent: Intent<K, Local>;
  readonly tone?: 'primary' | 'danger';
  /** Shown in place of the label, to save room. */
  readonly icon?: IconName;
  /** Shown before the label. */
  readonly picture?: ComponentChildren;
  readonly pressed?: boolean;
}

/** A modal sheet. Whatever leads to a move belongs in `choices`, where the kit can find it. */
export interface Panel<K extends Kinds = Kinds, Local = unknown> {
  /** Set as `data-sheet`. */
  readonly id: string;
  readonly title: string;
  readonly body?: (act: (intent: Intent<K, Local>) => void) => ComponentChildren;
  readonly choices?: readonly Action<K, Local>[];
  /** Without this, a choice must be made. */
  readonly close?: Intent<K, Local>;
}

/** How one seat came by its score in the round just ended. */
export interface Tally {
  readonly items: readonly { readonly picture?: ComponentChildren; readonly text: string }[];
  /** A word beside the name, such as "went out". */
  readonly note?: string;
}

export interface Lesson {
  readonly picture: ComponentChildren;
  readonly title: string;
  readonly text: string;
}

export interface OptionWords {
  readonly label: string;
  readonly help?: string;
  /** Without this, a page words booleans and seats itself and shows numbers as they are. */
  value?(value: OptionValue): string;
  /** Why a typed value was refused, from the detail of a `bad-option` refusal. */
  fault?(detail: Detail): string;
}

export interface FrontWords<K extends Kinds = Kinds> {
  /** What the game calls a round: "Hole". */
  readonly round: string;
  /** "Lowest total wins". */
  readonly goal: string;
  readonly refusals: Readonly<Record<K['code'], string>>;
  /** One line for each of the coach's reasons. */
  readonly reasons: Readonly<Record<string, string>>;
  readonly options: { readonly [Name in keyof K['options']]: OptionWords };
}

/** All that one game supplies to the board. Every function is pure, and words come from `spoken`. */
export interface Front<K extends Kinds = Kinds, Local = unknown> {
  readonly accent: string;
  readonly cloth: Dye;
  readonly words: Catalogue<FrontWords<K>>;
  /** Which end of the score sheet is winning. */
  readonly best: 'lowest' | 'highest';
  readonly blank: Local;
  /** Brings `Local` up to each new frame. Without this, it is blank again at every step. */
  settle?(local: Local, frame: Frame<K>): Local;
  /** Takes back the latest choice, at Escape. Without this, `Local` is settled again. */
  cancel?(table: Table<K, Local>): Local;
  /** The part of `Local` that outlasts a reload, as JSON. `restore` must take anything, and is then settled. */
  readonly arrangement?: { save(local: Local): unknown; restore(saved: unknown): Local };

  /** Bottom to top. The board lays the cloth beneath. */
  scene(table: Table<K, Local>, surface: Surface): readonly Spot<K, Local>[];
  /** One seat, large, inside `area`. Its spots may carry moves, and their ids must differ from the scene's. */
  closeUp(table: Table<K, Local>, seat: Seat, area: Rect, target: number): readonly Spot<K, Local>[];
  /** The buttons under the prompt. Three short labels fit a phone. Ready is the board's own. */
  actions(table: Table<K, Local>): readonly Action<K, Local>[];
  panel?(table: Table<K, Local>): Panel<K, Local> | undefined;
  /** Whom the table waits for and what you can do, in about 60 characters. Not asked between rounds. */
  prompt(table: Table<K, Local>): string;
  /** Names the whole of an allowed move that awaits confirmation: "Discard the 7 of clubs?" */
  question(table: Table<K, Local>, move: K['move'], followUp?: K['move']): string;
  /** Advice for this moment. A browser shows each id once. */
  tip(table: Table<K, Local>): { readonly id: string; readonly text: string } | undefined;
  /** Sets up the coach's move, where it takes more than one tap. */
  prepare?(table: Table<K, Local>, move: K['move']): Local;

  /** The journeys that `table.events` stand for. Turning over and gliding need none. */
  motions(table: Table<K, Local>): readonly Motion[];
  sound(event: K['event']): Sound | undefined;
  /** A line for the log and the live region. */
  narrate(event: K['event'], table: Table<K, Local>): string | undefined;
  /** Spoken once in place of that line, with what a sighted player sees of it. */
  speak?(event: K['event'], table: Table<K, Local>): string | undefined;
  /** The viewer's own cards and secrets, spoken at a deal and on arriving. */
  briefing?(table: Table<K, Local>): string | undefined;
  /** An outcome of this step that the cards do not make plain. Everybody is shown it for some seconds. */
  news?(table: Table<K, Local>): string | undefined;
  /** Why the round or the match has ended, where that was not in the usual way. */
  ending?(table: Table<K, Local>): string | undefined;
  /** What the lobby should warn of, with these options and so many players. */
  warning?(options: K['options'], seatCount: number): string | undefined;

  /** Asked between rounds and at the end. */
  tally(table: Table<K, Local>, seat: Seat): Tally;
  /** Four or so, to fit one screen. */
  lessons(): readonly Lesson[];
}
