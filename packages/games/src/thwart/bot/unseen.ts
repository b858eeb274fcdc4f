import { repeat, sum, SUITS, type Card, type SeatView } from '@facedown/engine';
import { allCards, HIGH_ACE, NONE, pips } from '../cards.ts';
import type { Thwart } from '../state.ts';
import type { Memory } from './memory.ts';

/** The cards that might still be drawn, as far as one seat knows. */
export interface Unseen {
  readonly total: number;
  readonly wilds: number;
  /** How many natural cards have this rank and suit. Either may be `NONE`, for any. */
  count(rank: number, suit: number): number;
  /** The same, without any copy of these natural cards. */
  except(cards: readonly Card[]): Unseen;
}

const ROW = SUITS.length + 1;

function cell(rank: number, suit: number): number {
  return Math.max(rank, 0) * ROW + suit + 1;
}

const WILDS = cell(NONE, NONE);

function tally(counts: number[], cards: readonly Card[], change: number): number[] {
  for (const card of cards) {
    const { rank, suit } = pips(card);
    const cells = rank === NONE ? [WILDS] : [cell(rank, suit), cell(rank, NONE), cell(NONE, suit)];
    for (const index of cells) counts[index] = (counts[index] ?? 0) + change;
  }
  return counts;
}

const EVERY_CARD = tally(Array<number>(HIGH_ACE * ROW).fill(0), allCards(), 1);

export function copiesOf(card: Card, unseen: Unseen): number {
  const { rank, suit } = pips(card);
  return unseen.count(rank, suit);
}

function unseenIn(counts: readonly number[]): Unseen {
  const count = (rank: number, suit: number): number => Math.max(0, counts[cell(rank, suit)] ?? 0);
  const wilds = count(NONE, NONE);
  const unseen: Unseen = {
    total: Math.max(1, wilds + sum(SUITS.map((_, suit) => count(NONE, suit)))),
    wilds,
    count,
    except(cards) {
      const copies = cards.flatMap((card) => repeat(card, copiesOf(card, unseen)));
      return unseenIn(tally([...counts], copies, -1));
    },
  };
  return unseen;
}

export function unseenBy({ shared, own }: SeatView<Thwart>, { pile, clues }: Memory): Unseen {
  const seen = [
    ...own.hand,
    ...pile,
    ...shared.groups.flatMap(({ cards }) => cards),
    ...clues.flatMap(({ holds }, seat) => (seat === own.seat ? [] : holds)),
  ];
  return unseenIn(tally([...EVERY_CARD], seen, -1));
}
