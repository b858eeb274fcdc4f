import type { Routines } from '@facedown/games/routines';
import type { Drill } from '../drill.ts';
import { pressAndAgree, select } from '../hands.ts';

export const routines: Drill<Routines> = {
  kinds({ move, view: { shared, own }, after }) {
    switch (move.type) {
      case 'play':
        return [shared.phase === 'drawn' ? 'play the drawn card' : 'play'];
      case 'guess':
        return [after.state.guess?.right ? 'guess rightly' : 'guess wrongly'];
      case 'give':
      case 'makeDraw': {
        const choice = move.type === 'give' ? 'give a card' : 'make them draw';
        return [shared.active === own.seat ? choice : `${choice}, out of turn`];
      }
      default:
        return [move.type];
    }
  },

  drag: (move, { own }) =>
    move.type === 'play' && !own.drawn ? [`hand-${move.card}-0`, `cell-${move.cell}`] : undefined,

  async make(hands, move, { shared, own }) {
    const { visitor } = hands;
    // A drawn card is chosen already.
    if ('card' in move && !own.drawn) await select(hands, visitor.piece(`hand-${move.card}-0`));
    switch (move.type) {
      case 'play':
        return hands.press(visitor.piece(`cell-${move.cell}`));
      case 'guess':
        await hands.press(visitor.action('guess'));
        if (shared.players.length > 2) await hands.press(visitor.action(`guess-at-${move.target}`));
        return pressAndAgree(
          hands,
          visitor.sheet('notebook').locator(visitor.action(`routine-${move.routine}`)),
        );
      case 'change':
        return pressAndAgree(hands, visitor.action('change'));
      default:
        return hands.press(visitor.action(move.type === 'makeDraw' ? 'make-draw' : move.type));
    }
  },
};
