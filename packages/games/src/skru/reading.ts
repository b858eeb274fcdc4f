import { allSeats, at, HIDDEN, NO_CARD, type Seat, type View } from '@facedown/engine';
import type { Face, Place, Rules, Shared } from './schema.ts';
import { areOpponents } from './sides.ts';
import type { Skru } from './state.ts';

const WAIT_TO_CALL = 3;

/** The slots of a hand that hold a card. */
export function placesOf({ players }: Shared, seat: Seat): Place[] {
  return at(players, seat).hand.flatMap((face, slot) => (face === NO_CARD ? [] : [{ seat, slot }]));
}

export function othersOf({ players }: Shared, seat: Seat): Seat[] {
  return allSeats(players.length).filter((other) => other !== seat);
}

/** The other seats, less any partners. */
export function opponentsOf({ rules, players }: Shared, seat: Seat): Seat[] {
  return allSeats(players.length).filter((other) => areOpponents(rules, seat, other));
}

/** Whether a seat's hand is closed to swaps and gifts. */
export function isShielded(
  { rules, caller }: { readonly rules: Rules; readonly caller: Seat | undefined },
  seat: Seat,
): boolean {
  return rules.shieldCaller && seat === caller;
}

/** The lap being played, counted from 1. */
export function lapOf({ turnsTaken, players }: Shared): number {
  return Math.floor(turnsTaken / players.length) + 1;
}

/** The turns still to finish, this one included, before anyone may call. */
export function turnsUntilCalls({ rules, players, turnsTaken }: Shared): number {
  return Math.max(0, WAIT_TO_CALL * (rules.callAfter === 'threeLaps' ? players.length : 1) - turnsTaken);
}

/** The same wait in laps, a part of one counting as a whole. */
export function lapsUntilCalls(shared: Shared): number {
  return Math.ceil(turnsUntilCalls(shared) / shared.players.length);
}

/** Every hand as it lies before a viewer: face down, but for their look in progress and the final reveal. */
export function handsInView({ shared, own }: View<Skru>): Face[][] {
  const hands = shared.players.map(({ hand }) => [...hand]);
  if (!own) return hands;
  at(shared.players, own.seat).looking.forEach(({ seat, slot }, index) => {
    at(hands, seat)[slot] = own.look[index] ?? HIDDEN;
  });
  return hands;
}

/** Every hand with the cards that the memory aid marks for a viewer. Without the aid, none is. */
export function markedHands({ shared, own }: View<Skru>): Face[][] {
  let next = 0;
  return shared.players.map(({ hand }) => hand.map((face) => own?.marks[next++] ?? face));
}
