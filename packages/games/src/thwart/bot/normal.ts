import { at, NO_CARD, READY, type Card, type SeatView } from '@facedown/engine';
import { isWild } from '../cards.ts';
import { discardable, refusal } from '../moves.ts';
import type { Move, Thwart } from '../state.ts';
import { byCost, STOCK, TAKE, withHand, type Known } from './choices.ts';
import { spareFor } from './count.ts';
import { chanceTaken } from './danger.ts';
import { deadAfter, sheddingOf, type Shedding } from './shedding.ts';

/** About how many turns it takes to gain a missing card, or to be rid of a dead one. Every cost here is in turns. */
const A_CARD = 3;
/** What a discard costs if the next player takes it. */
const FEEDING = 0.3;
/** It compares no ways to lay down. */
const LAY_DOWNS = 1;

/** What losing each card costs a player who counts the cards that the contract lacks, and works out no odds. */
function lossesIn(hand: readonly Card[], contract: string): (card: Card) => number {
  const spare = spareFor(hand, contract);
  return (card) => {
    if (isWild(card)) return 2 * A_CARD;
    return spare.includes(card) ? 0 : A_CARD;
  };
}

function wantsDiscard(view: SeatView<Thwart>, top: Card): boolean {
  const { hand, contract } = view.own;
  const then = sheddingOf(withHand(view, [...hand, top]), LAY_DOWNS);
  if (then) return then.dead.length <= (sheddingOf(view, LAY_DOWNS)?.dead.length ?? Infinity);
  const lossOf = lossesIn([...hand, top], contract);
  return hand.some((card) => lossOf(card) < lossOf(top));
}

function draw(view: SeatView<Thwart>): Move {
  const top = view.shared.discard;
  if (top === NO_CARD) return STOCK;
  return refusal(view, STOCK) || wantsDiscard(view, top) ? TAKE : STOCK;
}

function cheapestDiscard(known: Known, lossOf: (card: Card) => number): { card: Card; cost: number } {
  const costOf = (card: Card): number => lossOf(card) + FEEDING * chanceTaken(card, known, ['took']);
  const card = at(byCost(discardable(known.view), costOf), 0);
  return { card, cost: costOf(card) };
}

/** The end of a turn once the contract is met, whether it is down or still in hand. */
function finish(known: Known, shedding: Shedding): Move {
  const { play, dead } = shedding;
  const { shared, own } = known.view;
  const { discardAfterPlay } = shared.rules;
  const left = discardAfterPlay ? Math.max(0, dead.length - 1) : dead.length;
  // Additions that are kept back offer nobody a longer run, and cost nothing: they all go in the last play.
  if (own.contract !== '') return left === 0 || discardAfterPlay ? play : { ...play, additions: [] };
  const { card, cost } = cheapestDiscard(known, (each) => A_CARD * deadAfter(each, shedding));
  const canAdd = shared.phase === 'play' && play.additions.length > 0;
  return canAdd && (left === 0 || A_CARD * left <= cost) ? play : { type: 'discard', card };
}

/** It collects for the nearest way to meet its contract, and lays down as soon as it can. */
export function chooseNormally(known: Known): Move {
  const { view } = known;
  if (view.shared.phase === 'between') return READY;
  if (view.shared.phase === 'draw') return draw(view);
  const shedding = sheddingOf(view, LAY_DOWNS);
  if (shedding) return finish(known, shedding);
  return { type: 'discard', card: cheapestDiscard(known, lossesIn(view.own.hand, view.own.contract)).card };
}
