import { NO_CARD, type Card } from '@facedown/engine';
import { spend } from '../cards.ts';
import { progressToward } from '../solver/solve.ts';

/** The cards that play no part in the nearest way to meet the contract. */
export function spareFor(hand: readonly Card[], contract: string): Card[] {
  const placed = progressToward(hand, contract).groups.flat();
  return spend(
    hand,
    placed.filter((card) => card !== NO_CARD),
  );
}

/** The fewest cards that the hand must gain to meet the contract. */
export function missingFor(hand: readonly Card[], contract: string): number {
  return progressToward(hand, contract).missing;
}
