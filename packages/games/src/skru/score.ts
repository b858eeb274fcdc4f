import { HIDDEN, NO_CARD, NOBODY, sum, type Seat } from '@facedown/engine';
import { cardValue, isCard } from './cards.ts';
import type { Face, Shared } from './schema.ts';

/** The points that a hand shows. A gap or a face-down card counts nothing. */
export function handTotal(hand: readonly Face[]): number {
  return sum(hand.map((face) => (face === NO_CARD || face === HIDDEN ? 0 : cardValue(face))));
}

export function scoreTotals(totals: readonly number[], caller: Seat): number[] {
  const lowest = Math.min(...totals);
  return totals.map((total, seat) => {
    if (total === lowest) return 0;
    return seat === caller ? 2 * total : total;
  });
}

/** Each seat's score for a round, from its cards and from who called, if anyone did. A gap is `''`. */
export function scoreRound(hands: readonly (readonly Face[])[], caller: Seat = NOBODY): number[] {
  const strays = hands.flat().filter((face) => face !== NO_CARD && !isCard(face));
  if (strays.length > 0) {
    throw new RangeError(`${JSON.stringify(strays[0])} is not a Skru card such as "7" or "swap".`);
  }
  if (caller !== NOBODY && !(Number.isInteger(caller) && hands[caller])) {
    throw new RangeError(`The caller, ${JSON.stringify(caller)}, is not one of the ${hands.length} seats.`);
  }
  return scoreTotals(hands.map(handTotal), caller);
}

/** What every score of the current round is multiplied by. */
export function roundFactor({ rules, round }: Pick<Shared, 'rules' | 'round'>): number {
  return rules.doubleLastRound && round === rules.rounds ? 2 : 1;
}
