import { at, isCard, NO_CARD, type Card } from '@facedown/engine';
import { isWild } from '../cards.ts';
import { needsOf, writeNeed, type Need } from '../contract.ts';
import { EMPTY } from './matching.ts';
import { missingFrom, searchPlans, type Plan } from './search.ts';
import { indexHand, shapesFor, undominated, type Shape } from './shapes.ts';

/** A hand set against a contract, ready to search. */
export interface Problem {
  readonly naturals: readonly Card[];
  readonly wilds: readonly Card[];
  readonly choices: readonly (readonly Shape[])[];
}

export type Place = Card | typeof NO_CARD;

export interface ContractProgress {
  /** The fewest cards that the hand must gain to meet the contract. */
  readonly missing: number;
  /** For each group, its places in order, empty where a card is still wanted. */
  readonly groups: readonly (readonly Place[])[];
}

/** Cards are bits of one small integer. */
const MOST_CARDS = 30;

export function pose(
  hand: readonly Card[],
  needs: readonly Need[],
  narrow: (shapes: Shape[]) => Shape[] = undominated,
): Problem {
  const naturals = hand.filter((card) => !isWild(card));
  const index = indexHand(naturals);
  const lists = new Map<string, Shape[]>();
  const choices = needs.map((need) => {
    const shapes = lists.get(writeNeed(need)) ?? narrow(shapesFor(index, need));
    lists.set(writeNeed(need), shapes);
    return shapes;
  });
  return { naturals, wilds: hand.filter(isWild), choices };
}

/** The plan that lacks the fewest cards, and among those spends the fewest wilds. */
function bestPlan({ choices, wilds }: Problem, mostGaps: number): Plan | undefined {
  let best: Plan | undefined;
  let missing = Infinity;
  searchPlans(choices, mostGaps, (plan) => {
    const lacks = missingFrom(plan, wilds.length);
    if (!best || lacks < missing || (lacks === missing && plan.gaps < best.gaps)) {
      [best, missing] = [plan, lacks];
    }
    return Math.min(mostGaps, Math.max(best.gaps, missing > 0 ? wilds.length + missing : 0) - 1);
  });
  return best;
}

export function closestPlan(problem: Problem): Plan {
  const plan = bestPlan(problem, Infinity);
  if (!plan) throw new Error('With no limit on gaps there is always a plan');
  return plan;
}

/** A plan as cards, with wilds in its gaps as far as they go. A group with no natural card keeps a place for one. */
export function layOut({ naturals, wilds }: Problem, { shapes, cardAt }: Plan): Place[][] {
  const spare = [...wilds];
  let next = 0;
  return shapes.map(({ places }) => {
    const indices = cardAt.slice(next, (next += places.length));
    const kept = indices.every((index) => index === EMPTY) ? indices.length - 1 : EMPTY;
    return indices.map((index, place) => {
      if (index !== EMPTY) return at(naturals, index);
      return (place === kept ? undefined : spare.shift()) ?? NO_CARD;
    });
  });
}

function checked(hand: readonly Card[]): readonly Card[] {
  if (hand.length > MOST_CARDS) throw new RangeError(`A hand cannot hold more than ${MOST_CARDS} cards.`);
  const stray = hand.findIndex((card) => !isCard(card));
  if (stray >= 0) throw new RangeError(`${JSON.stringify(hand[stray])} is not a card such as "10D" or "JK".`);
  return hand;
}

/**
 * Cards of the hand that meet the contract, if any do: one list for each group, in the contract's order, with runs
 * from low to high. It is exact, and spends as few wilds as it can.
 */
export function solve(hand: readonly Card[], contract: string): Card[][] | undefined {
  const problem = pose(checked(hand), needsOf(contract));
  const plan = bestPlan(problem, problem.wilds.length);
  return plan?.bare === 0 ? (layOut(problem, plan) as Card[][]) : undefined;
}

/** How near a hand is to a contract, and by which cards. */
export function progressToward(hand: readonly Card[], contract: string): ContractProgress {
  const problem = pose(checked(hand), needsOf(contract));
  const plan = closestPlan(problem);
  return { missing: missingFrom(plan, problem.wilds.length), groups: layOut(problem, plan) };
}
