import { at, type Rng } from '@facedown/engine';
import type { Move } from '../moves.ts';
import { byHabit } from './habits.ts';
import { mayCall, type SimulatedRound } from './sketch.ts';
import { expectedTotal, UNSEEN } from './slots.ts';

/** At each decision, it forgets one in this many of its own cards. */
const LAPSE = 4;
/** It calls with a hand this low, and a point higher for each lap played. */
const LOW_HAND = 7;

/** A beginner: sound habits, but a patchy memory of their own cards and none of anyone else's. */
export function forgetfully(sketch: SimulatedRound, rng: Rng): Move {
  const { active, turnsTaken } = sketch;
  const hands = sketch.hands.map((hand, seat) =>
    hand.map((slot) => (slot && (seat !== active || rng.int(LAPSE) === 0) ? UNSEEN : slot)),
  );
  const feelsLow = expectedTotal(active, at(hands, active)) <= LOW_HAND + turnsTaken / hands.length;
  if (sketch.phase === 'choose' && mayCall(sketch) && feelsLow) return { type: 'call' };
  return byHabit({ ...sketch, hands, callsOpen: Infinity });
}
