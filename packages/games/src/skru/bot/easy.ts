import { at, type Rng, type Seat } from '@facedown/engine';
import type { Move } from '../moves.ts';
import { normalMove } from './normal.ts';
import { mayCall, type SimulatedRound } from './simulated-round.ts';
import { expectedTotal, UNSEEN } from './slots.ts';

/** At each decision, it forgets one in this many of its own cards. */
const FORGETS_ONE_IN = 4;
/** It calls with a hand this low, and a point higher for each lap played. */
const LOW_HAND = 7;

/** A beginner: sound play, but a patchy memory of their own cards and none of anyone else's. */
export function easyMove(round: SimulatedRound, rng: Rng): Move {
  const { active, turnsTaken } = round;
  const isInSight = (seat: Seat, slot: number): boolean =>
    round.phase === 'swapOrLeave' && round.offered?.seat === seat && round.offered.slot === slot;
  const isForgotten = (seat: Seat, slot: number): boolean =>
    seat === active ? rng.int(FORGETS_ONE_IN) === 0 : !isInSight(seat, slot);
  const hands = round.hands.map((hand, seat) =>
    hand.map((card, slot) => (card && isForgotten(seat, slot) ? UNSEEN : card)),
  );
  const seemsLow = expectedTotal(active, at(hands, active)) <= LOW_HAND + turnsTaken / hands.length;
  if (round.phase === 'choose' && mayCall(round) && seemsLow) return { type: 'call' };
  return normalMove({ ...round, hands, callsOpen: Infinity });
}
