import { RANKS, SUITS, type Card } from '@facedown/engine';
import { HIGH_ACE, NONE, pips, rankAt } from '../cards.ts';
import type { Need } from '../contract.ts';

/** A set of a hand's natural cards, one bit for each. */
export type CardSet = number;

/** One way to settle what a group leaves open: its rank, its suit, where its run starts. */
export interface Shape {
  readonly need: Need;
  /** A set's or a card's rank, or the place where a run starts. */
  readonly rank: number;
  readonly suit: number;
  /** For each place of the group, the cards that could fill it. */
  readonly places: readonly CardSet[];
  /** All the cards that could fill some place. */
  readonly cards: CardSet;
  /** The places left empty even if no other group takes a card. */
  readonly gaps: number;
}

export interface HandIndex {
  readonly ofRank: readonly CardSet[];
  readonly ofSuit: readonly CardSet[];
}

const EVERY_CARD = -1;
const NATURAL_RANKS = RANKS.flatMap((rank, index) => (rank === '2' ? [] : [index + 1]));
const EVERY_SUIT = [...SUITS.keys()];

export function countOf(cards: CardSet): number {
  let count = 0;
  for (let rest = cards; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function indexHand(naturals: readonly Card[]): HandIndex {
  const ofRank = Array<CardSet>(HIGH_ACE).fill(0);
  const ofSuit = Array<CardSet>(SUITS.length).fill(0);
  naturals.forEach((card, index) => {
    const { rank, suit } = pips(card);
    ofRank[rank] = (ofRank[rank] ?? 0) | (1 << index);
    ofSuit[suit] = (ofSuit[suit] ?? 0) | (1 << index);
  });
  return { ofRank, ofSuit };
}

/** The cards of this rank and suit. Either may be `NONE`, for any. */
export function cardsOf({ ofRank, ofSuit }: HandIndex, rank: number, suit: number): CardSet {
  return (
    (rank === NONE ? EVERY_CARD : (ofRank[rank] ?? 0)) & (suit === NONE ? EVERY_CARD : (ofSuit[suit] ?? 0))
  );
}

function alike(hand: HandIndex, need: Need, rank: number, suit: number): Shape {
  const cards = cardsOf(hand, rank, suit);
  const gaps = Math.max(0, need.size - countOf(cards));
  return { need, rank, suit, places: Array<CardSet>(need.size).fill(cards), cards, gaps };
}

function runs(hand: HandIndex, need: Need, suit: number): Shape[] {
  const shapes: Shape[] = [];
  for (let start = 1; start + need.size - 1 <= HIGH_ACE; start++) {
    const places: CardSet[] = [];
    let cards = 0;
    let gaps = 0;
    for (let place = start; place < start + need.size; place++) {
      const fitting = cardsOf(hand, rankAt(place), suit);
      places.push(fitting);
      cards |= fitting;
      if (fitting === 0) gaps++;
    }
    shapes.push({ need, rank: start, suit, places, cards, gaps });
  }
  return shapes;
}

/** Every shape that a group could take, the most complete first. */
export function shapesFor(hand: HandIndex, need: Need): Shape[] {
  if (need.kind === 'card') return [alike(hand, need, pips(need.card).rank, pips(need.card).suit)];
  const shapes: Shape[] = [];
  if (need.kind === 'set') {
    const ranks = need.rank ? [RANKS.indexOf(need.rank) + 1] : NATURAL_RANKS;
    for (const rank of ranks) shapes.push(alike(hand, need, rank, NONE));
  } else {
    const suits = need.suit ? [need.suit === 'mixed' ? NONE : SUITS.indexOf(need.suit)] : EVERY_SUIT;
    for (const suit of suits) {
      shapes.push(...(need.kind === 'run' ? runs(hand, need, suit) : [alike(hand, need, NONE, suit)]));
    }
  }
  return shapes.toSorted((a, b) => a.gaps - b.gaps);
}

/** Drops each shape whose cards an earlier one could all use: it can never do better. */
export function undominated(shapes: readonly Shape[]): Shape[] {
  const kept: Shape[] = [];
  for (const shape of shapes) {
    if (!kept.some(({ cards }) => (shape.cards & ~cards) === 0)) kept.push(shape);
  }
  return kept;
}
