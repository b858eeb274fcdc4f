import { at, HIDDEN, NO_CARD, NOBODY, type Knowledge, type Rng, type Seat } from '@facedown/engine';
import { deckFor, type Power } from '../cards.ts';
import { isShielded, turnsUntilCalls } from '../reading.ts';
import type { Phase, Place, Rules } from '../schema.ts';
import { areOpponents } from '../sides.ts';
import type { Skru } from '../state.ts';
import type { Memory } from './memory.ts';
import { EVERYBODY, slotOf, THIEF_COST, UNSEEN, type Hand, type Slot } from './slots.ts';

/** A round as a bot pictures it: much lighter than the game's state, and played out in place. */
export interface SimulatedRound {
  readonly hands: readonly Hand[];
  /** Drawn from in order, round and round. Empty until the unseen cards are dealt at random. */
  readonly stock: readonly Slot[];
  /** The first turn on which a call is allowed. */
  readonly callsOpen: number;
  readonly rules: Rules;
  drawn: number;
  centre: Slot;
  held: Slot;
  phase: Phase;
  power: Power | '';
  /** At `swapOrLeave`, the card that is on offer. */
  offered: Place | undefined;
  active: Seat;
  caller: Seat;
  turnsTaken: number;
}

export function simulatedRoundOf({ view: { shared, own }, memory }: Knowledge<Skru, Memory>): SimulatedRound {
  return {
    hands: memory.hands.map((hand) => [...hand]),
    stock: [],
    callsOpen: shared.turnsTaken + turnsUntilCalls(shared),
    rules: shared.rules,
    drawn: 0,
    centre: slotOf(shared.centre, EVERYBODY),
    held: own.held === NO_CARD ? UNSEEN : slotOf(own.held, 0),
    phase: shared.phase,
    power: shared.power,
    offered: at(shared.players, shared.active).looking[0],
    active: shared.active,
    caller: shared.caller,
    turnsTaken: shared.turnsTaken,
  };
}

export function copyOf(round: SimulatedRound): SimulatedRound {
  return { ...round, hands: round.hands.map((hand) => hand.slice()) };
}

export function mayCall({ caller, turnsTaken, callsOpen }: SimulatedRound): boolean {
  return caller === NOBODY && turnsTaken >= callsOpen;
}

export function isOpponent({ rules, active }: SimulatedRound, seat: Seat): boolean {
  return areOpponents(rules, active, seat);
}

/** An opponent who can be swapped with, or given a card. */
export function isOpenOpponent(round: SimulatedRound, seat: Seat): boolean {
  return isOpponent(round, seat) && !isShielded(round, seat);
}

/** The cards whose whereabouts this seat does not know. */
export function unseenCards({ view, memory }: Knowledge<Skru, Memory>): Slot[] {
  const { hands, pile, held } = memory;
  const unseen = deckFor(hands.length, view.shared.rules);
  for (const card of [...hands.flat().map((slot) => slot?.card), ...pile, held]) {
    const index = unseen.findIndex((each) => each === card);
    if (index >= 0) unseen.splice(index, 1);
  }
  return unseen.map((card) => slotOf(card, 0));
}

/** A card above a slot's cap is let through once in this many tries, since people do not always play sensibly. */
const TRIES_PER_CARD_OVER_CAP = 24;

function isWithinCap({ cap }: Slot, { card, points }: Slot): boolean {
  return (card === 'thief' ? THIEF_COST : points) <= cap;
}

/** How likely an unseen slot is to hold a card, beside the other unseen cards. */
export function weightIn(slot: Slot, card: Slot): number {
  return isWithinCap(slot, card) ? 1 : 1 / TRIES_PER_CARD_OVER_CAP;
}

function takeFor(slot: Slot, pool: Slot[], rng: Rng): Slot {
  for (;;) {
    const index = rng.int(pool.length);
    const card = at(pool, index);
    if (isWithinCap(slot, card) || rng.int(TRIES_PER_CARD_OVER_CAP) === 0) {
      pool[index] = at(pool, pool.length - 1);
      pool.pop();
      return card;
    }
  }
}

/** One way that the unseen cards could lie. */
export function randomDeal(round: SimulatedRound, unseen: readonly Slot[], rng: Rng): SimulatedRound {
  const pool = [...unseen];
  const hands = round.hands.map((hand) =>
    hand.map((slot) => {
      if (slot?.card !== HIDDEN) return slot;
      const { card, points } = takeFor(slot, pool, rng);
      return { card, points, seenBy: slot.seenBy, cap: slot.cap };
    }),
  );
  // With every other card in sight, the stock to come is made of discards, for which the centre card stands in.
  return { ...round, hands, stock: pool.length > 0 ? rng.shuffle(pool) : [round.centre] };
}
