import { at, HIDDEN, NO_CARD, NOBODY, sum, type Seat } from '@facedown/engine';
import { cardValue, isCard } from './cards.ts';
import type { Face, Shared } from './schema.ts';
import { areOpponents, sideOf } from './sides.ts';

/** The options that change a score, and whom the caller named as the thief. */
export interface ScoreRules {
  readonly teams?: boolean;
  readonly callerWinsTies?: boolean;
  readonly accused?: Seat | undefined;
}

/**
 * What came of the thief in an opponent's hand: it `stole` the caller's score, it was `caught`, or the caller's
 * score was `notLower` than its own.
 */
export type Theft = 'stole' | 'caught' | 'notLower';

/** How a round was scored. Each list has an entry for each seat. */
export interface ScoreDetails {
  /** What is compared: the total of the seat's hand, or in teams, of its side. */
  readonly totals: readonly number[];
  /** Whether that total wins the round, and so scores 0 before any theft. */
  readonly wins: readonly boolean[];
  /** Who holds the thief, or -1. */
  readonly thief: Seat;
  /** Nothing unless an opponent of a caller holds it. */
  readonly theft: Theft | undefined;
  readonly scores: readonly number[];
}

/** The points that a hand shows. A gap or a face-down card counts nothing. */
export function handTotal(hand: readonly Face[]): number {
  return sum(hand.map((face) => (face === NO_CARD || face === HIDDEN ? 0 : cardValue(face))));
}

function sideTotals(handTotals: readonly number[], rules: ScoreRules): readonly number[] {
  if (!rules.teams) return handTotals;
  return handTotals.map((_, seat) =>
    sum(handTotals.filter((__, other) => !areOpponents(rules, seat, other))),
  );
}

function theftOf(scores: readonly number[], caller: Seat, thief: Seat, rules: ScoreRules): Theft | undefined {
  if (caller === NOBODY || thief === NOBODY || !areOpponents(rules, caller, thief)) return undefined;
  if (rules.accused === thief) return 'caught';
  return at(scores, caller) < at(scores, thief) ? 'stole' : 'notLower';
}

/** Scores a round from the total of each hand. `thief` is the seat that holds it, or -1. */
export function scoreTotals(
  handTotals: readonly number[],
  caller: Seat,
  thief: Seat,
  rules: ScoreRules,
): ScoreDetails {
  const totals = sideTotals(handTotals, rules);
  const lowest = Math.min(...totals);
  const isWithCaller = (seat: Seat): boolean => caller !== NOBODY && !areOpponents(rules, caller, seat);
  const callerAloneWins = rules.callerWinsTies === true && totals[caller] === lowest;
  const wins = totals.map((total, seat) => (callerAloneWins ? isWithCaller(seat) : total === lowest));
  const earned = totals.map((total, seat) => {
    if (wins[seat]) return 0;
    // With the -1s of two decks, a loser could otherwise do better than the winner.
    return Math.max(0, isWithCaller(seat) ? total + at(handTotals, caller) : total);
  });
  const theft = theftOf(earned, caller, thief, rules);
  if (theft !== 'stole') return { totals, wins, thief, theft, scores: earned };
  const scores = earned.map((score, seat) => {
    if (isWithCaller(seat)) return at(earned, thief);
    return sideOf(rules, seat) === sideOf(rules, thief) ? at(earned, caller) : score;
  });
  return { totals, wins, thief, theft, scores };
}

/** How a round is scored, from its cards and from who called, if anyone did. A gap is `''`. */
export function scoreDetails(
  hands: readonly (readonly Face[])[],
  caller: Seat = NOBODY,
  rules: ScoreRules = {},
): ScoreDetails {
  const strays = hands.flat().filter((face) => face !== NO_CARD && !isCard(face));
  if (strays.length > 0) {
    throw new RangeError(`${JSON.stringify(strays[0])} is not a Skru card such as "7" or "swap".`);
  }
  if (caller !== NOBODY && !(Number.isInteger(caller) && hands[caller])) {
    throw new RangeError(`The caller, ${JSON.stringify(caller)}, is not one of the ${hands.length} seats.`);
  }
  const thief = hands.findIndex((hand) => hand.includes('thief'));
  return scoreTotals(hands.map(handTotal), caller, thief, rules);
}

/** Each seat's score for a round. */
export function scoreRound(
  hands: readonly (readonly Face[])[],
  caller: Seat = NOBODY,
  rules: ScoreRules = {},
): number[] {
  return [...scoreDetails(hands, caller, rules).scores];
}

/** What every score of the current round is multiplied by. */
export function roundFactor({ rules, round }: Pick<Shared, 'rules' | 'round'>): number {
  return rules.doubleLastRound && round === rules.rounds ? 2 : 1;
}
