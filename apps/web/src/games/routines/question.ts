import type { Move } from '@facedown/games/routines';
import { spoken } from '../../board/kit.ts';
import { loserOf, type RoutinesTable } from './choosing.ts';
import { handId } from './hand.ts';
import { cardName, routineName } from './words.ts';

const COLUMNS = 3;

export function question(table: RoutinesTable, move: Move): string {
  const words = spoken('routines').questions;
  const { notebook, confirmGuess, confirmChange } = spoken('routines');
  const drawn = table.view.own?.drawn;
  switch (move.type) {
    case 'play':
      return words.play({
        card: cardName(move.card),
        place: notebook.place({
          row: Math.floor(move.cell / COLUMNS) + 1,
          column: (move.cell % COLUMNS) + 1,
        }),
      });
    case 'draw':
      return words.draw;
    case 'keep':
      return words.keep({ card: drawn ? cardName(drawn) : '' });
    case 'give':
      return words.give({ card: cardName(move.card), name: table.name(loserOf(table)) });
    case 'makeDraw':
      return words.makeDraw({ name: table.name(loserOf(table)) });
    case 'guess':
      return confirmGuess.title({ name: table.name(move.target), routine: routineName(move.routine) });
    default:
      return confirmChange.title;
  }
}

export function piecesOf(table: RoutinesTable, move: Move): string[] {
  switch (move.type) {
    case 'play':
      return [handId(move.card, 0), `cell-${move.cell}`];
    case 'give':
      return [handId(move.card, 0)];
    case 'keep':
      return table.view.own?.drawn ? [handId(table.view.own.drawn, 0)] : [];
    case 'guess':
      return [`seat-${move.target}`];
    default:
      return [move.type === 'change' ? 'routine' : 'pile'];
  }
}
