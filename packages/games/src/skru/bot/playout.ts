import { at, leftOf, NOBODY } from '@facedown/engine';
import { powerOf, replicates, type Card } from '../cards.ts';
import type { Move } from '../moves.ts';
import { scoreTotals } from '../score.ts';
import { LAP_LIMIT } from '../turns.ts';
import { byHabit } from './habits.ts';
import type { SimulatedRound } from './sketch.ts';
import {
  capAfterDiscard,
  EVERYBODY,
  exchange,
  NO_CAP,
  replace,
  shownTo,
  UNSEEN,
  type Hand,
  type Slot,
} from './slots.ts';

function faceUp({ card, points }: Slot): Slot {
  return { card, points, seenBy: EVERYBODY, cap: NO_CAP };
}

function nextCard(sketch: SimulatedRound): Slot {
  return at(sketch.stock, sketch.drawn++ % sketch.stock.length);
}

function throwAway(sketch: SimulatedRound, hand: Hand, slot: number): void {
  sketch.centre = hand[slot] ?? UNSEEN;
  hand[slot] = null;
}

function put(sketch: SimulatedRound, hand: Hand, slot: number, card: Slot): void {
  sketch.centre = hand[slot] ?? UNSEEN;
  replace(hand, sketch.active, slot, card, sketch.centre.points);
}

function replicate(sketch: SimulatedRound, hand: Hand, slot: number): void {
  const tried = hand[slot] ?? UNSEEN;
  if (replicates(tried.card as Card, sketch.centre.card as Card)) return throwAway(sketch, hand, slot);
  hand[slot] = faceUp(tried);
  hand.push(faceUp(sketch.centre));
  sketch.centre = nextCard(sketch);
}

/** Makes a move, and says which part of the turn comes next, if any does. */
function make(sketch: SimulatedRound, hand: Hand, move: Move): 'place' | 'power' | undefined {
  switch (move.type) {
    case 'draw':
      sketch.held = nextCard(sketch);
      return 'place';
    case 'discard':
      sketch.centre = sketch.held;
      sketch.power = powerOf(sketch.held.card as Card) ?? '';
      capAfterDiscard(hand, sketch.active, sketch.held.card as Card);
      return sketch.power ? 'power' : undefined;
    case 'take':
      put(sketch, hand, move.slot, faceUp(sketch.centre));
      break;
    case 'keep':
      put(sketch, hand, move.slot, sketch.held);
      break;
    case 'replicate':
      replicate(sketch, hand, move.slot);
      break;
    case 'shed':
      throwAway(sketch, hand, move.slot);
      break;
    case 'swap':
      exchange(hand, move.slot, at(sketch.hands, move.otherSeat), move.otherSlot);
      break;
    case 'look':
      for (const { seat, slot } of move.places) {
        const looked = at(sketch.hands, seat);
        looked[slot] = shownTo(sketch.active, looked[slot] ?? UNSEEN);
      }
      break;
    case 'call':
      sketch.caller = sketch.active;
      break;
    default:
  }
  return undefined;
}

function isOver({ hands, active, caller, turnsTaken }: SimulatedRound): boolean {
  return caller === NOBODY ? turnsTaken >= LAP_LIMIT * hands.length : active === caller;
}

function totalOf(hand: Hand): number {
  let total = 0;
  for (const slot of hand) total += slot?.points ?? 0;
  return total;
}

/** Makes a move in an imagined round and lets habit play the rest. Gives the scores, and the moves that it took. */
export function playOut(sketch: SimulatedRound, first: Move): { scores: number[]; moves: number } {
  let moves = 1;
  for (let move = first; ; move = byHabit(sketch), moves++) {
    const hand = at(sketch.hands, sketch.active);
    sketch.phase = make(sketch, hand, move) ?? 'choose';
    if (sketch.phase !== 'choose') continue;
    sketch.active = leftOf(sketch.active, sketch.hands.length);
    sketch.turnsTaken++;
    if (isOver(sketch) || !hand.some(Boolean)) break;
  }
  return { scores: scoreTotals(sketch.hands.map(totalOf), sketch.caller), moves };
}
