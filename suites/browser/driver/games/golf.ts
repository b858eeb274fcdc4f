import type { Golf } from '@facedown/games/golf';
import { pressAndConfirm } from '../input.ts';
import type { MoveDriver } from '../move-driver.ts';

const FLIPS: Readonly<Record<string, string>> = {
  open: 'opening flip',
  draw: 'flip as a turn',
  flip: 'flip after a discard',
};

export const golf: MoveDriver<Golf> = {
  kinds({ move, view }) {
    if (move.type === 'draw') return [`draw from the ${move.from}`];
    if (move.type === 'flip') return [FLIPS[view.shared.phase] ?? move.type];
    return [move.type];
  },

  drag(move, { own }) {
    if (move.type === 'swap') return ['held', `card-${own.seat}-${move.slot}`];
    return move.type === 'discard' ? ['held', 'discard'] : undefined;
  },

  make(input, move, { own }) {
    const { visitor } = input;
    if (move.type === 'draw') return input.press(visitor.piece(move.from));
    if ('slot' in move) return input.press(visitor.piece(`card-${own.seat}-${move.slot}`));
    if (move.type === 'knock') return pressAndConfirm(input, visitor.action('knock'));
    return input.press(visitor.action(move.type));
  },
};
