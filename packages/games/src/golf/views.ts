import { at, HIDDEN, NO_CARD, NOBODY, type Card, type Progress, type Seat } from '@facedown/engine';
import { isScored, progressOf } from '../rounds.ts';
import { nearestSlots } from './reading.ts';
import { faces } from './rules.ts';
import type { Face, Own, Shared } from './schema.ts';
import type { State } from './state.ts';

function heldForAll({ held }: State): Shared['held'] {
  if (!held) return NO_CARD;
  return held.from === 'discard' ? held.card : HIDDEN;
}

export function shared(state: State): Shared {
  return {
    rules: state.rules,
    players: state.players.map(({ grid, scores, ready, looking }) => ({
      grid: faces(grid),
      scores,
      ready,
      looking,
    })),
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

function marks({ players }: State, viewer: Seat): Face[] {
  return players.flatMap(({ grid }, seat) =>
    grid.map(({ card, up, seenBy }) =>
      up || seenBy === 'everybody' || (seenBy === 'owner' && seat === viewer) ? card : HIDDEN,
    ),
  );
}

export function own(state: State, seat: Seat): Own {
  const { active, held, rules } = state;
  const { grid, looking } = at(state.players, seat);
  return {
    seat,
    held: seat === active && held ? held.card : NO_CARD,
    look: looking ? nearestSlots(rules).map((slot) => at(grid, slot).card) : [],
    marks: rules.memoryAid && !isScored(state) ? marks(state, seat) : [],
  };
}

export function progress(view: Shared): Progress {
  const { holes, playTo } = view.rules;
  return { ...progressOf(view, view.hole, holes), ...(playTo > 0 && { playTo }) };
}

export function exposed({ players }: State, seat: Seat): Card[] {
  return at(players, seat).grid.map(({ card }) => card);
}
