import { at, type Outcome, type Seat } from '@facedown/engine';
import { withPlayer, withReady } from '../rounds.ts';
import { without, type Card } from './cards.ts';
import type { Move } from './moves.ts';
import { noted } from './notebook.ts';
import type { Routine } from './placing.ts';
import type { Event, Guess, Routines, State, Task } from './state.ts';
import { cardMoved, endGame, endTurn } from './turns.ts';

export function sidesOf({ seat, target, right }: Omit<Guess, 'routine'>): { winner: Seat; loser: Seat } {
  return right ? { winner: seat, loser: target } : { winner: target, loser: seat };
}

export function latestGuess({ guess: made }: State): Guess {
  if (!made) throw new Error('No guess has been made');
  return made;
}

function lay(state: State, card: Card, cell: number): Outcome<Routines> {
  const seat = state.active;
  const player = at(state.players, seat);
  const laid = { card, under: at(state.grid, cell), cell, lastCell: state.lastCell };
  const hand = without(player.hand, card);
  const next = cardMoved({
    ...withPlayer(state, seat, { hand, page: noted(player.page, { type: 'play', ...laid }) }),
    grid: state.grid.with(cell, card),
    covered: [...state.covered, laid.under],
    lastCell: cell,
    lastSeat: seat,
  });
  const events: Event[] = [{ type: 'played', seat, ...laid }];
  return hand.length === 0 ? endGame(next, [seat], events) : endTurn(next, events);
}

function draw(state: State): State {
  const { active: seat, grid, lastCell } = state;
  const page = noted(at(state.players, seat).page, { type: 'draw', grid, lastCell });
  return { ...withPlayer(state, seat, { page }), due: [{ type: 'draw', seat, penalty: false }] };
}

function change(state: State, seat: Seat): State {
  return {
    ...withPlayer(state, seat, { mayChange: false }),
    due: [{ type: 'renew', seat, cause: 'change' }],
  };
}

/** The turn goes on after a guess, once the player guessed at has a new routine. */
function afterGuess(state: State, first: readonly Task[]): State {
  const renew: Task = { type: 'renew', seat: latestGuess(state).target, cause: 'guess' };
  return { ...state, phase: 'play', due: [...first, renew] };
}

function makeDraw(state: State): State {
  return afterGuess(state, [{ type: 'draw', seat: sidesOf(latestGuess(state)).loser, penalty: true }]);
}

function guess(state: State, target: Seat, routine: Routine): Outcome<Routines> {
  const made = { seat: state.active, target, routine, right: at(state.players, target).routine === routine };
  const next: State = { ...state, guess: made, mayGuess: false, phase: 'penalty' };
  return {
    state: state.options.guessPenalty === 'choice' ? next : makeDraw(next),
    events: [{ type: 'guessed', ...made }],
  };
}

function give(state: State, card: Card): Outcome<Routines> {
  const { winner, loser } = sidesOf(latestGuess(state));
  const hand = without(at(state.players, winner).hand, card);
  const next = withPlayer(withPlayer(cardMoved(state), winner, { hand }), loser, {
    hand: [...at(state.players, loser).hand, card],
  });
  const events: Event[] = [
    { type: 'gave', seat: winner, target: loser },
    { type: 'gaveCard', card, to: [winner, loser] },
  ];
  return hand.length === 0 ? endGame(next, [winner], events) : { state: afterGuess(next, []), events };
}

export function play(state: State, seat: Seat, move: Move): Outcome<Routines> {
  switch (move.type) {
    case 'play':
      return lay(state, move.card, move.cell);
    case 'draw':
      return { state: draw(state), events: [] };
    case 'keep':
      return endTurn(state, [{ type: 'kept', seat }]);
    case 'guess':
      return guess(state, move.target, move.routine);
    case 'give':
      return give(state, move.card);
    case 'makeDraw':
      return { state: makeDraw(state), events: [] };
    case 'change':
      return { state: change(state, seat), events: [] };
    case 'ready':
      return { state: withReady(state, seat, [{ type: 'deal' }]), events: [] };
  }
}
