import type { Seat } from '@facedown/engine';
import type { Card } from './cards.ts';
import type { Move } from './moves.ts';
import type { Page } from './notebook.ts';
import type { Board, Lay, Routine } from './placing.ts';
import type { Own, Phase, Rules, Shared } from './schema.ts';

export type RoutinesOptions = Rules & { readonly firstPlayer: Seat | 'random' };

export interface Player {
  /** In the order received, so that a card just drawn is the last. */
  readonly hand: readonly Card[];
  readonly routine: Routine;
  readonly mayChange: boolean;
  readonly page: Page;
  readonly scores: readonly number[];
  readonly ready: boolean;
}

export interface Guess {
  readonly seat: Seat;
  readonly target: Seat;
  readonly routine: Routine;
  readonly right: boolean;
}

/** Why a player gets a new routine. */
export type Cause = 'guess' | 'change' | 'stall';

/** Something that happens by itself, because it may need chance. */
export type Task =
  | { readonly type: 'deal' }
  | { readonly type: 'draw'; readonly seat: Seat; readonly penalty: boolean }
  | { readonly type: 'renew'; readonly seat: Seat; readonly cause: Cause };

export interface State extends Board {
  readonly options: RoutinesOptions;
  readonly players: readonly Player[];
  readonly phase: Phase;
  /** What must happen, in order, before anyone moves again. */
  readonly due: readonly Task[];
  readonly game: number;
  readonly opener: Seat;
  readonly active: Seat;
  readonly turnsTaken: number;
  /** How many turns had been taken when the last one in which a card moved was over. */
  readonly stillSince: number;
  /** Its top is its last card. */
  readonly pile: readonly Card[];
  readonly covered: readonly Card[];
  /** The routines that nobody holds. The last is drawn next. */
  readonly spare: readonly Routine[];
  readonly lastSeat: Seat | undefined;
  readonly mayGuess: boolean;
  readonly guess: Guess | undefined;
}

export type Event =
  | {
      readonly type: 'dealt';
      readonly game: number;
      readonly opener: Seat;
      readonly start: Card;
    }
  | ({ readonly type: 'played'; readonly seat: Seat } & Lay)
  | { readonly type: 'drew'; readonly seat: Seat; readonly penalty: boolean }
  | { readonly type: 'drawSkipped'; readonly seat: Seat; readonly penalty: boolean }
  | { readonly type: 'drewCard'; readonly card: Card; readonly to?: readonly Seat[] }
  | { readonly type: 'kept'; readonly seat: Seat }
  | ({ readonly type: 'guessed' } & Guess)
  | { readonly type: 'gave'; readonly seat: Seat; readonly target: Seat }
  | { readonly type: 'gaveCard'; readonly card: Card; readonly to?: readonly Seat[] }
  | { readonly type: 'renewed'; readonly seat: Seat; readonly cause: Cause }
  | { readonly type: 'restocked' }
  | { readonly type: 'stalled' }
  | { readonly type: 'lapLimit' }
  | { readonly type: 'scored'; readonly scores: readonly number[] };

export type Code =
  | 'not-your-turn'
  | 'game-over'
  | 'play-or-draw'
  | 'play-or-keep'
  | 'choose-penalty'
  | 'not-in-hand'
  | 'drawn-card-only'
  | 'no-such-cell'
  | 'too-low'
  | 'routine-forbids'
  | 'must-play'
  | 'already-guessed'
  | 'no-such-opponent'
  | 'already-changed';

export interface Routines {
  readonly options: RoutinesOptions;
  readonly state: State;
  readonly shared: Shared;
  readonly own: Own;
  readonly move: Move;
  readonly event: Event;
  readonly code: Code;
}
