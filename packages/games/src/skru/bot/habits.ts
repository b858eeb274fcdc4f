import { at, type Seat } from '@facedown/engine';
import type { Move } from '../moves.ts';
import {
  burden,
  drawWorth,
  feelsAhead,
  isMatch,
  powerWorth,
  rivalOf,
  swapTarget,
  throwWorth,
  unseenSlot,
  worstSlot,
} from './judgement.ts';
import { mayCall, type SimulatedRound } from './sketch.ts';
import { expected, knows, UNSEEN, type Hand, type Slot } from './slots.ts';

function beginTurn(sketch: SimulatedRound, hand: Hand, slot: number, worst: Slot): Move {
  if (mayCall(sketch) && feelsAhead(sketch)) return { type: 'call' };
  const drawing = drawWorth(sketch, worst);
  const taking = burden(sketch, worst) - sketch.centre.points;
  const match = hand.findIndex((each) => each !== null && each.points >= 0 && isMatch(sketch, each));
  const throwing = match < 0 ? -Infinity : throwWorth(sketch, hand[match] ?? UNSEEN);
  if (throwing >= Math.max(drawing, taking)) return { type: 'replicate', slot: match };
  return taking > drawing ? { type: 'take', slot } : { type: 'draw' };
}

/** A card of each given seat to look at, unseen if it has one. */
function lookInto({ hands, active }: SimulatedRound, seats: readonly Seat[]): Move {
  const places = seats.map((seat) => {
    const unseen = unseenSlot(active, at(hands, seat));
    return { seat, slot: unseen >= 0 ? unseen : at(hands, seat).findIndex(Boolean) };
  });
  return { type: 'look', places };
}

function useEye(sketch: SimulatedRound, hand: Hand): Move {
  const { active, hands } = sketch;
  if (unseenSlot(active, hand) < 0)
    return lookInto(
      sketch,
      [...hands.keys()].filter((seat) => seat !== active),
    );
  const slots = [...hand.keys()].filter((slot) => hand[slot]);
  const isKnown = (slot: number): number => Number(knows(active, hand[slot] ?? UNSEEN));
  const places = slots.toSorted((a, b) => isKnown(a) - isKnown(b)).map((slot) => ({ seat: active, slot }));
  return { type: 'look', places: places.slice(0, 2) };
}

function usePower(sketch: SimulatedRound, hand: Hand, slot: number, worst: Slot): Move {
  const { active } = sketch;
  switch (sketch.power) {
    case 'peek':
      return unseenSlot(active, hand) < 0 ? { type: 'decline' } : lookInto(sketch, [active]);
    case 'spy':
      return lookInto(sketch, [rivalOf(sketch)]);
    case 'eye':
      return useEye(sketch, hand);
    case 'replica':
      return { type: 'shed', slot };
    default: {
      const target = swapTarget(sketch);
      return target && target.points < expected(active, worst)
        ? { type: 'swap', slot, otherSeat: target.seat, otherSlot: target.slot }
        : { type: 'decline' };
    }
  }
}

/** A club player's move, by rules of thumb. It reads only the cards that the active seat has seen. */
export function byHabit(sketch: SimulatedRound): Move {
  const hand = at(sketch.hands, sketch.active);
  const slot = worstSlot(sketch, hand);
  const worst = hand[slot] ?? UNSEEN;
  if (sketch.phase === 'choose') return beginTurn(sketch, hand, slot, worst);
  if (sketch.phase === 'power') return usePower(sketch, hand, slot, worst);
  const saving = burden(sketch, worst) - sketch.held.points;
  return saving > powerWorth(sketch, hand, worst) ? { type: 'keep', slot } : { type: 'discard' };
}
