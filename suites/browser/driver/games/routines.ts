import type { Routines } from '@facedown/games/routines';
import type { MoveDriver } from '../move-driver.ts';
import { pressAndConfirm, select } from '../input.ts';

export const routines: MoveDriver<Routines> = {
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

  async make(input, move, { shared, own }) {
    const { visitor } = input;
    // A drawn card is chosen already.
    if ('card' in move && !own.drawn) await select(input, visitor.piece(`hand-${move.card}-0`));
    switch (move.type) {
      case 'play':
        return input.press(visitor.piece(`cell-${move.cell}`));
      case 'guess':
        await input.press(visitor.action('guess'));
        if (shared.players.length > 2) await input.press(visitor.action(`guess-at-${move.target}`));
        return pressAndConfirm(
          input,
          visitor.sheet('notebook').locator(visitor.action(`routine-${move.routine}`)),
        );
      case 'change':
        return pressAndConfirm(input, visitor.action('change'));
      default:
        return input.press(visitor.action(move.type === 'makeDraw' ? 'make-draw' : move.type));
    }
  },
};
