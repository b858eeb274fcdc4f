import { at, leftOf, type Outcome } from '@facedown/engine';
import type { Event } from './events.ts';
import type { DatedArrow, Skru, State } from './state.ts';

export const LAP_LIMIT = 40;

/** With the thief, a caller is always asked who holds it: the question must not depend on where it is. */
function withRoundEnded(state: State): State {
  return state.rules.thief && state.caller !== undefined
    ? { ...state, phase: 'accuse', active: state.caller }
    : { ...state, due: 'score' };
}

export function endTurn(state: State, events: readonly Event[]): Outcome<Skru> {
  const { players, caller, stock, discards } = state;
  const endRound = (...why: Event[]): Outcome<Skru> => ({
    state: withRoundEnded(state),
    events: [...events, ...why],
  });
  const active = leftOf(state.active, players.length);
  const turnsTaken = state.turnsTaken + 1;

  if (at(players, state.active).hand.every((cell) => cell === null)) {
    return endRound({ type: 'wentOut', seat: state.active });
  }
  if (active === caller) return endRound();
  // The centre card is never shuffled back, so it alone gives nothing to draw.
  if (stock.length + discards.length <= 1) return endRound({ type: 'ranDry' });
  // A call ends the round within a lap anyway, and the others are owed their last turn.
  if (caller === undefined && turnsTaken >= LAP_LIMIT * players.length) return endRound({ type: 'lapLimit' });

  const isRecent = ({ turn }: DatedArrow): boolean => turnsTaken - turn <= players.length;
  const swaps = state.swaps.filter(isRecent);
  const gifts = state.gifts.filter(isRecent);
  return { state: { ...state, active, turnsTaken, swaps, gifts, phase: 'choose' }, events };
}
