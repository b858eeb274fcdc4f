import type { Golf } from '@facedown/games/golf';
import type { Drill } from '../drill.ts';

export const golf: Drill<Golf> = {
  kinds({ move, view }) {
    if (move.type === 'draw') return [`draw from the ${move.from}`];
    if (move.type === 'flip') return [view.shared.phase === 'open' ? 'opening flip' : 'flip after a discard'];
    return [move.type];
  },

  drag(move, { own }) {
    if (move.type === 'swap') return ['held', `card-${own.seat}-${move.slot}`];
    return move.type === 'discard' ? ['held', 'discard'] : undefined;
  },

  make(hands, move, { own }) {
    const { visitor } = hands;
    if (move.type === 'draw') return hands.press(visitor.piece(move.from));
    if ('slot' in move) return hands.press(visitor.piece(`card-${own.seat}-${move.slot}`));
    return hands.press(visitor.action(move.type));
  },
};
