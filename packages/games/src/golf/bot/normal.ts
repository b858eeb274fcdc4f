import { at, HIDDEN, NOBODY, rankOf, sum, type Card, type SeatView } from '@facedown/engine';
import { legalMoves, type Move } from '../moves.ts';
import type { Face, Rules } from '../schema.ts';
import { cardValue, columnAt, columnScore, columnsOf, isMatched } from '../score.ts';
import type { Golf } from '../state.ts';
import { cardInReach, cheapest } from './appraisal.ts';

/** What a face-down card is worth on average. */
const UNSEEN = 5.2;
/** By the height of a column that is one card short of a match, the part of those cards' points that it hopes to lose. */
const HOPE: Readonly<Record<number, number>> = { 2: 0.2, 3: 0.4 };
/** What a draw from the stock usually saves. */
const USUAL_DRAW = 1.5;
/** Keeps it from swapping a card for one that is no better. */
const LEAST_SAVING = 0.1;
/** What it will give up to stay in a hole that it is losing. */
const STAYING_IN = 2;

function columnWorth(column: readonly Face[], rules: Rules, turns: 'more' | 'none'): number {
  const showing = column.filter((face) => face !== HIDDEN);
  const unseen = (column.length - showing.length) * UNSEEN;
  const worth = columnScore(column, rules) + unseen;
  if (turns === 'none' || isMatched(column) || (!rules.swapFaceUp && showing.length === column.length))
    return worth;
  const oneShort = showing.filter(
    (card) => showing.filter((other) => rankOf(other) === rankOf(card)).length === column.length - 1,
  );
  const atStake = Math.max(0, ...oneShort.map((card) => cardValue(card, rules))) * (column.length - 1);
  return worth - (HOPE[rules.rows] ?? 0) * atStake;
}

function likelyScore(grid: readonly Face[], rules: Rules): number {
  return sum(columnsOf(grid).map((column) => columnWorth(column, rules, 'none')));
}

/** What it costs to end the hole with this grid: nothing unless a rival looks to be doing better. */
function goingOutCost({ shared, own }: SeatView<Golf>, grid: readonly Face[]): number {
  const rivals = shared.players.filter((_, seat) => seat !== own.seat);
  const best = Math.min(...rivals.map((rival) => likelyScore(rival.grid, shared.rules)));
  return likelyScore(grid, shared.rules) > best ? STAYING_IN : 0;
}

function swapCost(view: SeatView<Golf>, card: Card, slot: number): number {
  const { players, rules, closer } = view.shared;
  const { grid } = at(players, view.own.seat);
  const next = grid.with(slot, card);
  const goesOut = closer === NOBODY && !next.includes(HIDDEN);
  const worth = (faces: readonly Face[]): number =>
    columnWorth(columnAt(faces, slot), rules, closer !== NOBODY || goesOut ? 'none' : 'more');
  return worth(next) - worth(grid) + (goesOut ? goingOutCost(view, next) : 0);
}

function takingCost(view: SeatView<Golf>, card: Card): number {
  const { players, rules } = view.shared;
  const costs = at(players, view.own.seat).grid.map((face, slot) =>
    rules.swapFaceUp || face === HIDDEN ? swapCost(view, card, slot) : Infinity,
  );
  return Math.min(...costs);
}

/** It turns up cards in the columns that it knows least about, and keeps its last one down if it may. */
function flipCost(grid: readonly Face[], slot: number): number {
  if (grid.filter((face) => face === HIDDEN).length === 1) return 1;
  return -columnAt(grid, slot).filter((face) => face === HIDDEN).length;
}

function cost(view: SeatView<Golf>, move: Move): number {
  const { shared, own } = view;
  switch (move.type) {
    case 'flip':
      return flipCost(at(shared.players, own.seat).grid, move.slot);
    case 'draw':
      return move.from === 'discard' ? takingCost(view, cardInReach(view)) : -USUAL_DRAW;
    case 'swap':
      return swapCost(view, cardInReach(view), move.slot);
    case 'discard':
      return -LEAST_SAVING;
    default:
      return 0;
  }
}

/** Counts its columns and makes the move that saves most now. It neither counts cards nor looks ahead. */
export function normalMove(view: SeatView<Golf>): Move {
  return cheapest(legalMoves(view).map((move) => ({ move, points: cost(view, move) }))).move;
}
