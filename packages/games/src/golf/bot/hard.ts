import { at, NOBODY, type Knowledge } from '@facedown/engine';
import { legalMoves, type Move } from '../moves.ts';
import type { Golf } from '../state.ts';
import { cardInReach, type Appraisal } from './appraisal.ts';
import { kindOf, read } from './columns.ts';
import type { Memory } from './memory.ts';
import { outlookOf } from './outlook.ts';
import { knownGrid } from './recall.ts';
import { thisTurn } from './search.ts';

/** Every legal move, with the seat's expected score for the hole plus what its rivals gain. */
export function appraise({ view, memory }: Knowledge<Golf, Memory>): Appraisal[] {
  const moves = legalMoves(view);
  const { phase, closer, players, rules } = view.shared;
  const { seat } = view.own;
  // After a last turn the whole grid is turned up anyway.
  const idle = moves.length === 1 || (phase === 'flip' && closer !== NOBODY);
  if (idle) return moves.map((move) => ({ move, points: 0 }));
  const outlook = outlookOf(view, memory);
  const grid = outlook.grids.of(knownGrid(view, memory.recall, seat), at(players, seat).grid);
  const kind = kindOf(cardInReach(view), rules);
  const turn = thisTurn(outlook);
  // A turn in which no card is taken leaves the top discard to the next player.
  const left = phase === 'draw' ? read(outlook.gifts, kind) : 0;

  const pointsOf = (move: Move): number => {
    switch (move.type) {
      case 'flip':
        return turn.flipping(grid, move.slot) + left;
      case 'knock':
        return turn.knocking(grid) + (rules.lastLap ? left : 0);
      case 'draw':
        return move.from === 'stock' ? turn.drawing(grid) : turn.swapping(grid, kind);
      case 'swap':
        return turn.swappingAt(grid, move.slot, kind);
      case 'discard':
        return turn.discarding(grid, kind);
      default:
        return turn.ending(grid);
    }
  };
  return moves.map((move) => ({ move, points: pointsOf(move) }));
}
