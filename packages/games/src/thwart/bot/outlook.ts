import { at, sum, type Card } from '@facedown/engine';
import { isWild } from '../cards.ts';
import { needsOf } from '../contract.ts';
import { EMPTY } from '../solver/matching.ts';
import { missingFrom, type Plan } from '../solver/search.ts';
import { cardsOf, countOf, indexHand, type CardSet } from '../solver/shapes.ts';
import { pose } from '../solver/solve.ts';
import type { Known } from './choices.ts';
import { logistic } from './danger.ts';
import { risksWith, rivalsToCatch, turnsLeft } from './ending.ts';
import { fittingCards } from './fitting.ts';
import { openings, plansNear, turnsToMeet } from './plans.ts';
import { copiesOf, unseenBy } from './unseen.ts';
import { CHANCES } from './wait.ts';

/** The prospects of a hand that does not yet meet its contract. A point is one Thwart card against the average rival. */
export interface Outlook {
  /** About how many turns the quickest plan needs, and how many the player can expect to get. */
  readonly turns: number;
  readonly turnsLeft: number;
  /** The chance of laying down in time, and how much of it each lost turn takes. */
  readonly chance: number;
  readonly chancePerTurn: number;
  readonly pointsPerTurn: number;
  /** The weight of a turn to go out, where a turn to lay down weighs 1. */
  readonly haste: number;
  /** About how many turns the hand would need without one of its cards. Only the differences mean anything. */
  turnsWithout(haste: number): (card: Card) => number;
  /** Whether none of the plans that lack the fewest cards would miss this one. */
  isUnused(card: Card): boolean;
}

// These were tuned by play, all together.
/** A plan that is slower than another by this many turns counts 1/e as much. */
const BLUR = 0.7;
/** The log odds of laying down with just the turns that it takes, and how they grow with the log of the turns to spare. */
const EVEN_ODDS = 0.35;
const STEEPNESS = 1.6;
/** The points for going out a turn sooner: with every rival still to catch, and for the tie-break alone. */
const CATCHING = 0.0155;
const TIE_BREAK = 0.002;
/** A turn lost before laying down delays going out too, and is never worth nothing. */
const DELAY = 1.37;
const LEAST_PER_TURN = 0.013;
/** A wild is worth this many turns more than its place in any plan, since it suits the plans that are not weighed too. */
const WILD_EXTRA = 1;

/** The cards that a plan can give up in place of this one, itself included. There are none if the plan would miss it. */
function standIns({ shapes, cardAt, used }: Plan, slot: number): CardSet {
  let place = cardAt.indexOf(slot);
  if (place < 0) return 1 << slot;
  for (const { places } of shapes) {
    if (place < places.length) return at(places, place) & ~used;
    place -= places.length;
  }
  return 0;
}

/** Weighs every nearly best plan, so a card that serves many of them is worth more than one that serves few. */
export function outlookOf(known: Known, hand: readonly Card[]): Outlook {
  const { shared, own } = known.view;
  const unseen = unseenBy({ shared, own: { ...own, hand } }, known.memory);
  const needs = needsOf(own.contract);
  // A shape that holds no more cards than another still waits for different ones, so none is dropped.
  const problem = pose(hand, needs, (shapes) => shapes);
  const { naturals, wilds } = problem;
  const index = indexHand(naturals);
  const fitting = fittingCards(shared.groups);
  const tableOuts = sum(fitting.map((card) => copiesOf(card, unseen)));
  const others = unseen.except(fitting);
  const offTable = naturals.reduce(
    (cards, card, slot) => (fitting.includes(card) ? cards : cards | (1 << slot)),
    0,
  );
  const plans = plansNear(problem, needs).map((plan) => {
    const open = openings(plan);
    const outs = tableOuts + sum(open.map(({ rank, suit }) => others.count(rank, suit)));
    return {
      plan,
      toMeet: turnsToMeet(plan, EMPTY, wilds.length, unseen),
      dead: open.reduce(
        (cards, { rank, suit }) => cards & ~cardsOf(index, rank, suit),
        offTable & ~plan.used,
      ),
      perAddition: unseen.total / (1 + unseen.wilds + CHANCES * outs),
    };
  });
  const turns = Math.max(1, Math.min(...plans.map(({ toMeet }) => toMeet)));
  const fewestGaps = Math.min(...plans.map(({ plan }) => plan.gaps));

  const turnsWithout = (haste: number) => {
    // The last is for a wild.
    const weights = Array<number>(naturals.length + 1).fill(0);
    for (const { plan, toMeet, dead, perAddition } of plans) {
      const weigh = (slot: number, meeting: number, shedsDead: boolean): void => {
        // Each card that the plan gains takes the place of a dead one.
        const toReplace = countOf(dead) - (plan.gaps - fewestGaps) + (shedsDead ? 0 : 1);
        const slower = meeting - turns + haste * perAddition * toReplace;
        weights[slot] = at(weights, slot) + Math.exp(-slower / BLUR);
      };
      for (const slot of naturals.keys()) {
        const leaving = standIns(plan, slot);
        const meeting =
          leaving === 0 ? turnsToMeet(plan, plan.cardAt.indexOf(slot), wilds.length, unseen) : toMeet;
        weigh(slot, meeting, (leaving & dead) !== 0);
      }
      if (wilds.length === 0) continue;
      weigh(naturals.length, turnsToMeet(plan, EMPTY, wilds.length - 1, unseen) + WILD_EXTRA, false);
    }
    const each = weights.map((weight) => -BLUR * Math.log(Math.max(weight, Number.MIN_VALUE)));
    return (card: Card): number => at(each, isWild(card) ? naturals.length : naturals.indexOf(card));
  };

  const isUnused = (card: Card): boolean => {
    const fewest = Math.min(...plans.map(({ plan }) => missingFrom(plan, wilds.length)));
    const nearest = plans.filter(({ plan }) => missingFrom(plan, wilds.length) === fewest);
    return !isWild(card) && nearest.every(({ plan }) => standIns(plan, naturals.indexOf(card)) !== 0);
  };

  const left = turnsLeft(risksWith(known, shared.groups));
  const chance = logistic(EVEN_ODDS + STEEPNESS * Math.log(left / turns));
  const chancePerTurn = (STEEPNESS * chance * (1 - chance)) / turns;
  const goingOut = chance * (CATCHING * rivalsToCatch(known) + TIE_BREAK);
  const pointsPerTurn = chancePerTurn + DELAY * goingOut + LEAST_PER_TURN;
  const haste = goingOut / pointsPerTurn;
  return { turns, turnsLeft: left, chance, chancePerTurn, pointsPerTurn, haste, turnsWithout, isUnused };
}

/** The points that so many lost turns cost. They level off, as there is only so much to lose. */
export function pointsFor(turns: number, { chance, pointsPerTurn }: Outlook): number {
  const most = 0.1 + 0.4 * chance;
  return most * (1 - Math.exp((-pointsPerTurn * turns) / most));
}

/** The points by which a hand that is one card short falls below one that meets its contract. */
export function pointsShort({ chance }: Outlook): number {
  return 0.6 * (1 - chance);
}
