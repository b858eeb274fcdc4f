import { at, type Bot, type SeatView } from '@facedown/engine';
import { legalMoves, type Move } from '../moves.ts';
import type { Routines } from '../state.ts';

function first(view: SeatView<Routines>): Move {
  return at(legalMoves(view), 0);
}

export const bot: Bot<Routines, null> = {
  blank: null,
  observe: () => null,
  choose: ({ view }) => first(view),
  advise: ({ view }) => ({ move: first(view), reason: 'stay-playable', cost: 0 }),
};
