import { at, NOBODY, sum, type Seat } from '@facedown/engine';
import { cardValue, deckFor, replicates, type Card } from '../cards.ts';
import type { Place } from '../schema.ts';
import { isOpenOpponent, isOpponent, type SimulatedRound } from './simulated-round.ts';
import { expected, expectedTotal, knows, NO_CAP, THIEF_COST, type Hand, type Slot } from './slots.ts';

/** In points, as tuned by self-play. */
const WORTH = { knowingACard: 3, oneCardFewer: 3.5, powersInTheStock: 2 };
/** The lead, in points, that a call needs. It shrinks with each lap, so that a round always ends. */
const LEAD = { least: 3, perUnseenCard: 3, perExtraPlayer: 0.5, perLap: -0.3 };
/** The lead that a side's call needs at first, whatever its size. */
const TEAM_LEAD = 5;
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
function unlessCalled({ caller }: SimulatedRound, worth: number): number {
  return caller === NOBODY ? worth : 0;
}

/** A caller with one opponent always names the right one, and a partner's thief steals nothing. */
function maySteal(round: SimulatedRound): boolean {
  return round.hands.length > 2 && (round.caller === NOBODY || isOpponent(round, round.caller));
}

/** What it costs the active player to hold a card that they know. */
export function knownCost(round: SimulatedRound, { card, points }: Slot): number {
  return card === 'thief' && maySteal(round) ? THIEF_COST : points;
}

/** What the active player gains by losing a card. */
export function cardCost(round: SimulatedRound, slot: Slot): number {
  return knows(round.active, slot)
    ? knownCost(round, slot)
    : expected(round.active, slot) + unlessCalled(round, WORTH.knowingACard);
}

export function worstSlot(round: SimulatedRound, hand: Hand): number {
  let worst = 0;
  let most = -Infinity;
  for (let index = 0; index < hand.length; index++) {
    const slot = hand[index];
    const weight = slot ? cardCost(round, slot) : -Infinity;
    if (weight > most) {
      worst = index;
      most = weight;
    }
  }
  return worst;
}

export function isMatch({ active, centre, rules }: SimulatedRound, slot: Slot): boolean {
  return knows(active, slot) && replicates(slot.card as Card, centre.card as Card, rules);
}

export function unseenSlot(seat: Seat, hand: Hand): number {
  return hand.findIndex((slot) => slot !== null && !knows(seat, slot));
}

/** The opponent whose hand looks lowest, of those that are `eligible`, or -1. */
export function lowestOpponent(round: SimulatedRound, eligible = isOpponent): Seat {
  const { hands, active } = round;
  let lowest = NOBODY;
  let least = Infinity;
  for (let seat = 0; seat < hands.length; seat++) {
    const total = eligible(round, seat) ? expectedTotal(active, at(hands, seat)) : Infinity;
    if (total < least) {
      lowest = seat;
      least = total;
    }
  }
  return lowest;
}

/** The total that the active player's own hand has to be under: in teams, the other side's less the partners'. */
function totalToBeat(round: SimulatedRound): number {
  const { hands, active } = round;
  if (!round.rules.teams) return expectedTotal(active, at(hands, lowestOpponent(round)));
  let total = 0;
  for (let seat = 0; seat < hands.length; seat++) {
    if (seat !== active) total += (isOpponent(round, seat) ? 1 : -1) * expectedTotal(active, at(hands, seat));
  }
  return total;
}

export function shouldCall(round: SimulatedRound): boolean {
  const { hands, active, turnsTaken } = round;
  const lead = round.rules.teams ? TEAM_LEAD : LEAD.least + LEAD.perExtraPlayer * (hands.length - 2);
  let risk = lead + (LEAD.perLap * turnsTaken) / hands.length;
  for (const slot of at(hands, active)) {
    if (slot) risk += expected(active, slot) + (knows(active, slot) ? 0 : LEAD.perUnseenCard);
  }
  return risk <= AFTER_LAST_TURN * totalToBeat(round);
}

/** An empty hand ends the round, which in teams is bad while the partners' hands are too high. */
export function shouldKeepLastCard(round: SimulatedRound, hand: Hand): boolean {
  if (!round.rules.teams || round.caller !== NOBODY) return false;
  return hand.filter(Boolean).length === 1 && totalToBeat(round) < 0;
}

/** Whom a caller names: the opponent seen with the thief, or else the one with most cards that could be it. */
export function likeliestThief(round: SimulatedRound): Seat {
  const { hands, active, centre } = round;
  const holder = hands.findIndex((hand) =>
    hand.some((slot) => slot?.card === 'thief' && knows(active, slot)),
  );
  if (holder !== NOBODY) return isOpponent(round, holder) ? holder : NOBODY;
  if (centre.card === 'thief') return NOBODY;
  const couldBeThief = (slot: Slot | null): boolean =>
    slot !== null && !knows(active, slot) && slot.cap >= THIEF_COST;
  const counts = hands.map((hand, seat) => (isOpponent(round, seat) ? hand.filter(couldBeThief).length : -1));
  return counts.indexOf(Math.max(...counts));
}

/** The opponent's card that looks lowest. */
export function swapTarget(round: SimulatedRound): (Place & { readonly points: number }) | undefined {
  let best: (Place & { readonly points: number }) | undefined;
  round.hands.forEach((hand, seat) => {
    if (!isOpenOpponent(round, seat)) return;
    hand.forEach((card, slot) => {
      const points = card ? expected(round.active, card) : Infinity;
      if (points < (best?.points ?? Infinity)) best = { seat, slot, points };
    });
  });
  return best;
}

/** What a card at random saves on average, if it replaces a card of this cost only when it is lower. */
export function averageSaving(cost: number): number {
  return at(DRAW_SAVES, Math.max(0, Math.min(NO_CAP, Math.round(cost))));
}

export function drawWorth(round: SimulatedRound, worst: Slot): number {
  return averageSaving(cardCost(round, worst)) + unlessCalled(round, WORTH.powersInTheStock);
}

export function throwWorth(round: SimulatedRound, hand: Hand, slot: Slot): number {
  if (shouldKeepLastCard(round, hand)) return -Infinity;
  return cardCost(round, slot) + unlessCalled(round, WORTH.oneCardFewer);
}

export function peekWorth(round: SimulatedRound, hand: Hand): number {
  return unseenSlot(round.active, hand) < 0 ? 0 : unlessCalled(round, WORTH.knowingACard);
}
