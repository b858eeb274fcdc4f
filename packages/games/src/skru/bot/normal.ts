import { at } from '@facedown/engine';
import { powerOf, type Card } from '../cards.ts';
import type { Move } from '../moves.ts';
import {
  cardCost,
  drawWorth,
  isMatch,
  knownCost,
  likeliestThief,
  shouldCall,
  throwWorth,
  worstSlot,
} from './estimates.ts';
import { powerWorth, swapOrLeave, usePower } from './powers.ts';
import { mayCall, type SimulatedRound } from './simulated-round.ts';
import { UNSEEN, type Hand, type Slot } from './slots.ts';

function beginTurn(round: SimulatedRound, hand: Hand, slot: number, worst: Slot): Move {
  if (mayCall(round) && shouldCall(round)) return { type: 'call' };
  if (round.centre.card === 'thief') return { type: 'draw' };
  const drawing = drawWorth(round, worst);
  const taking = cardCost(round, worst) - round.centre.points;
  const match = hand.findIndex((each) => each !== null && each.points >= 0 && isMatch(round, each));
  const throwing = match < 0 ? -Infinity : throwWorth(round, hand, hand[match] ?? UNSEEN);
  if (throwing >= Math.max(drawing, taking)) return { type: 'replicate', slot: match };
  return taking > drawing ? { type: 'take', slot } : { type: 'draw' };
}

function placeDrawnCard(round: SimulatedRound, hand: Hand, slot: number, worst: Slot): Move {
  const power = powerOf(round.held.card as Card);
  const saving = cardCost(round, worst) - knownCost(round, round.held);
  return saving > (power ? powerWorth(round, power, hand, worst) : 0)
    ? { type: 'keep', slot }
    : { type: 'discard' };
}

/** `normal`'s move, by rules of thumb. It reads only the cards that the active seat has seen. */
export function normalMove(round: SimulatedRound): Move {
  if (round.phase === 'accuse') return { type: 'accuse', suspect: likeliestThief(round) };
  const hand = at(round.hands, round.active);
  const slot = worstSlot(round, hand);
  const worst = hand[slot] ?? UNSEEN;
  if (round.phase === 'choose') return beginTurn(round, hand, slot, worst);
  if (round.phase === 'power') return usePower(round, round.power, hand, slot);
  if (round.phase === 'swapOrLeave') return swapOrLeave(round, hand, slot);
  return placeDrawnCard(round, hand, slot, worst);
}
