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
  | { readonly type: 'scored'; readonly scores: readonly number[] };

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
};
