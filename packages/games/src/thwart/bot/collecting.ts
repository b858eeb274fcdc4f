import { at, leftOf, type Card } from '@facedown/engine';
import { isWild, spend } from '../cards.ts';
import { discardable } from '../moves.ts';
import { byCost, STOCK, TAKE, type Known } from './choices.ts';
import { missingFor } from './count.ts';
import { chanceTaken, FEEDING, seemsUnwanted } from './danger.ts';
import type { Decision } from './decision.ts';
import { risksWith, turnsLeft } from './ending.ts';
import { fittingCards } from './fitting.ts';
import { outlookOf, pointsFor, pointsShort, type Outlook } from './outlook.ts';
import type { Reason } from './reasons.ts';

/** The turns that a card from the stock saves: in a hand that needs eight more, and for each doubling of that. */
const FRESH_CARD = 1.2;
const FRESH_PER_DOUBLING = 0.3;
/** Taking a card shows what is being collected, so play loses only this share of what passing it up seems to cost. */
const SEEN_TAKING = 0.55;
/** A card that brings the next player nearer to laying down shortens the hand by about this many turns. */
const HASTENS = 0.18;
/** Cards that differ by fewer turns than this are as useful as each other. */
const ALIKE = 0.1;

/** The turns that the top discard saves beyond what a card from the stock would. */
function gainFrom(top: Card, hand: readonly Card[], outlook: Outlook): number {
  const without = outlook.turnsWithout(outlook.haste);
  const fresh = FRESH_CARD + FRESH_PER_DOUBLING * Math.log2(outlook.turns / 8);
  return without(top) - Math.min(without(top), ...hand.map(without)) - fresh;
}

/** The draw of a player whose contract is not met. */
export function drawToCollect(known: Known, top: Card): Decision {
  const { shared, own } = known.view;
  const hand = [...own.hand, top];
  const missing = missingFor(hand, own.contract);
  if (missing === 0) {
    const costOf = (): number => pointsShort(outlookOf(known, own.hand));
    return { move: TAKE, reason: () => 'take-for-contract', costOf };
  }
  const take = (reason: Reason): Decision => ({
    move: TAKE,
    reason: () => reason,
    costOf() {
      const outlook = outlookOf(known, hand);
      return SEEN_TAKING * pointsFor(gainFrom(top, own.hand, outlook), outlook);
    },
  });
  if (missing < missingFor(own.hand, own.contract)) return take('take-for-contract');
  if (isWild(top)) return take('take-wild');
  const fits = fittingCards(shared.groups).includes(top);
  if (fits && gainFrom(top, own.hand, outlookOf(known, hand)) > 0) return take('take-to-add');
  return {
    move: STOCK,
    reason: () => 'draw-fresh',
    costOf() {
      const outlook = outlookOf(known, hand);
      return pointsFor(-gainFrom(top, own.hand, outlook), outlook);
    },
  };
}

/** The points that it costs if the next player takes the discard. */
function feedingCost(known: Known, outlook: Outlook): number {
  const { shared, own } = known.view;
  const { players, groups } = shared;
  if (!at(players, leftOf(own.seat, players.length)).down) {
    return FEEDING / (players.length - 1) + HASTENS * outlook.chancePerTurn;
  }
  const shareLost = 1 - turnsLeft(risksWith(known, groups, 1)) / outlook.turnsLeft;
  return shareLost * outlook.turns * outlook.chancePerTurn;
}

/** The discard of a player whose contract is not met. If it can, it leaves the contract no further off. */
export function discardToCollect(known: Known): Decision {
  const { hand, contract } = known.view.own;
  const cards = discardable(known.view);
  const outlook = outlookOf(known, hand);
  const without = outlook.turnsWithout(outlook.haste);
  const least = Math.min(...cards.map(without));
  const feeding = feedingCost(known, outlook);
  const loss = (card: Card): number =>
    pointsFor(without(card) - least, outlook) + feeding * chanceTaken(card, known);
  const missing = missingFor(hand, contract);
  const ranked = byCost(cards, loss);
  const spare = byCost(ranked, (card) => Number(isWild(card))).find(
    (card) => missingFor(spend(hand, [card]), contract) === missing,
  );
  const card = spare ?? at(ranked, 0);
  return {
    move: { type: 'discard', card },
    reason() {
      if (!spare) return 'must-discard';
      const use = outlook.turnsWithout(0);
      const lessUseful = cards.filter((other) => use(other) < use(card) - ALIKE);
      if (lessUseful.length === 0) return outlook.isUnused(card) ? 'least-useful' : 'spare-card';
      const isRiskier = (other: Card): boolean => chanceTaken(other, known) > chanceTaken(card, known);
      return seemsUnwanted(card, known) && lessUseful.every(isRiskier) ? 'safe-discard' : 'spare-card';
    },
    costOf: (played) => (played.type === 'discard' ? loss(played.card) - loss(card) : 0),
  };
}
