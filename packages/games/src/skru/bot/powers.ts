// What each power is worth to `normal`, and how it uses them.
import { at, leftOf, NOBODY, type Seat } from '@facedown/engine';
import { usesOf, type Power } from '../cards.ts';
import type { Move } from '../moves.ts';
import { isShielded } from '../reading.ts';
import type { Place } from '../schema.ts';
import {
  averageSaving,
  lowestOpponent,
  peekWorth,
  shouldKeepLastCard,
  swapTarget,
  throwWorth,
  unseenSlot,
} from './estimates.ts';
import { isOpenOpponent, isOpponent, type SimulatedRound } from './simulated-round.ts';
import { expected, knows, UNSEEN, type Hand, type Slot } from './slots.ts';

/** A good swap or a gift also harms an opponent. */
const HARM_FACTOR = 1.5;
/** In points: about what an opponent gains from a turn. */
const MISSED_TURN = 3;

const DECLINE: Move = { type: 'decline' };

export function mayPing({ active, hands, caller }: SimulatedRound): boolean {
  return leftOf(active, hands.length) !== caller;
}

function swapWorth(round: SimulatedRound, worst: Slot): number {
  return HARM_FACTOR * (expected(round.active, worst) - (swapTarget(round)?.points ?? Infinity));
}

/** What a power would save, in points. `worst` is the card that the active player would most like to lose. */
export function powerWorth(round: SimulatedRound, power: Power, hand: Hand, worst: Slot): number {
  switch (power) {
    case 'replica':
      return Math.max(0, throwWorth(round, hand, worst));
    case 'give':
      if (lowestOpponent(round, isOpenOpponent) === NOBODY) return 0;
      return Math.max(0, HARM_FACTOR * throwWorth(round, hand, worst));
    case 'swap':
      return Math.max(0, swapWorth(round, worst));
    case 'seeSwap':
      if (!swapTarget(round)) return 0;
      return Math.max(swapWorth(round, worst), HARM_FACTOR * averageSaving(expected(round.active, worst)));
    case 'peek':
    case 'eye':
      return peekWorth(round, hand);
    case 'ping':
      return mayPing(round) ? MISSED_TURN : 0;
    case 'any':
      return powerWorth(round, bestUse(round, hand, worst), hand, worst);
    case 'spy':
      return 0;
  }
}

function bestUse(round: SimulatedRound, hand: Hand, worst: Slot): Power {
  return usesOf('any', round.rules).reduce((best, use) =>
    powerWorth(round, use, hand, worst) > powerWorth(round, best, hand, worst) ? use : best,
  );
}

/** A card of each given seat to look at, unseen if it has one. */
function lookInto({ hands, active }: SimulatedRound, seats: readonly Seat[]): Move {
  const places = seats.map((seat) => {
    const unseen = unseenSlot(active, at(hands, seat));
    return { seat, slot: unseen >= 0 ? unseen : at(hands, seat).findIndex(Boolean) };
  });
  return { type: 'look', places };
}

function useEye(round: SimulatedRound, hand: Hand): Move {
  const { active, hands } = round;
  if (unseenSlot(active, hand) < 0) {
    const opponents = [...hands.keys()].filter((seat) => isOpponent(round, seat));
    return lookInto(round, opponents);
  }
  const slots = [...hand.keys()].filter((slot) => hand[slot]);
  const isKnown = (slot: number): number => Number(knows(active, hand[slot] ?? UNSEEN));
  const places = slots.toSorted((a, b) => isKnown(a) - isKnown(b)).map((slot) => ({ seat: active, slot }));
  return { type: 'look', places: places.slice(0, 2) };
}

function swapFor(slot: number, other: Place): Move {
  return { type: 'swap', slot, otherSeat: other.seat, otherSlot: other.slot };
}

/** A beaten caller's hand counts twice, so a partner gives their lowest card for the caller's highest. */
function swapWithCallingPartner(round: SimulatedRound, hand: Hand): Move | undefined {
  const { active, caller } = round;
  if (caller === NOBODY || isOpponent(round, caller) || isShielded(round, caller)) return undefined;
  const mine = hand.map((slot) => (slot ? expected(active, slot) : Infinity));
  const theirs = at(round.hands, caller).map((slot) => (slot ? expected(active, slot) : -Infinity));
  const [lowest, highest] = [Math.min(...mine), Math.max(...theirs)];
  if (lowest >= highest) return undefined;
  return swapFor(mine.indexOf(lowest), { seat: caller, slot: theirs.indexOf(highest) });
}

function useSwap(round: SimulatedRound, hand: Hand, slot: number): Move {
  const target = swapTarget(round);
  if (target && target.points < expected(round.active, hand[slot] ?? UNSEEN)) return swapFor(slot, target);
  return swapWithCallingPartner(round, hand) ?? DECLINE;
}

/** `slot` holds the card that the active player would most like to lose. */
export function usePower(round: SimulatedRound, power: Power | '', hand: Hand, slot: number): Move {
  const { active } = round;
  const worst = hand[slot] ?? UNSEEN;
  switch (power) {
    case 'peek':
      return unseenSlot(active, hand) < 0 ? DECLINE : lookInto(round, [active]);
    case 'spy':
      return lookInto(round, [lowestOpponent(round)]);
    case 'eye':
      return useEye(round, hand);
    case 'swap':
      return useSwap(round, hand, slot);
    case 'replica':
      return shouldKeepLastCard(round, hand) ? DECLINE : { type: 'shed', slot };
    case 'give':
      if (powerWorth(round, power, hand, worst) === 0) return DECLINE;
      return { type: 'give', slot, otherSeat: lowestOpponent(round, isOpenOpponent) };
    case 'seeSwap': {
      const target = swapTarget(round);
      return target ? { type: 'look', places: [{ seat: target.seat, slot: target.slot }] } : DECLINE;
    }
    case 'ping':
      return mayPing(round) ? { type: 'ping' } : DECLINE;
    case 'any':
      return usePower(round, bestUse(round, hand, worst), hand, slot);
    case '':
      return DECLINE;
  }
}

/** Takes the card on offer if it is lower than the one in `slot`. */
export function swapOrLeave({ hands, active, offered }: SimulatedRound, hand: Hand, slot: number): Move {
  const theirs = offered && at(hands, offered.seat)[offered.slot];
  const isLower = theirs && expected(active, theirs) < expected(active, hand[slot] ?? UNSEEN);
  return isLower ? swapFor(slot, offered) : { type: 'endLook' };
}
