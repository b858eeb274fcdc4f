import { NO_CARD, type Card } from '@facedown/engine';
import { isWild, spend } from '../cards.ts';
import { progressToward } from '../solver/solve.ts';
import type { Outlook } from './outlook.ts';

/** About how long a missing card takes to come. */
const MISSING_CARD = 3;

/** The cards that play no part in the nearest way to meet the contract. */
export function spareFor(hand: readonly Card[], contract: string): Card[] {
  const placed = progressToward(hand, contract).groups.flat();
  return spend(
    hand,
    placed.filter((card) => card !== NO_CARD),
  );
}

/** The outlook of a player who counts the cards that the contract lacks, and works out no odds. */
export function outlookByCount(hand: readonly Card[], contract: string): Outlook {
  const spare = spareFor(hand, contract);
  return (card) => {
    if (isWild(card)) return 2 * MISSING_CARD;
    return spare.includes(card) ? 0 : MISSING_CARD;
  };
}
