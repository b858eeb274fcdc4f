import { at, leftOf, sum, type Card, type SeatView } from '@facedown/engine';
import { isWild, pips } from '../cards.ts';
import { endsFor } from '../groups.ts';
import type { Thwart } from '../state.ts';
import { NO_TELLS, type Memory, type Clues } from './memory.ts';
import type { Style } from './style.ts';

const KINSHIPS = ['twin', 'rank', 'near', 'suit', 'none'] as const;
type Kinship = (typeof KINSHIPS)[number];

/**
 * A logistic regression on 900 hands between bots: the log odds that a card would bring a player nearer to their
 * contract, for the square root of each count of related cards that they took, passed over or shed.
 */
const BASE = -1;
const EVIDENCE: Readonly<Record<Exclude<keyof Clues, 'holds'>, Readonly<Record<Kinship, number>>>> = {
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

function evidence(card: Card, clues: Clues, sign: keyof typeof EVIDENCE): number {
  const counts = { twin: 0, rank: 0, near: 0, suit: 0, none: 0 };
  for (const other of clues[sign]) if (!isWild(other)) counts[kinship(card, other)]++;
  return sum(KINSHIPS.map((kin) => EVIDENCE[sign][kin] * Math.sqrt(counts[kin])));
}

function chanceWanted(card: Card, clues: Clues, { countsCards }: Style): number {
  if (isWild(card)) return 1;
  const declined = countsCards ? evidence(card, clues, 'passed') + evidence(card, clues, 'shed') : 0;
  return 1 / (1 + Math.exp(-(BASE + evidence(card, clues, 'took') + declined)));
}

/** What a discard is likely to give the next player, in turns. */
export function dangerOf(
  card: Card,
  { shared, own }: SeatView<Thwart>,
  { clues }: Memory,
  style: Style,
): number {
  const next = leftOf(own.seat, shared.players.length);
  if (!at(shared.players, next).down)
    return style.feeding * chanceWanted(card, clues[next] ?? NO_TELLS, style);
  return shared.groups.some((group) => endsFor(group, card).length > 0) ? style.feedingDown : 0;
}
