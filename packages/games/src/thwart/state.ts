import type { Card, Piles, Seat } from '@facedown/engine';
import type { End, GroupFault } from './groups.ts';
import type { Action, Ending, Group, Own, Phase, PlayerView, Rules, Shared } from './schema.ts';

export type ThwartOptions = Rules & {
  /** The host's own contracts, one to a line, or empty for the standard deck. */
  readonly contracts: string;
};

export interface Player extends Omit<PlayerView, 'handSize'> {
  readonly hand: readonly Card[];
  /** Empty once it has been laid down. */
  readonly contract: string;
}

export interface State extends Piles<Card> {
  readonly rules: Rules;
  readonly players: readonly Player[];
  readonly groups: readonly Group[];
  /** The Thwart cards. The top is the last. */
  readonly deck: readonly string[];
  /** The contracts that have been won since the deck was last made. */
  readonly wonPile: readonly string[];
  readonly phase: Phase;
  /** What must happen by itself before anyone moves again. */
  readonly due: 'deal' | 'restock' | 'score' | undefined;
  readonly round: number;
  readonly dealer: Seat;
  readonly active: Seat;
  readonly turnsTaken: number;
  readonly lastSeat: Seat;
  readonly lastAction: Action;
  readonly ending: Ending;
}

export interface Addition {
  /** An index into the table's groups. Groups laid in the same play follow those already there. */
  readonly group: number;
  readonly card: Card;
  readonly end: End;
}

/** The contract, additions, or both. Additions are made in order, after the lay-down. */
export interface Play {
  readonly type: 'play';
  /** One list for each group of the contract, in its order; none if this play lays nothing down. */
  readonly groups: readonly (readonly Card[])[];
  readonly additions: readonly Addition[];
}

export type Move =
  | { readonly type: 'draw'; readonly from: 'stock' | 'discard' }
  | Play
  | { readonly type: 'discard'; readonly card: Card }
  | { readonly type: 'ready' };

export type Event =
  | { readonly type: 'dealt'; readonly round: number; readonly discard: Card }
  | { readonly type: 'free'; readonly seat: Seat }
  | { readonly type: 'drew'; readonly seat: Seat }
  | { readonly type: 'took'; readonly seat: Seat; readonly card: Card }
  | { readonly type: 'restocked' }
  | {
      readonly type: 'laidDown';
      readonly seat: Seat;
      readonly contract: string;
      readonly groups: Play['groups'];
    }
  | ({ readonly type: 'added'; readonly seat: Seat } & Addition)
  | { readonly type: 'discarded'; readonly seat: Seat; readonly card: Card }
  | { readonly type: 'wentOut'; readonly seat: Seat }
  | { readonly type: 'allDown' }
  | { readonly type: 'nothingToDraw' }
  | { readonly type: 'lapLimit' }
  | { readonly type: 'scored'; readonly scores: readonly number[] }
  | { readonly type: 'deckSpent' }
  | { readonly type: 'contractsReused' };

export type Code =
  | 'not-your-turn'
  | 'draw-first'
  | 'already-drawn'
  | 'must-discard'
  | 'hand-over'
  | 'stock-empty'
  | 'discard-empty'
  | 'not-in-hand'
  | 'just-taken'
  | 'empty-play'
  | 'already-down'
  | 'lay-down-first'
  | 'whole-contract'
  | 'no-such-group'
  | 'does-not-fit'
  | GroupFault;

export interface Thwart {
  readonly options: ThwartOptions;
  readonly state: State;
  readonly shared: Shared;
  readonly own: Own;
  readonly move: Move;
  readonly event: Event;
  readonly code: Code;
}

/** The Thwart cards that count for a player so far. */
export function cardsWon({ won, free }: Pick<PlayerView, 'won' | 'free'>, { freeScores }: Rules): number {
  return won.length + (freeScores ? free : 0);
}
