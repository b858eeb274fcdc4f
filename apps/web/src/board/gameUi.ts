import type { Detail, Game, GameTypes, Options, Seat } from '@facedown/engine';
import type { EarlyMotion, Motion, Piece, Rect } from '@facedown/renderer';
import type { ComponentChildren, ComponentType } from 'preact';
import type { IconName } from '../shared/ui/Icon.tsx';
import type { ClothColours } from './art/cloth.ts';
import type { Frame, Occupant } from './feed.ts';
import type { Surface } from './layout/geometry.ts';
import type { Lesson } from './lesson.ts';
import type { Sound } from './sound/sounds.ts';

/** All that a game is told. `Local` is what it keeps for itself: a selection, a hand's order, an open panel. */
export interface BoardContext<K extends GameTypes = GameTypes, Local = unknown> extends Frame<K> {
  readonly game: Game<K>;
  readonly occupants: readonly Occupant[];
  readonly local: Local;
  /** The viewer's seat. A spectator has none. */
  readonly seat: Seat | undefined;
  /** The viewer may move now. False while paused and in a replay. */
  readonly acting: boolean;
  readonly large: boolean;
  /** People come and go, and nobody is hurried. */
  readonly relaxed: boolean;
  /** Where the seats are in pages, the one that the viewer has turned to. */
  readonly turnedTo?: Seat;
  /** Set on a step that the server has recalled, whose `view` is a later step's: the events in between. */
  readonly later?: readonly K['event'][];
  /** A seat's name between Unicode isolation marks, so that it is safe inside a sentence of either direction. */
  name(seat: Seat): string;
  allows(move: K['move']): boolean;
}

/** What a tap, a drop or a button means. Its parts can be combined; if its move is refused, none takes effect. */
export interface TapEffect<K extends GameTypes = GameTypes, Local = unknown> {
  /** Offer it even when it is not allowed: the board then says why not. */
  readonly move?: K['move'];
  /** Sent once `move` is accepted, where one drag stands for two moves. */
  readonly followUp?: K['move'];
  /** Asked before the move is sent. */
  readonly confirm?: { readonly title: string; readonly text: string; readonly yes: string };
  readonly local?: Local;
  /** Opens this seat's close-up. Every other effect closes it. */
  readonly enlarge?: Seat;
  /** Turns to the page that has this seat, until the turn passes. */
  readonly turnTo?: Seat;
  /** Shown and spoken like a refusal. */
  readonly say?: string;
}

/** A piece together with what it does. It is lit when its tap is an allowed move, unless `lit` says otherwise. */
export interface InteractivePiece<K extends GameTypes = GameTypes, Local = unknown> extends Omit<
  Piece,
  'tappable' | 'targets'
> {
  readonly tap?: TapEffect<K, Local>;
  /** By the id of the piece that it is dragged to. */
  readonly drops?: Readonly<Record<string, TapEffect<K, Local>>>;
  /** The part that nothing may cover. The layout kit checks it. */
  readonly index?: Rect;
  /** Thin or clear enough to cross an index, as an arrow is. */
  readonly sheer?: boolean;
  /** DOM laid over the piece, for text that must wrap or mirror. Taps pass through it. */
  readonly content?: ComponentChildren;
}

export interface Action<K extends GameTypes = GameTypes, Local = unknown> {
  /** Set as `data-action`. */
  readonly id: string;
  readonly label: string;
  readonly effect: TapEffect<K, Local>;
  readonly tone?: 'primary' | 'danger';
  /** Shown in place of the label, to save room. */
  readonly icon?: IconName;
  /** Shown before the label. */
  readonly picture?: ComponentChildren;
  readonly pressed?: boolean;
}

/** A modal sheet. Whatever leads to a move belongs in `choices`, where the kit can find it. */
export interface Panel<K extends GameTypes = GameTypes, Local = unknown> {
  /** Set as `data-sheet`. */
  readonly id: string;
  readonly title: string;
  readonly body?: (act: (effect: TapEffect<K, Local>) => void) => ComponentChildren;
  readonly choices?: readonly Action<K, Local>[];
  /** Without this, a choice must be made. */
  readonly close?: TapEffect<K, Local>;
}

/** How one seat came by its score in the round just ended. */
export interface ScoreBreakdown {
  readonly items: readonly { readonly picture?: ComponentChildren; readonly text: string }[];
  /** A word beside the name, such as "went out". */
  readonly note?: string;
}

export interface Topic {
  readonly picture: ComponentChildren;
  readonly title: string;
  readonly text: string;
}

export interface HowToPlayTopics<K extends GameTypes = GameTypes> {
  /** Four or so, true of these options. The house rules are listed above them, each by its `phrase`. */
  topics(options: K['options']): readonly Topic[];
}

/** `value` and `phrase` are given a value of their own option, whatever its type is. */
export interface OptionWords {
  readonly label: string;
  readonly help?: string;
  /** Without this, a page words booleans and seats itself and shows numbers as they are. */
  value?(values: { value: never }): string;
  /** A value that is not the usual one, for the line of house rules: "Kings count 5". Without this, it is "label: value". */
  phrase?(values: { value: never }): string;
  /** Why a typed value was refused, from the detail of a `bad-option` refusal. */
  fault?(detail: Detail): string;
}

/** A part of the "House rules" sheet. Options that the game lacks, or that do not apply, are left out. */
export interface OptionGroup {
  readonly title: string;
  readonly options: readonly string[];
}

/** For an option that needs more than one control. Its editor renders its own `Sheet`. */
export interface OptionEditorProps {
  readonly options: Options;
  readonly seatCount: number;
  /** Names what is kept in the browser for one table. */
  readonly tableCode: string;
  readonly readOnly: boolean;
  /** Keeps the other options. Rejects with a `Refusal`. */
  save(changes: Options): Promise<void>;
  close(): void;
}

export interface GameWords<K extends GameTypes = GameTypes, Reason extends string = string> {
  /** What the game calls a round: "Hole". */
  readonly round: string;
  /** "Lowest total wins". */
  readonly goal: string;
  readonly refusals: Readonly<Record<K['code'], string>>;
  /** One line for each of the coach's reasons. */
  readonly reasons: Readonly<Record<Reason, string>>;
  readonly options: { readonly [Name in keyof K['options']]: OptionWords };
  /** A short name for each of `game.presets`. */
  readonly presets?: Readonly<Record<string, string>>;
}

/** All that one game supplies to the board. Every function is pure, and words come from `spoken`. */
export interface GameUi<K extends GameTypes = GameTypes, Local = unknown> {
  readonly accent: string;
  readonly cloth: ClothColours;
  words(): GameWords<K>;
  /** Which end of the score sheet is winning. */
  readonly best: 'lowest' | 'highest';
  readonly blank: Local;
  /** Brings `Local` up to each new frame. Without this, it is blank again at every step. */
  settle?(local: Local, frame: Frame<K>): Local;
  /** Takes back the latest choice, at Escape. Without this, `Local` is settled again. */
  cancel?(table: BoardContext<K, Local>): Local;
  /** The part of `Local` that outlasts a reload, as JSON. `restore` must take anything, and is then settled. */
  readonly arrangement?: { save(local: Local): unknown; restore(saved: unknown): Local };

  /** Bottom to top. The board lays the cloth beneath. */
  scene(table: BoardContext<K, Local>, surface: Surface): readonly InteractivePiece<K, Local>[];
  /** One seat, large, inside `area`. Its pieces may carry moves, and their ids must differ from the scene's. */
  closeUp(
    table: BoardContext<K, Local>,
    seat: Seat,
    area: Rect,
    target: number,
  ): readonly InteractivePiece<K, Local>[];
  /** The buttons under the prompt. Three short labels fit a phone. Ready is the board's own. */
  actions(table: BoardContext<K, Local>): readonly Action<K, Local>[];
  panel?(table: BoardContext<K, Local>): Panel<K, Local> | undefined;
  /** Whom the table waits for and what you can do, in about 60 characters. Not asked between rounds. */
  prompt(table: BoardContext<K, Local>): string;
  /** Names the whole of an allowed move that awaits confirmation: "Discard the 7 of clubs?" */
  question(table: BoardContext<K, Local>, move: K['move'], followUp?: K['move']): string;
  /** The ids of the pieces that a move of the active seat uses, for the coach to mark. */
  piecesOf?(table: BoardContext<K, Local>, move: K['move']): readonly string[];
  /** Advice for this moment. A browser shows each id once. */
  tip(table: BoardContext<K, Local>): { readonly id: string; readonly text: string } | undefined;
  /** Sets up the coach's move, where it takes more than one tap. */
  prepare?(table: BoardContext<K, Local>, move: K['move']): Local;

  /** The cards' flights that `table.events` stand for. Turning over and gliding need none. */
  motions(table: BoardContext<K, Local>): readonly Motion[];
  /** How an allowed move of the viewer's starts to show before it is answered. Not asked for Ready. */
  earlyMotions(table: BoardContext<K, Local>, move: K['move'], followUp?: K['move']): readonly EarlyMotion[];
  sound(event: K['event']): Sound | undefined;
  /** A line for the log and the live region. */
  narrate(event: K['event'], table: BoardContext<K, Local>): string | undefined;
  /** Spoken once in place of that line, with what a sighted player sees of it. */
  speak?(event: K['event'], table: BoardContext<K, Local>): string | undefined;
  /** The viewer's own cards and secrets, spoken at a deal and on arriving. */
  briefing?(table: BoardContext<K, Local>): string | undefined;
  /** An outcome of this step that the cards do not make plain. Everybody is shown it for some seconds. */
  news?(table: BoardContext<K, Local>): string | undefined;
  /** Why the round or the match has ended, where that was not in the usual way. */
  ending?(table: BoardContext<K, Local>): string | undefined;
  /** What the lobby should warn of, with these options and so many players. */
  warning?(options: K['options'], seatCount: number): string | undefined;

  /** In teams: how a side came by its score in the round just ended. */
  sideBreakdown?(table: BoardContext<K, Local>, side: number): string;
  /** Asked between rounds and at the end. */
  breakdown(table: BoardContext<K, Local>, seat: Seat): ScoreBreakdown;
  /** "How to play", fetched when opened. */
  loadHowToPlay(): Promise<HowToPlayTopics<K>>;
  /** Fetched by a television, for a game that shows a room more than `scene` shows a spectator. */
  loadTelevision?(): Promise<Pick<GameUi<K, Local>, 'scene'>>;
  /** Fetched when it is taken. The games of a family may share one. */
  loadLesson?(): Promise<{ lesson(): Lesson<K, Local> }>;
  /** Set by a lesson. It takes the prompt's place in a deeper dock, and `yes` is the button that a move waits for. */
  instruction?(table: BoardContext<K, Local>, asked?: { question?: string; yes: string }): ComponentChildren;
  optionGroups?(): readonly OptionGroup[];
  /** By option, and fetched when opened. The lobby gives each a line, worded by the option's `value`. */
  readonly editors?: Readonly<Record<string, () => Promise<ComponentType<OptionEditorProps>>>>;
}
