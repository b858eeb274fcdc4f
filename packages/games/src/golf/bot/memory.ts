import { at, HIDDEN, rankOf, type Card, type SeatView } from '@facedown/engine';
import type { Shared } from '../schema.ts';
import { cardValue, COLUMNS } from '../score.ts';
import type { Event, Golf } from '../state.ts';

export interface Memory {
  /** As much of the discard pile as was seen, top card last. */
  readonly pile: readonly Card[];
  /** For each seat, the log of the odds that it plays at random. */
  readonly doubts: Readonly<Record<number, number>>;
}

export const blank: Memory = { pile: [], doubts: {} };

/** The share of turns on which each kind of player swaps in a high card for nothing. */
const BLUNDERS = { careful: 0.04, careless: 0.3 };
const FIRST_DOUBT = -1;
/** Limits the estimate, so that it can still change when someone else takes the seat. */
const SUREST = 6;
const HIGH = 7;

/** The chance that a seat is trying to score low. */
export function careOf({ doubts }: Memory, seat: number): number {
  return 1 / (1 + Math.exp(doubts[seat] ?? FIRST_DOUBT));
}

function isBlunder({ players, rules }: Shared, event: Event): boolean {
  if (event.type !== 'swapped') return false;
  const { seat, slot, card, out } = event;
  const value = cardValue(card, rules);
  if (value < HIGH || value <= cardValue(out, rules)) return false;
  return !at(players, seat).grid.some(
    (face, other) =>
      other !== slot &&
      other % COLUMNS === slot % COLUMNS &&
      face !== HIDDEN &&
      rankOf(face) === rankOf(card),
  );
}

function doubtAfter(doubt: number, shared: Shared, event: Event): number {
  const { careful, careless } = BLUNDERS;
  const evidence = isBlunder(shared, event) ? careless / careful : (1 - careless) / (1 - careful);
  return Math.max(-SUREST, Math.min(SUREST, doubt + Math.log(evidence)));
}

function note(memory: Memory, shared: Shared, event: Event): Memory {
  const { pile, doubts } = memory;
  switch (event.type) {
    case 'dealt':
      return { doubts, pile: [event.discard] };
    case 'restocked':
      return { doubts, pile: pile.slice(-1) };
    case 'took':
      return { doubts, pile: pile.slice(0, -1) };
    case 'swapped':
    case 'discarded':
      return {
        doubts: { ...doubts, [event.seat]: doubtAfter(doubts[event.seat] ?? FIRST_DOUBT, shared, event) },
        pile: [...pile, event.type === 'swapped' ? event.out : event.card],
      };
    default:
      return memory;
  }
}

export function observe(memory: Memory, { shared }: SeatView<Golf>, events: readonly Event[]): Memory {
  return events.reduce((sofar, event) => note(sofar, shared, event), memory);
}
