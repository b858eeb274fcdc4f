import { at, HIDDEN, NO_CARD, NOBODY, type Progress, type Seat } from '@facedown/engine';
import { isScored, progressOf } from '../rounds.ts';
import { powerOf } from './cards.ts';
import type { Face, Own, Shared } from './schema.ts';
import { sidesFor } from './sides.ts';
import { cellAt, centreOf, type Cell, type Player, type State } from './state.ts';

function faces({ hand }: Player, shows: (cell: Cell) => boolean): Face[] {
  return hand.map((cell) => {
    if (!cell) return NO_CARD;
    return shows(cell) ? cell.card : HIDDEN;
  });
}

export function shared(state: State): Shared {
  const centre = centreOf(state);
  return {
    rules: state.rules,
    players: state.players.map((player) => ({
      hand: faces(player, () => isScored(state)),
      looking: player.looking,
      scores: player.scores,
      ready: player.ready,
    })),
    round: state.round,
    dealer: state.dealer,
    active: state.active,
    phase: state.phase,
    turnsTaken: state.turnsTaken,
    stockSize: state.stock.length,
    discardSize: state.discards.length,
    centre,
    power: state.phase === 'power' ? (powerOf(centre) ?? '') : '',
    caller: state.caller ?? NOBODY,
    arrows: state.swaps.map(({ arrow }) => arrow),
    last: state.last,
    gifts: state.gifts.map(({ arrow }) => arrow),
    accused: state.accused ?? NOBODY,
  };
}

export function own(state: State, seat: Seat): Own {
  const aided = state.rules.memoryAid && !isScored(state);
  return {
    seat,
    held: seat === state.active ? (state.held ?? NO_CARD) : NO_CARD,
    look: at(state.players, seat).looking.map((place) => cellAt(state, place).card),
    marks: aided
      ? state.players.flatMap((player) => faces(player, ({ seenBy }) => seenBy.includes(seat)))
      : [],
  };
}

export function progress(view: Shared): Progress {
  const sides = sidesFor(view.rules, view.players.length);
  return { ...progressOf(view, view.round, view.rules.rounds), ...(sides && { sides }) };
}

export function exposed({ players }: State, seat: Seat): Face[] {
  return faces(at(players, seat), () => true);
}
