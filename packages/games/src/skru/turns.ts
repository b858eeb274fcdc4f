import { at, leftOf, type Outcome } from '@facedown/engine';
import type { Event } from './events.ts';
import type { Skru, State } from './state.ts';

export const LAP_LIMIT = 40;

export function endTurn(state: State, events: readonly Event[]): Outcome<Skru> {
  const { players, caller, stock, discards } = state;
  const endRound = (...why: Event[]): Outcome<Skru> => ({
    state: { ...state, due: 'score' },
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

  const swaps = state.swaps.filter(({ turn }) => turnsTaken - turn <= players.length);
  return { state: { ...state, active, turnsTaken, swaps, phase: 'choose' }, events };
}
