import { at, NOBODY, sum, type Seat } from '@facedown/engine';
import { cardValue, deckFor, powerOf, replicates, type Card } from '../cards.ts';
import type { Place } from '../schema.ts';
import { maySwapWith, type SimulatedRound } from './sketch.ts';
import { expected, expectedTotal, knows, NO_CAP, type Hand, type Slot } from './slots.ts';

/** In points, as tuned by self-play. */
const WORTH = { knowingACard: 3, oneCardFewer: 3.5, powersInTheStock: 2 };
/** A good swap also harms an opponent. */
const SWAP_FACTOR = 1.5;
/** The lead, in points, that a call needs. It shrinks with each lap, so that a round always ends. */
const LEAD = { least: 3, perUnseenCard: 3, perExtraPlayer: 0.5, perLap: -0.3 };
/** The part of a hand's total that is expected to survive its last turn. */
const AFTER_LAST_TURN = 0.7;

const DECK = deckFor(2);
/** By the points of the card to be replaced: what a draw saves on average. A replica saves them all. */
const DRAW_SAVES = Array.from(
  { length: NO_CAP + 1 },
  (_, points) =>
    sum(DECK.map((card) => (card === 'replica' ? points : Math.max(0, points - cardValue(card))))) /
    DECK.length,
);

/** A benefit that comes only in later turns is worth nothing once somebody has called. */
function later({ caller }: SimulatedRound, worth: number): number {
  return caller === NOBODY ? worth : 0;
}

/** What the active player gains by losing a card. */
export function burden(sketch: SimulatedRound, slot: Slot): number {
  return knows(sketch.active, slot)
    ? slot.points
    : expected(sketch.active, slot) + later(sketch, WORTH.knowingACard);
}

export function worstSlot(sketch: SimulatedRound, hand: Hand): number {
  let worst = 0;
  let most = -Infinity;
  for (let index = 0; index < hand.length; index++) {
    const slot = hand[index];
    const weight = slot ? burden(sketch, slot) : -Infinity;
    if (weight > most) {
      worst = index;
      most = weight;
    }
  }
  return worst;
}

export function isMatch({ active, centre }: SimulatedRound, slot: Slot): boolean {
  return knows(active, slot) && replicates(slot.card as Card, centre.card as Card);
}

export function unseenSlot(seat: Seat, hand: Hand): number {
  return hand.findIndex((slot) => slot !== null && !knows(seat, slot));
}

/** The opponent whose hand looks lowest. */
export function rivalOf({ hands, active }: SimulatedRound): Seat {
  let rival = NOBODY;
  let least = Infinity;
  for (let seat = 0; seat < hands.length; seat++) {
    const total = seat === active ? Infinity : expectedTotal(active, at(hands, seat));
    if (total < least) {
      rival = seat;
      least = total;
    }
  }
  return rival;
}

export function feelsAhead(sketch: SimulatedRound): boolean {
  const { hands, active, turnsTaken } = sketch;
  let risk =
    LEAD.least + LEAD.perExtraPlayer * (hands.length - 2) + (LEAD.perLap * turnsTaken) / hands.length;
  for (const slot of at(hands, active)) {
    if (slot) risk += expected(active, slot) + (knows(active, slot) ? 0 : LEAD.perUnseenCard);
  }
  return risk <= AFTER_LAST_TURN * expectedTotal(active, at(hands, rivalOf(sketch)));
}

/** The opponent's card that looks lowest. */
export function swapTarget(sketch: SimulatedRound): (Place & { readonly points: number }) | undefined {
  let best: (Place & { readonly points: number }) | undefined;
  sketch.hands.forEach((hand, seat) => {
    if (!maySwapWith(sketch, seat)) return;
    hand.forEach((card, slot) => {
      const points = card ? expected(sketch.active, card) : Infinity;
      if (points < (best?.points ?? Infinity)) best = { seat, slot, points };
    });
  });
  return best;
}

export function drawWorth(sketch: SimulatedRound, worst: Slot): number {
  const points = Math.max(0, Math.min(NO_CAP, Math.round(burden(sketch, worst))));
  return at(DRAW_SAVES, points) + later(sketch, WORTH.powersInTheStock);
}

export function throwWorth(sketch: SimulatedRound, slot: Slot): number {
  return burden(sketch, slot) + later(sketch, WORTH.oneCardFewer);
}

/** What the drawn card's power would save, in points. */
export function powerWorth(sketch: SimulatedRound, hand: Hand, worst: Slot): number {
  const { active, held } = sketch;
  switch (powerOf(held.card as Card)) {
    case 'replica':
      return throwWorth(sketch, worst);
    case 'swap':
      return Math.max(0, SWAP_FACTOR * (expected(active, worst) - (swapTarget(sketch)?.points ?? Infinity)));
    case 'peek':
    case 'eye':
      return unseenSlot(active, hand) < 0 ? 0 : later(sketch, WORTH.knowingACard);
    default:
      return 0;
  }
}
