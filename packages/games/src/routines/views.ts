import { at, NO_CARD, NOBODY, type Progress, type Seat } from '@facedown/engine';
import { progressOf } from '../rounds.ts';
import { sorted, type Card } from './cards.ts';
import { latestGuess, sidesOf } from './rules.ts';
import type { Own, Shared } from './schema.ts';
import type { State } from './state.ts';

const NO_GUESS: Shared['guess'] = { seat: NOBODY, target: NOBODY, routine: -1, right: false };

export function shared(state: State): Shared {
  const { games, guessPenalty, deductionAid } = state.options;
  return {
    rules: { games, guessPenalty, deductionAid },
    players: state.players.map(({ hand, mayChange, page, scores, ready }) => ({
      handSize: hand.length,
      mayChange,
      notes: page.notes,
      earlier: page.earlier,
      ruledOut: deductionAid ? page.ruledOut : [],
      scores,
      ready,
    })),
    game: state.game,
    lap: Math.floor(state.turnsTaken / state.players.length) + 1,
    opener: state.opener,
    active: state.active,
    phase: state.phase,
    grid: state.grid,
    lastCell: state.lastCell,
    lastSeat: state.lastSeat ?? NOBODY,
    pileSize: state.pile.length,
    coveredSize: state.covered.length,
    mayGuess: state.mayGuess,
    guess: state.guess ?? NO_GUESS,
    chooser: state.phase === 'penalty' ? sidesOf(latestGuess(state)).winner : NOBODY,
  };
}

export function own({ players, phase, active }: State, seat: Seat): Own {
  const { hand, routine } = at(players, seat);
  const drawn = phase === 'drawn' && seat === active ? at(hand, hand.length - 1) : NO_CARD;
  return { seat, hand: sorted(hand), routine, drawn };
}

export function progress(view: Shared): Progress {
  return progressOf(view, view.game, view.rules.games);
}

export function exposed({ players }: State, seat: Seat): Card[] {
  return sorted(at(players, seat).hand);
}
