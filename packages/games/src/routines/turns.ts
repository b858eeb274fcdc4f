import { bestSeats, clockwiseFrom, leftOf, type Outcome, type Seat } from '@facedown/engine';
import { withScores } from '../rounds.ts';
import type { Event, Routines, State, Task } from './state.ts';

export const LAP_LIMIT = 100;

/** Marks this turn as one in which a card was played, drawn or given. */
export function cardMoved(state: State): State {
  return { ...state, stillSince: state.turnsTaken + 1 };
}

export function endGame(state: State, winners: readonly Seat[], events: readonly Event[]): Outcome<Routines> {
  const scores = state.players.map((_, seat) => (winners.includes(seat) ? 1 : 0));
  return {
    state: withScores(state, scores, { isLast: state.game >= state.options.games }),
    events: [...events, { type: 'scored', scores }],
  };
}

export function endTurn(state: State, events: readonly Event[]): Outcome<Routines> {
  const seatCount = state.players.length;
  const turnsTaken = state.turnsTaken + 1;
  if (turnsTaken >= LAP_LIMIT * seatCount) {
    const handSizes = state.players.map(({ hand }) => hand.length);
    return endGame(state, bestSeats(handSizes, 'lowest'), [...events, { type: 'lapLimit' }]);
  }
  const active = leftOf(state.active, seatCount);
  const next: State = { ...state, active, turnsTaken, phase: 'play', mayGuess: true };
  if (turnsTaken - state.stillSince < seatCount) return { state: next, events };
  const due = clockwiseFrom(active, seatCount).map((seat): Task => ({ type: 'renew', seat, cause: 'stall' }));
  return { state: { ...next, due, stillSince: turnsTaken }, events: [...events, { type: 'stalled' }] };
}
