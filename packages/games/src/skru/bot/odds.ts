import { HIDDEN, sum } from '@facedown/engine';
import { weightIn } from './simulated-round.ts';
import type { Slot } from './slots.ts';

/** The cards that a slot may hold, each with its chance. */
export type Odds = readonly { readonly card: Slot; readonly chance: number }[];

export function oddsOf(slot: Slot, unseen: readonly Slot[]): Odds {
  if (slot.card !== HIDDEN) return [{ card: slot, chance: 1 }];
  const total = sum(unseen.map((card) => weightIn(slot, card)));
  return unseen.map((card) => ({ card, chance: weightIn(slot, card) / total }));
}

export function meanOf(odds: Odds, measure: (card: Slot) => number = ({ points }) => points): number {
  return sum(odds.map(({ card, chance }) => chance * measure(card)));
}

export function isProbablyLower(one: Odds, other: Odds): boolean {
  return meanOf(one, (low) => meanOf(other, (high) => Number(low.points < high.points))) > 0.5;
}
