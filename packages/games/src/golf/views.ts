import { at, HIDDEN, NO_CARD, NOBODY, type Card, type Progress, type Seat } from '@facedown/engine';
import { progressOf } from '../rounds.ts';
import { faces } from './rules.ts';
import type { Own, Shared } from './schema.ts';
import type { State } from './state.ts';

function heldForAll({ held }: State): Shared['held'] {
  if (!held) return NO_CARD;
  return held.from === 'discard' ? held.card : HIDDEN;
}

export function shared(state: State): Shared {
  return {
    rules: state.rules,
    players: state.players.map(({ grid, scores, ready }) => ({ grid: faces(grid), scores, ready })),
    hole: state.hole,
    dealer: state.dealer,
    active: state.active,
    phase: state.phase,
    stockSize: state.stock.length,
    discardSize: state.discards.length,
    discard: state.discards.at(-1) ?? NO_CARD,
    held: heldForAll(state),
    closer: state.closer ?? NOBODY,
    lastSeat: state.last?.seat ?? NOBODY,
    lastSlot: state.last?.slot ?? 0,
  };
}

export function own({ active, held }: State, seat: Seat): Own {
  return { seat, held: seat === active && held ? held.card : NO_CARD };
}

export function progress(view: Shared): Progress {
  return progressOf(view, view.hole, view.rules.holes);
}

export function exposed({ players }: State, seat: Seat): Card[] {
  return at(players, seat).grid.map(({ card }) => card);
}
