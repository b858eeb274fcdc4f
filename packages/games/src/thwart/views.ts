import { at, NO_CARD, type Card, type Progress, type Seat } from '@facedown/engine';
import { progressOf } from '../rounds.ts';
import type { Own, Shared } from './schema.ts';
import type { State } from './state.ts';

export function shared(state: State): Shared {
  return {
    rules: state.rules,
    players: state.players.map(({ hand, down, drew, won, free, timesOut, scores, ready }) => ({
      handSize: hand.length,
      down,
      drew,
      won,
      free,
      timesOut,
      scores,
      ready,
    })),
    groups: state.groups,
    round: state.round,
    lap: Math.floor(state.turnsTaken / state.players.length) + 1,
    dealer: state.dealer,
    active: state.active,
    phase: state.phase,
    stockSize: state.stock.length,
    discardSize: state.discards.length,
    discard: state.discards.at(-1) ?? NO_CARD,
    deckSize: state.deck.length,
    lastSeat: state.lastSeat,
    lastAction: state.lastAction,
    ending: state.ending,
  };
}

export function own({ players, active, phase }: State, seat: Seat): Own {
  const { hand, contract } = at(players, seat);
  const drawn = seat === active && phase === 'play' ? hand.at(-1) : undefined;
  return { seat, hand, contract, drawn: drawn ?? NO_CARD };
}

export function progress(view: Shared): Progress {
  return progressOf(view, view.round, view.rules.hands);
}

export function exposed({ players }: State, seat: Seat): readonly Card[] {
  return at(players, seat).hand;
}
