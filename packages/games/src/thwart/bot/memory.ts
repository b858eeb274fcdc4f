import { allSeats, at, type Card, type Seat, type SeatView } from '@facedown/engine';
import { without } from '../cards.ts';
import type { Event, Thwart } from '../state.ts';

/** When a player laid down: before anybody else, after somebody, or in the turn that they went out. */
export type Timing = 'first' | 'later' | 'goingOut';

/** What a seat has given away about its hand, its contract and its habits. */
export interface Clues {
  /** Taken from the discard pile, and not seen to leave the hand since. */
  readonly holds: readonly Card[];
  /** In this hand: the discards that it took, those that it left for the stock, and its own. */
  readonly took: readonly Card[];
  readonly passed: readonly Card[];
  readonly shed: readonly Card[];
  /** Its turns since it was seen to lay down, and the discards that it took in them. */
  readonly sinceDown?: { readonly turns: number; readonly takes: number };
  /** Each of its lay-downs in the match. */
  readonly timings: readonly Timing[];
}

export interface Memory {
  /** The discard pile as far as it was seen to grow. The top is the last card. */
  readonly pile: readonly Card[];
  readonly clues: readonly Clues[];
}

const NO_TELLS: Clues = { holds: [], took: [], passed: [], shed: [], timings: [] };
export const BLANK: Memory = { pile: [], clues: [] };

export function cluesOf({ clues }: Memory, seat: Seat): Clues {
  return clues[seat] ?? NO_TELLS;
}

function drawn(clues: Clues, takes: number): Clues {
  const since = clues.sinceDown;
  return since ? { ...clues, sinceDown: { turns: since.turns + 1, takes: since.takes + takes } } : clues;
}

function parted(clues: Clues, cards: readonly Card[]): Clues {
  return { ...clues, holds: cards.reduce((holds, card) => without(holds, [card]) ?? holds, clues.holds) };
}

function hear(memory: Memory, event: Event): Memory {
  const { pile, clues } = memory;
  if (event.type === 'dealt')
    return { pile: [event.discard], clues: clues.map(({ timings }) => ({ ...NO_TELLS, timings })) };
  if (event.type === 'restocked') return { pile: pile.slice(-1), clues };
  if (!('seat' in event)) return memory;
  const told = at(clues, event.seat);
  const tell = (next: Clues): Clues[] => clues.with(event.seat, next);
  switch (event.type) {
    case 'drew':
      return { pile, clues: tell({ ...drawn(told, 0), passed: [...told.passed, ...pile.slice(-1)] }) };
    case 'took':
      return {
        pile: pile.slice(0, -1),
        clues: tell({
          ...drawn(told, 1),
          holds: [...told.holds, event.card],
          took: [...told.took, event.card],
        }),
      };
    case 'discarded':
      return {
        pile: [...pile, event.card],
        clues: tell({ ...parted(told, [event.card]), shed: [...told.shed, event.card] }),
      };
    case 'laidDown': {
      const timings = [
        ...told.timings,
        clues.some(({ sinceDown }) => sinceDown) ? 'later' : 'first',
      ] as const;
      const sinceDown = { turns: 0, takes: 0 };
      return { pile, clues: tell({ ...parted(told, event.groups.flat()), sinceDown, timings }) };
    }
    case 'wentOut':
      if (told.sinceDown?.turns !== 0) return memory;
      return { pile, clues: tell({ ...told, timings: told.timings.with(-1, 'goingOut') }) };
    case 'added':
      return { pile, clues: tell(parted(told, [event.card])) };
    default:
      return memory;
  }
}

export function observe(memory: Memory, { shared }: SeatView<Thwart>, events: readonly Event[]): Memory {
  const started =
    memory.clues.length > 0
      ? memory
      : { ...memory, clues: allSeats(shared.players.length).map(() => NO_TELLS) };
  return events.reduce(hear, started);
}
