import { HIDDEN } from '@facedown/engine';
import { nearestSlots, type Golf, type Move } from '@facedown/games/golf';
import type { EarlyMotion } from '@facedown/renderer';
import type { BoardContext } from '../../board/kit.ts';
import { artOf } from './art.ts';
import { cardId } from './grids.ts';

export function earlyMotions(
  { game, view, seat = 0 }: BoardContext<Golf>,
  move: Move,
  followUp?: Move,
): EarlyMotion[] {
  switch (move.type) {
    case 'flip':
      return [{ from: cardId(seat, move.slot), turns: true }];
    case 'endLook':
      return nearestSlots(view.shared.rules).map((slot) => ({ from: cardId(seat, slot), turns: true }));
    case 'draw':
      if (move.from === 'stock') return [{ from: 'stock', to: 'hand', ghost: artOf(game.id, HIDDEN) }];
      return [{ from: 'discard', to: followUp?.type === 'swap' ? cardId(seat, followUp.slot) : 'hand' }];
    case 'swap':
      return [
        { from: 'held', to: cardId(seat, move.slot) },
        { from: cardId(seat, move.slot), to: 'discard', delay: 140 },
      ];
    case 'discard':
      return [{ from: 'held', to: 'discard' }];
    default:
      return [{ from: `plate-${seat}` }];
  }
}
