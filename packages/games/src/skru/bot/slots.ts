import { at, HIDDEN, sum, type Seat } from '@facedown/engine';
import { cardValue, deckFor, powerOf, type Card } from '../cards.ts';

/** A card in a hand, as a bot thinks of it. */
export interface Slot {
  readonly card: Card | typeof HIDDEN;
  readonly points: number;
  /** A bit for each seat that has seen it. Who looked at what is public. */
  readonly seenBy: number;
  /** The most that it can count if its owner has played sensibly. Anyone watching can work this out. */
  readonly cap: number;
}

/** A gap is `null`. Unlike the game's state, a bot's hands are changed in place, for speed. */
export type Hand = (Slot | null)[];

export const EVERYBODY = 0xff;
export const NO_CAP = cardValue('red');
/** The thief counts 10, but a player who may steal with it keeps it as if it counted this. */
export const THIEF_COST = 3;
export const UNSEEN: Slot = { card: HIDDEN, points: 0, seenBy: 0, cap: NO_CAP };

/** The highest card that a sensible player puts in place of one that they have not seen. */
const HIGHEST_KEPT = 9;
const POWER_ALLOWANCE = 3;

const POINTS = deckFor(2).map(cardValue);
const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;
const MEAN_UP_TO = Array.from({ length: NO_CAP + 1 }, (_, cap) =>
  mean(POINTS.filter((points) => points <= cap)),
);

export function slotOf(card: Card, seenBy: number, cap = NO_CAP): Slot {
  return { card, points: cardValue(card), seenBy, cap };
}

export function knows(seat: Seat, { seenBy }: Slot): boolean {
  return (seenBy & (1 << seat)) !== 0;
}

export function shownTo(seat: Seat, { card, points, seenBy, cap }: Slot): Slot {
  return { card, points, seenBy: seenBy | (1 << seat), cap };
}

/** The points that a seat expects a card to count. */
export function expected(seat: Seat, slot: Slot): number {
  return knows(seat, slot) ? slot.points : at(MEAN_UP_TO, slot.cap);
}

export function expectedTotal(seat: Seat, hand: Readonly<Hand>): number {
  let total = 0;
  for (const slot of hand) if (slot) total += expected(seat, slot);
  return total;
}

export function totalOf(hand: Hand): number {
  let total = 0;
  for (const slot of hand) total += slot?.points ?? 0;
  return total;
}

/** An owner who lets a card go by holds, as far as they know, nothing much higher. */
export function capKnown(hand: Hand, owner: Seat, points: number): void {
  const cap = Math.max(1, points);
  for (let index = 0; index < hand.length; index++) {
    const slot = hand[index];
    if (slot && slot.cap > cap && knows(owner, slot)) {
      hand[index] = { card: slot.card, points: slot.points, seenBy: slot.seenBy, cap };
    }
  }
}

/** A player may pass up a small saving to use a card's power. */
export function capAfterDiscard(hand: Hand, owner: Seat, card: Card): void {
  capKnown(hand, owner, cardValue(card) + (powerOf(card) ? POWER_ALLOWANCE : 0));
}

/** Puts a card in a slot, and notes what the choice of that slot gives away. `outPoints` is what it held. */
export function replace(hand: Hand, owner: Seat, index: number, card: Slot, outPoints: number): void {
  const knewOut = knows(owner, hand[index] ?? UNSEEN);
  const cap = knewOut ? Math.max(1, outPoints - 1) : HIGHEST_KEPT;
  capKnown(hand, owner, knewOut ? outPoints : HIGHEST_KEPT + 1);
  hand[index] = { card: card.card, points: card.points, seenBy: card.seenBy | (1 << owner), cap };
}

export function exchange(one: Hand, slot: number, other: Hand, otherSlot: number): void {
  const given = one[slot] ?? null;
  one[slot] = other[otherSlot] ?? null;
  other[otherSlot] = given;
}

/** Puts a card in the first gap, or else in a new slot. */
export function addCard(hand: Hand, card: Slot): void {
  const gap = hand.indexOf(null);
  hand[gap < 0 ? hand.length : gap] = card;
}

export function giveCard(giver: Hand, slot: number, receiver: Hand): void {
  addCard(receiver, giver[slot] ?? UNSEEN);
  giver[slot] = null;
}
