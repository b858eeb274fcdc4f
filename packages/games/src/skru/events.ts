import type { EventFields, Seat } from '@facedown/engine';
import type { Card } from './cards.ts';

interface By {
  readonly seat: Seat;
}

interface At extends By {
  readonly slot: number;
}

/**
 * Every event is public, and names only cards that lay face up at that moment. They are there to be drawn and
 * spoken once: a log that repeated them would do the players' remembering.
 */
export type Event =
  | { readonly type: 'dealt'; readonly round: number; readonly centre: Card }
  | ({ readonly type: 'drew' } & By)
  /** The centre `card` went into the slot. */
  | ({ readonly type: 'took'; readonly card: Card; readonly out: Card } & At)
  /** The drawn card went into the slot. */
  | ({ readonly type: 'kept'; readonly out: Card } & At)
  | ({ readonly type: 'discarded'; readonly card: Card } & By)
  | ({ readonly type: 'replicated'; readonly card: Card } & At)
  /** A wrong replicate: `card` went back, and the centre card, `penalty`, joined the hand. */
  | ({
      readonly type: 'missed';
      readonly card: Card;
      readonly penalty: Card;
      readonly penaltySlot: number;
    } & At)
  /** A stock card became the centre card. */
  | { readonly type: 'turnedUp'; readonly card: Card }
  /** One for each card of a power's look. The slot is in `owner`'s hand. */
  | ({ readonly type: 'looked'; readonly owner: Seat } & At)
  | ({ readonly type: 'lookEnded' } & By)
  | ({ readonly type: 'swapped'; readonly otherSeat: Seat; readonly otherSlot: number } & At)
  | ({ readonly type: 'shed'; readonly card: Card } & At)
  | ({ readonly type: 'declined' } & By)
  | ({ readonly type: 'called' } & By)
  | { readonly type: 'restocked' }
  /** A hand is empty. */
  | ({ readonly type: 'wentOut' } & By)
  /** Nothing is left to draw. */
  | { readonly type: 'ranDry' }
  | { readonly type: 'lapLimit' }
  | { readonly type: 'scored'; readonly scores: readonly number[] }
  /** The card in the slot went, unseen, into `otherSlot` of `otherSeat`. */
  | ({ readonly type: 'gave'; readonly otherSeat: Seat; readonly otherSlot: number } & At)
  /** `otherSeat` misses a turn. */
  | ({ readonly type: 'pinged'; readonly otherSeat: Seat } & By)
  /** The caller named who they think holds the thief, or with -1, nobody. */
  | ({ readonly type: 'accused'; readonly suspect: Seat } & By)
  /** A wrong replicate where the penalty comes from the stock. `card` went back, and `drewPenalty` follows. */
  | ({ readonly type: 'mismatched'; readonly card: Card } & At)
  | ({ readonly type: 'drewPenalty' } & At)
  /** `seat` held the thief, and exchanged scores with the caller. `scored` follows. */
  | ({ readonly type: 'stole' } & By);

export const eventFields: EventFields<Event> = {
  dealt: ['round', 'centre'],
  drew: ['seat'],
  took: ['seat', 'slot', 'card', 'out'],
  kept: ['seat', 'slot', 'out'],
  discarded: ['seat', 'card'],
  replicated: ['seat', 'slot', 'card'],
  missed: ['seat', 'slot', 'card', 'penalty', 'penaltySlot'],
  turnedUp: ['card'],
  looked: ['seat', 'owner', 'slot'],
  lookEnded: ['seat'],
  swapped: ['seat', 'slot', 'otherSeat', 'otherSlot'],
  shed: ['seat', 'slot', 'card'],
  declined: ['seat'],
  called: ['seat'],
  restocked: [],
  wentOut: ['seat'],
  ranDry: [],
  lapLimit: [],
  scored: ['scores'],
  gave: ['seat', 'slot', 'otherSeat', 'otherSlot'],
  pinged: ['seat', 'otherSeat'],
  accused: ['seat', 'suspect'],
  mismatched: ['seat', 'slot', 'card'],
  drewPenalty: ['seat', 'slot'],
  stole: ['seat'],
};
