import { at, sum } from '@facedown/engine';
import { FULL_HAND } from '../cards.ts';
import type { PlayPreview } from '../preview.ts';
import type { Known } from './choices.ts';
import { risksWith, rivalsToCatch } from './ending.ts';
import { fittingCards } from './fitting.ts';
import { copiesOf, unseenBy } from './unseen.ts';

/**
 * What the rest of the hand is worth to a player whose contract is met, in Thwart cards against the average rival, by
 * the number of fitting cards that they must still draw to go out. That number may have a fraction.
 */
export interface Race {
  readonly down: (draws: number) => number;
  /** With the contract kept in hand for this turn, and laid down whenever that becomes better. */
  readonly holding: (draws: number) => number;
  /** The chance that a card from the stock fits. */
  readonly fromStock: number;
  /** The chance that a rival ends the hand before the next turn, if the contract stays in hand. */
  readonly risk: number;
}

/** Going out breaks ties. */
export const GOING_OUT = 0.06;
/** The chance in each lap that a rival who is not down lays down. */
const RIVALS_PACE = 0.12;
/** A lap costs less while the contract is in hand. Like the next two, this was tuned by play. */
const HOLDING_PACE = 0.75;
/** How often the top discard fits, beside a card from the stock. Nobody keeps cards back from groups they cannot see. */
const OFFERED_DOWN = 0.16;
const OFFERED_HOLDING = 0.64;
/** So that no wait is endless. */
const LEAST_CHANCE = 0.01;

function between(values: readonly number[], index: number): number {
  const [below, above] = [at(values, Math.floor(index)), at(values, Math.ceil(index))];
  return below + (above - below) * (index % 1);
}

/** Works back from the last lap that is foreseen. `laid` is the hand and the table with the contract down. */
export function raceFrom(known: Known, laid: PlayPreview): Race {
  const unseen = unseenBy(known.view, known.memory);
  const naturals = sum(fittingCards(laid.groups, laid.hand).map((card) => copiesOf(card, unseen)));
  const fromStock = Math.min(1, (naturals + unseen.wilds) / unseen.total + LEAST_CHANCE);
  const chanceWith = (offered: number): number =>
    fromStock + ((1 - fromStock) * offered * naturals) / unseen.total;
  const [chanceDown, chanceHolding] = [chanceWith(OFFERED_DOWN), chanceWith(OFFERED_HOLDING)];
  const risksDown = risksWith(known, laid.groups);
  const risksHolding = risksWith(known, known.view.shared.groups);
  const lapCost = RIVALS_PACE * rivalsToCatch(known);

  /** One lap earlier. `lost` is what it costs if a rival ends the hand. */
  const before = (next: readonly number[], risk: number, chance: number, cost: number, lost: number) =>
    next.map((same, draws) => {
      if (draws === 0) return GOING_OUT;
      const onward = chance * at(next, draws - 1) + (1 - chance) * same;
      return (1 - risk) * onward - risk * lost - cost * (1 - risk / 2);
    });

  const lastRisk = at(risksDown, risksDown.length - 1);
  let down = Array.from({ length: FULL_HAND + 3 }, (_, draws) =>
    draws === 0 ? GOING_OUT : -lapCost / (lastRisk + chanceDown / draws),
  );
  let [holding, either] = [down, down];
  for (let ahead = risksDown.length - 1; ahead >= 0; ahead--) {
    const laidDown = before(down, at(risksDown, ahead), chanceDown, lapCost, 0);
    holding = before(either, at(risksHolding, ahead), chanceHolding, HOLDING_PACE * lapCost, 1);
    // Laying down uses up a turn's discard, so it leaves one more card to draw.
    either = holding.map((held, draws) => Math.max(held, laidDown[draws + 1] ?? held));
    down = laidDown;
  }
  return {
    down: (draws) => between(down, draws),
    holding: (draws) => between(holding, draws),
    fromStock,
    risk: at(risksHolding, 0),
  };
}
