import type { Golf, Move } from '@facedown/games/golf';
import { spoken, type Instruction, type Lesson, type LessonStep } from '../../board/kit.ts';
import { cardId } from './grids.ts';

const COLUMNS = 3;
const DRAW: Move = { type: 'draw', from: 'stock' };
const DISCARD: Move = { type: 'discard' };

function rival(...moves: Move[]): LessonStep<Golf>[] {
  return moves.map((move) => ({ seat: 1, move }));
}

export function lesson(): Lesson<Golf> {
  const { tap, why, summary } = spoken('golfLesson');
  const own = (move: Move, ...instructions: Instruction[]): LessonStep<Golf> => ({
    seat: 0,
    move,
    instructions,
  });
  const card = (slot: number, reason: string): Instruction => ({
    why: reason,
    tap: tap.card({ row: Math.floor(slot / COLUMNS) + 1, column: (slot % COLUMNS) + 1 }),
    target: cardId(0, slot),
  });
  const draw = (reason: string) => own(DRAW, { why: reason, tap: tap.stock, target: 'stock' });
  const take = (reason: string) =>
    own({ type: 'draw', from: 'discard' }, { why: reason, tap: tap.discards, target: 'discard' });
  const swap = (slot: number, reason: string) => own({ type: 'swap', slot }, card(slot, reason));

  return {
    game: 'golf6',
    options: { holes: 1 },
    seed: 'golf 8337',
    summary,
    steps: [
      own({ type: 'flip', slot: 0 }, { why: why.goal }, card(0, why.flip)),
      own({ type: 'flip', slot: 1 }, card(1, why.flipAgain)),
      draw(why.draw),
      swap(1, why.king),
      ...rival({ type: 'flip', slot: 0 }, { type: 'flip', slot: 4 }, DRAW, DISCARD),
      take(why.take),
      swap(3, why.match),
      ...rival(DRAW, { type: 'swap', slot: 0 }),
      draw(why.drawAgain),
      own(DISCARD, { why: why.discard, tap: tap.discard, target: 'discard' }),
      ...rival(DRAW, { type: 'swap', slot: 1 }),
      draw(why.hope),
      swap(4, why.blind),
      ...rival(DRAW, { type: 'swap', slot: 3 }),
      take(why.takeLow),
      swap(2, why.placeLow),
      ...rival(DRAW, DISCARD),
      draw(why.last),
      swap(5, why.out),
      ...rival(DRAW, DISCARD),
    ],
  };
}
