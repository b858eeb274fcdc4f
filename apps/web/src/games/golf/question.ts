import { HIDDEN } from '@facedown/engine';
import type { Golf } from '@facedown/games/golf';
import { cardName, spoken, type BoardContext } from '../../board/kit.ts';
import { cardId, rowAndColumn } from './grids.ts';

export function question({ view }: BoardContext<Golf>, first: Golf['move'], followUp?: Golf['move']): string {
  const words = spoken('golf').questions;
  // Only the top discard can be dragged straight into the grid.
  const move = followUp ?? first;
  const card = cardName(view.own?.held || view.shared.discard || HIDDEN);
  if ('slot' in move) {
    const place = words.place(rowAndColumn(move.slot, view.shared.rules));
    return move.type === 'flip' ? words.flip({ place }) : words.swap({ card, place });
  }
  if (move.type === 'draw') return move.from === 'stock' ? words.draw : words.take({ card });
  if (move.type === 'discard') return words.discard({ card });
  return move.type === 'knock' || move.type === 'endLook' ? words[move.type] : words.pass;
}

export function piecesOf(
  { view, seat = view.shared.active }: BoardContext<Golf>,
  move: Golf['move'],
): string[] {
  if ('slot' in move) return [cardId(seat, move.slot)];
  if (move.type === 'draw') return [move.from];
  return move.type === 'discard' ? ['discard'] : [];
}
