import { at, NOBODY, type Knowledge } from '@facedown/engine';
import { legalMoves, type Move } from '../moves.ts';
import { COLUMNS } from '../score.ts';
import type { Golf } from '../state.ts';
import { cardInReach, type Appraisal } from './appraisal.ts';
import { gridOf, kindOf } from './columns.ts';
import type { Memory } from './memory.ts';
import { outlookOf } from './outlook.ts';
import { thisTurn } from './search.ts';

/** Every legal move, with the seat's expected score for the hole plus what its rivals gain. */
export function appraise({ view, memory }: Knowledge<Golf, Memory>): Appraisal[] {
  const moves = legalMoves(view);
  const { phase, closer } = view.shared;
  // After a last turn the whole grid is turned up anyway.
  const idle = moves.length === 1 || (phase === 'flip' && closer !== NOBODY);
  if (idle) return moves.map((move) => ({ move, points: 0 }));
  const faces = at(view.shared.players, view.own.seat).grid;
  const grid = gridOf(faces);
  const card = cardInReach(view);
  const turn = thisTurn(outlookOf(view, memory));

  const pointsOf = (move: Move): number => {
    switch (move.type) {
      case 'flip':
        return turn.flipping(grid, move.slot % COLUMNS);
      case 'draw':
        return move.from === 'stock' ? turn.drawing(grid) : turn.swapping(grid, kindOf(card));
      case 'swap':
        return turn.swapped(gridOf(faces.with(move.slot, card)), kindOf(at(faces, move.slot)));
      case 'discard':
        return turn.discarding(grid, kindOf(card));
      default:
        return turn.ending(grid);
    }
  };
  return moves.map((move) => ({ move, points: pointsOf(move) }));
}
