import { at, leftOf, NOBODY, type Seat } from '@facedown/engine';
import { powerOf, replicates, usesOf, type Card } from '../cards.ts';
import type { Move } from '../moves.ts';
import { isShielded } from '../reading.ts';
import type { Place } from '../schema.ts';
import { scoreTotals } from '../score.ts';
import { LAP_LIMIT } from '../turns.ts';
import { likeliestThief } from './estimates.ts';
import { normalMove } from './normal.ts';
import type { SimulatedRound } from './simulated-round.ts';
import {
  addCard,
  capAfterDiscard,
  EVERYBODY,
  exchange,
  giveCard,
  NO_CAP,
  replace,
  shownTo,
  totalOf,
  UNSEEN,
  type Hand,
  type Slot,
} from './slots.ts';

function faceUp({ card, points }: Slot): Slot {
  return { card, points, seenBy: EVERYBODY, cap: NO_CAP };
}

function nextCard(round: SimulatedRound): Slot {
  return at(round.stock, round.drawn++ % round.stock.length);
}

function throwAway(round: SimulatedRound, hand: Hand, slot: number): void {
  round.centre = hand[slot] ?? UNSEEN;
  hand[slot] = null;
}

function put(round: SimulatedRound, hand: Hand, slot: number, card: Slot): void {
  round.centre = hand[slot] ?? UNSEEN;
  replace(hand, round.active, slot, card, round.centre.points);
}

function replicate(round: SimulatedRound, hand: Hand, slot: number): void {
  const tried = hand[slot] ?? UNSEEN;
  if (replicates(tried.card as Card, round.centre.card as Card, round.rules))
    return throwAway(round, hand, slot);
  hand[slot] = faceUp(tried);
  if (round.rules.wrongReplicate === 'stock') return addCard(hand, nextCard(round));
  hand.push(faceUp(round.centre));
  round.centre = nextCard(round);
}

/** Says whether the card that was looked at is now on offer. */
function look(round: SimulatedRound, places: readonly Place[]): boolean {
  for (const { seat, slot } of places) {
    const hand = at(round.hands, seat);
    hand[slot] = shownTo(round.active, hand[slot] ?? UNSEEN);
  }
  round.offered = at(places, 0);
  return (
    round.power !== '' &&
    usesOf(round.power, round.rules).includes('seeSwap') &&
    !isShielded(round, round.offered.seat)
  );
}

function passTurn(round: SimulatedRound): void {
  round.active = leftOf(round.active, round.hands.length);
  round.turnsTaken++;
}

/** Makes a move, and says which part of the turn comes next, if any does. */
function applyMove(
  round: SimulatedRound,
  hand: Hand,
  move: Move,
): 'place' | 'power' | 'swapOrLeave' | undefined {
  switch (move.type) {
    case 'draw':
      round.held = nextCard(round);
      return 'place';
    case 'discard':
      round.centre = round.held;
      round.power = powerOf(round.held.card as Card) ?? '';
      capAfterDiscard(hand, round.active, round.held.card as Card);
      return round.power ? 'power' : undefined;
    case 'take':
      put(round, hand, move.slot, faceUp(round.centre));
      break;
    case 'keep':
      put(round, hand, move.slot, round.held);
      break;
    case 'replicate':
      replicate(round, hand, move.slot);
      break;
    case 'shed':
      throwAway(round, hand, move.slot);
      break;
    case 'swap':
      exchange(hand, move.slot, at(round.hands, move.otherSeat), move.otherSlot);
      break;
    case 'give':
      giveCard(hand, move.slot, at(round.hands, move.otherSeat));
      break;
    case 'ping':
      passTurn(round);
      break;
    case 'look':
      return look(round, move.places) ? 'swapOrLeave' : undefined;
    case 'call':
      round.caller = round.active;
      break;
    default:
  }
  return undefined;
}

function isOver({ hands, active, caller, turnsTaken }: SimulatedRound): boolean {
  return caller === NOBODY ? turnsTaken >= LAP_LIMIT * hands.length : active === caller;
}

function scoresOf({ hands, caller, rules }: SimulatedRound, accused: Seat): readonly number[] {
  const thief = rules.thief ? hands.findIndex((hand) => hand.some((slot) => slot?.card === 'thief')) : NOBODY;
  const { teams, callerWinsTies } = rules;
  return scoreTotals(hands.map(totalOf), caller, thief, { teams, callerWinsTies, accused }).scores;
}

/** Makes a move in a simulated round, and plays the rest as `normal`. Gives the scores, and the moves that it took. */
export function playOut(round: SimulatedRound, first: Move): { scores: readonly number[]; moves: number } {
  let moves = 1;
  if (first.type === 'accuse') return { scores: scoresOf(round, first.suspect), moves };
  for (let move: Move = first; ; move = normalMove(round), moves++) {
    const hand = at(round.hands, round.active);
    round.phase = applyMove(round, hand, move) ?? 'choose';
    if (round.phase !== 'choose') continue;
    passTurn(round);
    if (isOver(round) || !hand.some(Boolean)) break;
  }
  const isAsked = round.rules.thief && round.caller !== NOBODY;
  return {
    scores: scoresOf(round, isAsked ? likeliestThief({ ...round, active: round.caller }) : NOBODY),
    moves,
  };
}
