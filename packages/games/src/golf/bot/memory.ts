import { at, HIDDEN, rankOf, type Card, type SeatView } from '@facedown/engine';
import { linesOf } from '../lines.ts';
import type { Shared } from '../schema.ts';
import type { Event, Golf } from '../state.ts';
import { cardValue } from '../values.ts';
import { deckOf } from './deck.ts';
import { NOTHING_RECALLED, recallAfter, type Recall } from './recall.ts';

export interface Memory {
  /** As much of the discard pile as was seen, top card last. */
  readonly pile: readonly Card[];
  /** For each seat, the log of the odds that it plays at random. */
  readonly doubts: Readonly<Record<number, number>>;
  /** Used only where cards stay face down. */
  readonly recall: Recall;
}

export const blank: Memory = { pile: [], doubts: {}, recall: NOTHING_RECALLED };

/** The share of turns on which each kind of player swaps in a high card for nothing. */
const BLUNDERS = { careful: 0.04, careless: 0.3 };
const FIRST_DOUBT = -1;
/** Limits the estimate, so that it can still change when someone else takes the seat. */
const SUREST = 6;
/** A high card, with the usual values. */
const HIGH = 7;

/** The chance that a seat is trying to score low. */
export function careOf({ doubts }: Memory, seat: number): number {
  return 1 / (1 + Math.exp(doubts[seat] ?? FIRST_DOUBT));
}

function isBlunder({ players, rules }: Shared, event: Event): boolean {
  if (event.type !== 'swapped') return false;
  const { seat, slot, card, out } = event;
  const value = cardValue(card, rules);
  if (value < HIGH + deckOf(rules).shift || value <= cardValue(out, rules)) return false;
  const { grid } = at(players, seat);
  // It may be meant for a card of the same line that only its owner knows.
  const mayMatch = (other: number): boolean => {
    const face = at(grid, other);
    return other !== slot && (face === HIDDEN ? rules.staysDown : rankOf(face) === rankOf(card));
  };
  return !linesOf(rules).some(({ slots }) => slots.includes(slot) && slots.some(mayMatch));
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
      return { ...memory, pile: [event.discard] };
    case 'restocked':
      return { ...memory, pile: pile.slice(-1) };
    case 'took':
      return { ...memory, pile: pile.slice(0, -1) };
    case 'swapped':
    case 'kept':
    case 'discarded':
      return {
        ...memory,
        doubts: { ...doubts, [event.seat]: doubtAfter(doubts[event.seat] ?? FIRST_DOUBT, shared, event) },
        pile: [...pile, event.type === 'discarded' ? event.card : event.out],
      };
    default:
      return memory;
  }
}

export function observe(memory: Memory, view: SeatView<Golf>, events: readonly Event[]): Memory {
  const noted = events.reduce((sofar, event) => note(sofar, view.shared, event), memory);
  return view.shared.rules.staysDown ? { ...noted, recall: recallAfter(memory.recall, view, events) } : noted;
}
