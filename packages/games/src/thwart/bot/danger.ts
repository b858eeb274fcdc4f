import { at, leftOf, sum, type Card } from '@facedown/engine';
import { isWild, pips } from '../cards.ts';
import { endsFor } from '../groups.ts';
import type { Known } from './choices.ts';
import { cluesOf, type Clues } from './memory.ts';

/** The Thwart cards that a rival who is not down gains, on average, from a discard that they want. */
export const FEEDING = 0.095;

const SIGNS = ['took', 'passed', 'shed'] as const;
type Sign = (typeof SIGNS)[number];

const KINSHIPS = ['twin', 'rank', 'near', 'suit', 'none'] as const;
type Kinship = (typeof KINSHIPS)[number];

/**
 * A logistic regression on 900 hands between bots: the log odds that a card would bring a player nearer to their
 * contract, for the square root of each count of related cards that they took, passed over or shed.
 */
const BASE = -1;
const EVIDENCE: Readonly<Record<Sign, Readonly<Record<Kinship, number>>>> = {
  took: { twin: 1.44, rank: 1.16, near: 1.06, suit: 0.73, none: -0.58 },
  passed: { twin: -0.56, rank: -0.21, near: 0.02, suit: 0.08, none: 0.15 },
  shed: { twin: -2.02, rank: -0.63, near: -0.59, suit: -0.59, none: 0.16 },
};

const NEAR = 3;

function kinship(card: Card, other: Card): Kinship {
  const [a, b] = [pips(card), pips(other)];
  if (a.rank === b.rank) return a.suit === b.suit ? 'twin' : 'rank';
  if (a.suit !== b.suit) return 'none';
  return Math.abs(a.rank - b.rank) <= NEAR ? 'near' : 'suit';
}

function evidence(card: Card, clues: Clues, sign: Sign): number {
  const counts = { twin: 0, rank: 0, near: 0, suit: 0, none: 0 };
  for (const other of clues[sign]) if (!isWild(other)) counts[kinship(card, other)]++;
  return sum(KINSHIPS.map((kin) => EVIDENCE[sign][kin] * Math.sqrt(counts[kin])));
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

function nextPlayer({ view: { shared, own }, memory }: Known): { down: boolean; clues: Clues } {
  const next = leftOf(own.seat, shared.players.length);
  return { down: at(shared.players, next).down, clues: cluesOf(memory, next) };
}

/** The chance that the next player has a use for a discard, going by these signs. */
export function chanceTaken(card: Card, known: Known, signs: readonly Sign[] = SIGNS): number {
  const { down, clues } = nextPlayer(known);
  if (down) return known.view.shared.groups.some((group) => endsFor(group, card).length > 0) ? 1 : 0;
  return isWild(card) ? 1 : logistic(BASE + sum(signs.map((sign) => evidence(card, clues, sign))));
}

/** Whether the next player cannot add the card or, if not down, has turned down its rank or suit and taken neither. */
export function seemsUnwanted(card: Card, known: Known): boolean {
  const { down, clues } = nextPlayer(known);
  if (down) return chanceTaken(card, known) === 0;
  const isKin = (other: Card): boolean => !isWild(other) && kinship(card, other) !== 'none';
  return !isWild(card) && !clues.took.some(isKin) && [...clues.passed, ...clues.shed].some(isKin);
}
