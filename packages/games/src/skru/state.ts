import { at, NO_CARD, type Piles, type Seat } from '@facedown/engine';
import { withPlayer } from '../rounds.ts';
import type { Card } from './cards.ts';
import type { Event } from './events.ts';
import type { Move } from './moves.ts';
import type { Code } from './refusal.ts';
import type { Arrow, LastAction, Last, Own, Phase, Place, Rules, Shared } from './schema.ts';

/** A card in a hand. Who has seen it travels with it, so the memory aid follows a swap by itself. */
export interface Cell {
  readonly card: Card;
  readonly seenBy: readonly Seat[];
}

export interface Player {
  /** A gap is `null`. */
  readonly hand: readonly (Cell | null)[];
  readonly looking: readonly Place[];
  readonly scores: readonly number[];
  readonly ready: boolean;
}

/** A swap or a gift, and the turn in which it was made. */
export interface DatedArrow {
  readonly arrow: Arrow;
  readonly turn: number;
}

export interface State extends Piles<Card> {
  readonly rules: Rules;
  readonly players: readonly Player[];
  readonly phase: Phase;
  /** What must happen by itself before anyone moves again. A `restock` is for a draw, and `penalty` is one for a wrong replicate. */
  readonly due: 'deal' | 'restock' | 'penalty' | 'score' | undefined;
  readonly round: number;
  readonly dealer: Seat;
  readonly active: Seat;
  readonly turnsTaken: number;
  readonly held: Card | undefined;
  readonly caller: Seat | undefined;
  readonly accused: Seat | undefined;
  readonly swaps: readonly DatedArrow[];
  readonly gifts: readonly DatedArrow[];
  readonly last: Last;
}

export interface Skru {
  readonly options: Rules;
  readonly state: State;
  readonly shared: Shared;
  readonly own: Own;
  readonly move: Move;
  readonly event: Event;
  readonly code: Code;
}

export function cellAt({ players }: State, { seat, slot }: Place): Cell {
  const cell = at(players, seat).hand[slot];
  if (!cell) throw new RangeError(`Seat ${seat} has no card in slot ${slot}`);
  return cell;
}

/** Fills or empties a slot, which may be a new one at the end of the hand. */
export function withCell(state: State, { seat, slot }: Place, cell: Cell | null): State {
  return withPlayer(state, seat, { hand: at(state.players, seat).hand.toSpliced(slot, 1, cell) });
}

/** Where a card that joins a hand goes: the first gap, or else a new slot. */
export function freePlace({ players }: State, seat: Seat): Place {
  const { hand } = at(players, seat);
  return { seat, slot: hand.includes(null) ? hand.indexOf(null) : hand.length };
}

export function withDiscard(state: State, card: Card): State {
  return { ...state, discards: [...state.discards, card] };
}

/** Notes what the active player did. */
export function withLast(state: State, deed: LastAction, places: readonly Place[] = []): State {
  return { ...state, last: { deed, seat: state.active, places, shown: NO_CARD } };
}

export function centreOf({ discards }: State): Card {
  return at(discards, discards.length - 1);
}
