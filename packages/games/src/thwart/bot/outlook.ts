import { at, type Card } from '@facedown/engine';
import { isWild } from '../cards.ts';
import { needsOf } from '../contract.ts';
import { endsFor } from '../groups.ts';
import type { Group } from '../schema.ts';
import { EMPTY } from '../solver/matching.ts';
import { cardsOf, countOf, indexHand } from '../solver/shapes.ts';
import { pose } from '../solver/solve.ts';
import { openings, plansNear, turnsPerAddition, turnsToMeet } from './plans.ts';
import type { Unseen } from './unseen.ts';

export interface Situation {
  readonly contract: string;
  readonly table: readonly Group[];
  readonly unseen: Unseen;
  /** The weight of a turn to go out, where a turn to lay down weighs 1. */
  readonly haste: number;
}

/** About how many turns a hand would need without one of its cards. Only the differences mean anything. */
export type Outlook = (without: Card) => number;

/** A plan that is slower than another by this many turns counts 1/e as much. */
const BLUR = 1.5;
const WILD_WORTH = 8;

/** Weighs every nearly best plan, so a card that serves many of them is worth more than one that serves few. */
export function outlookOf(hand: readonly Card[], { contract, table, unseen, haste }: Situation): Outlook {
  const needs = needsOf(contract);
  // A shape that holds no more cards than another still waits for different ones, so none is dropped.
  const problem = pose(hand, needs, (shapes) => shapes);
  const { naturals, wilds } = problem;
  const index = indexHand(naturals);
  const offTable = naturals.reduce(
    (cards, card, slot) =>
      table.some((group) => endsFor(group, card).length > 0) ? cards : cards | (1 << slot),
    0,
  );
  const weights = naturals.map(() => 0);
  for (const plan of plansNear(problem, needs)) {
    const open = openings(plan);
    const dead = open.reduce(
      (cards, { rank, suit }) => cards & ~cardsOf(index, rank, suit),
      offTable & ~plan.used,
    );
    const perDeadCard = haste * turnsPerAddition(open, unseen);
    const toMeet = turnsToMeet(plan, EMPTY, wilds.length, unseen);
    const fitting = plan.shapes.flatMap(({ places }) => places);
    for (const slot of naturals.keys()) {
      const place = plan.cardAt.indexOf(slot);
      // The plan loses nothing by a card that it does not use, or for which it has a stand-in.
      const leaving = place < 0 ? 1 << slot : at(fitting, place) & ~plan.used;
      const meeting = leaving === 0 ? turnsToMeet(plan, place, wilds.length, unseen) : toMeet;
      const goingOut = perDeadCard * (countOf(dead) + ((leaving & dead) === 0 ? 1 : 0));
      weights[slot] = at(weights, slot) + Math.exp(-(meeting + goingOut) / BLUR);
    }
  }
  const turns = weights.map((weight) => -BLUR * Math.log(Math.max(weight, Number.MIN_VALUE)));
  return (card) => (isWild(card) ? Math.max(0, ...turns) + WILD_WORTH : at(turns, naturals.indexOf(card)));
}
