import type { Card, Piles, Seat } from '@facedown/engine';
import type { Move } from './moves.ts';
import type { Own, Phase, Pile, Rules, Shared } from './schema.ts';

export type GolfOptions = Omit<Rules, 'rows' | 'columns' | 'decks' | 'staysDown'>;

export interface Cell {
  readonly card: Card;
  readonly up: boolean;
  /** Who has seen a card that lies face down. */
  readonly seenBy?: 'owner' | 'everybody';
}

export interface Player {
  readonly grid: readonly Cell[];
  readonly scores: readonly number[];
  readonly ready: boolean;
  readonly looking: boolean;
}

export interface State extends Piles<Card> {
  readonly rules: Rules;
  readonly players: readonly Player[];
  readonly phase: Phase;
  /** What must happen by itself before anyone moves again. */
  readonly due: 'deal' | 'restock' | 'score' | undefined;
  readonly hole: number;
  readonly dealer: Seat;
  readonly active: Seat;
  readonly turnsTaken: number;
  readonly held: { readonly card: Card; readonly from: Pile } | undefined;
  readonly closer: Seat | undefined;
  readonly last: { readonly seat: Seat; readonly slot: number } | undefined;
}

export type Event =
  | { readonly type: 'dealt'; readonly hole: number; readonly discard: Card }
  | { readonly type: 'flipped'; readonly seat: Seat; readonly slot: number; readonly card: Card }
  | { readonly type: 'drew'; readonly seat: Seat }
  | { readonly type: 'took'; readonly seat: Seat; readonly card: Card }
  | {
      readonly type: 'swapped';
      readonly seat: Seat;
      readonly slot: number;
      readonly card: Card;
      readonly out: Card;
    }
  | { readonly type: 'discarded'; readonly seat: Seat; readonly card: Card }
  | { readonly type: 'restocked' }
  | { readonly type: 'wentOut'; readonly seat: Seat }
  | { readonly type: 'turnedUp'; readonly seat: Seat }
  | { readonly type: 'lapLimit' }
  | { readonly type: 'scored'; readonly scores: readonly number[] }
  | { readonly type: 'lookEnded'; readonly seat: Seat }
  /** A card from the stock was swapped in face down, so only its drawer knows it. */
  | { readonly type: 'kept'; readonly seat: Seat; readonly slot: number; readonly out: Card }
  /** Told in place of `wentOut`. */
  | { readonly type: 'knocked'; readonly seat: Seat };

export type Code =
  | 'not-your-turn'
  | 'no-such-card'
  | 'turn-up-first'
  | 'draw-first'
  | 'place-first'
  | 'hole-over'
  | 'already-face-up'
  | 'face-down-only'
  | 'must-swap'
  | 'must-turn-up'
  | 'look-first'
  | 'no-knocking'
  | 'already-out';

export interface Golf {
  readonly options: GolfOptions;
  readonly state: State;
  readonly shared: Shared;
  readonly own: Own;
  readonly move: Move;
  readonly event: Event;
  readonly code: Code;
}
