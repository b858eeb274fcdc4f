import { at, HIDDEN, NO_CARD, type Bot, type SeatView } from '@facedown/engine';
import { legalMoves, type Move } from '../moves.ts';
import type { Face } from '../schema.ts';
import { visibleScore } from '../score.ts';
import type { Golf } from '../state.ts';

/** About what a card that nobody has seen is worth. */
const UNSEEN = 5;

/** The points that a move is expected to save. */
function gain({ shared, own }: SeatView<Golf>, move: Move): number {
  const { grid } = at(shared.players, own.seat);
  const expected = (cards: readonly Face[]): number =>
    visibleScore(cards, shared.rules) + UNSEEN * cards.filter((face) => face === HIDDEN).length;
  const saving = (slot: number, card: Face): number => expected(grid) - expected(grid.with(slot, card));
  if (move.type === 'swap' && own.held !== NO_CARD) return saving(move.slot, own.held) + 0.5;
  if (move.type === 'draw' && move.from === 'discard' && shared.discard !== NO_CARD) {
    const card = shared.discard;
    const slots = [...grid.keys()].filter((slot) => shared.rules.swapFaceUp || grid[slot] === HIDDEN);
    return Math.max(...slots.map((slot) => saving(slot, card))) - 2;
  }
  return move.type === 'discard' ? 0.75 : 0;
}

function best(view: SeatView<Golf>): Move {
  return legalMoves(view).reduce((a, b) => (gain(view, b) > gain(view, a) ? b : a));
}

export const bot: Bot<Golf, null> = {
  blank: null,
  observe: () => null,
  choose: ({ view }) => best(view),
  advise({ view }, _, played) {
    const move = best(view);
    return { move, reason: 'lowest', cost: played ? gain(view, move) - gain(view, played) : 0 };
  },
};
