import type { Move, Skru } from '@facedown/games/skru';
import { spoken, type Instruction, type Lesson, type LessonStep } from '../../board/kit.ts';
import { cardId } from './hands.ts';
import type { Draft } from './picking.ts';

type Step = LessonStep<Skru, Draft>;

const DRAW: Move = { type: 'draw' };
const DISCARD: Move = { type: 'discard' };
const END_LOOK: Move = { type: 'endLook' };

function rival(...moves: Move[]): Step[] {
  return moves.map((move) => ({ seat: 1, move }));
}

function isAiming({ aim }: Draft): boolean {
  return aim !== undefined;
}

export function lesson(): Lesson<Skru, Draft> {
  const { tap, why, summary } = spoken('skruLesson');
  const { buttons } = spoken('skru');
  const own = (move: Move, ...instructions: Instruction<Draft>[]): Step => ({ seat: 0, move, instructions });
  const button = (target: string, name: string, reason: string) => ({
    why: reason,
    tap: tap.button({ name }),
    target,
  });
  const card = (slot: number, reason: string) => ({
    why: reason,
    tap: tap.own({ slot: slot + 1 }),
    target: cardId({ seat: 0, slot }),
  });
  const draw = (reason: string) => own(DRAW, { why: reason, tap: tap.stock, target: 'stock' });

  return {
    game: 'skru',
    options: { rounds: 1 },
    seed: 'skru 4994',
    summary,
    steps: [
      ...rival(END_LOOK),
      own(END_LOOK, { why: why.goal }, button('end-look', buttons.endLook, why.look)),
      draw(why.draw),
      own({ type: 'keep', slot: 3 }, card(3, why.keep)),
      ...rival(DRAW, { type: 'keep', slot: 1 }),
      own({ type: 'replicate', slot: 3 }, button('replicate', buttons.replicate, why.replicate), {
        ...card(3, why.remember),
        when: isAiming,
      }),
      ...rival(DRAW, DISCARD),
      draw(why.drawAgain),
      own(DISCARD, button('discard', buttons.usePower.swap, why.swap)),
      own({ type: 'swap', slot: 2, otherSeat: 1, otherSlot: 0 }, card(2, why.swapOwn), {
        why: why.swapTheirs,
        tap: tap.theirs({ slot: 1 }),
        target: cardId({ seat: 1, slot: 0 }),
        when: ({ picks }) => picks.length > 0,
      }),
      ...rival(DRAW, { type: 'keep', slot: 1 }),
      own(
        { type: 'take', slot: 0 },
        { why: why.take, tap: tap.centre, target: 'centre' },
        { ...card(0, why.takeInto), when: isAiming },
      ),
      ...rival(DRAW, { type: 'keep', slot: 0 }),
      draw(why.unknown),
      own(DISCARD, button('discard', buttons.usePower.peek, why.peek)),
      own({ type: 'look', places: [{ seat: 0, slot: 2 }] }, card(2, why.peekAt)),
      own(END_LOOK, button('end-look', buttons.endLook, why.seen)),
      ...rival({ type: 'take', slot: 2 }),
      draw(why.oneUnknown),
      own(DISCARD, button('discard', buttons.usePower.replica, why.replica)),
      own({ type: 'shed', slot: 1 }, card(1, why.shed)),
      ...rival(DRAW, DISCARD, { type: 'decline' }),
      own({ type: 'call' }, button('call', buttons.call, why.call)),
      ...rival(DRAW, DISCARD),
    ],
  };
}
