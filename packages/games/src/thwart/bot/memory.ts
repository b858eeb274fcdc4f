import { allSeats, at, type Card, type SeatView } from '@facedown/engine';
import { without } from '../cards.ts';
import type { Event, Thwart } from '../state.ts';

/** What a seat has given away about its hand and its contract. */
export interface Tells {
  /** Taken from the discard pile, and not seen to leave the hand since. */
  readonly holds: readonly Card[];
  /** In this hand: the discards that it took, those that it left for the stock, and its own. */
  readonly took: readonly Card[];
  readonly passed: readonly Card[];
  readonly shed: readonly Card[];
}

export interface Memory {
  /** The discard pile as far as it was seen to grow. The top is the last card. */
  readonly pile: readonly Card[];
  readonly tells: readonly Tells[];
}

export const NO_TELLS: Tells = { holds: [], took: [], passed: [], shed: [] };
export const BLANK: Memory = { pile: [], tells: [] };

function parted(tells: Tells, cards: readonly Card[]): Tells {
  return { ...tells, holds: cards.reduce((holds, card) => without(holds, [card]) ?? holds, tells.holds) };
}

function hear(memory: Memory, event: Event): Memory {
  const { pile, tells } = memory;
  if (event.type === 'dealt') return { pile: [event.discard], tells: tells.map(() => NO_TELLS) };
  if (event.type === 'restocked') return { pile: pile.slice(-1), tells };
  if (!('seat' in event)) return memory;
  const told = at(tells, event.seat);
  const tell = (next: Tells): Tells[] => tells.with(event.seat, next);
  switch (event.type) {
    case 'drew':
      return { pile, tells: tell({ ...told, passed: [...told.passed, ...pile.slice(-1)] }) };
    case 'took':
      return {
        pile: pile.slice(0, -1),
        tells: tell({ ...told, holds: [...told.holds, event.card], took: [...told.took, event.card] }),
      };
    case 'discarded':
      return {
        pile: [...pile, event.card],
        tells: tell({ ...parted(told, [event.card]), shed: [...told.shed, event.card] }),
      };
    case 'laidDown':
      return { pile, tells: tell(parted(told, event.groups.flat())) };
    case 'added':
      return { pile, tells: tell(parted(told, [event.card])) };
    default:
      return memory;
  }
}

export function observe(memory: Memory, { shared }: SeatView<Thwart>, events: readonly Event[]): Memory {
  const started =
    memory.tells.length > 0
      ? memory
      : { ...memory, tells: allSeats(shared.players.length).map(() => NO_TELLS) };
  return events.reduce(hear, started);
}
