import { at, HIDDEN, NO_CARD, pick, type Card, type Rng, type SeatView } from '@facedown/engine';
import { legalMoves, type Move } from '../moves.ts';
import { cardValue, columnAt, isMatched } from '../score.ts';
import type { Golf } from '../state.ts';

/** What a beginner takes a face-down card to be worth. */
const GUESS = 6;
/** The saving that tempts a beginner to take the discard. */
const TEMPTING = 3;

/** The points that a swap seems to save, by the two cards alone unless a match is noticed. */
function saving({ shared, own }: SeatView<Golf>, card: Card, slot: number, rng: Rng): number {
  const { grid } = at(shared.players, own.seat);
  if (isMatched(columnAt(grid, slot))) return -Infinity;
  const face = at(grid, slot);
  const out = face === HIDDEN ? GUESS : cardValue(face, shared.rules);
  const value = cardValue(card, shared.rules);
  const noticed = isMatched(columnAt(grid.with(slot, card), slot)) && rng.int(2) === 0;
  return noticed ? out + value : out - value;
}

/** Keeps low cards, overlooks half of its matches, and never looks at anyone else's grid. */
export function easyMove(view: SeatView<Golf>, rng: Rng): Move {
  const { shared, own } = view;
  const moves = legalMoves(view);
  if (shared.phase === 'draw' && shared.discard !== NO_CARD) {
    const card = shared.discard;
    const tempted = at(shared.players, own.seat).grid.some(
      (face, slot) =>
        (shared.rules.swapFaceUp || face === HIDDEN) && saving(view, card, slot, rng) >= TEMPTING,
    );
    return { type: 'draw', from: tempted ? 'discard' : 'stock' };
  }
  const card = own.held;
  if (card === NO_CARD) return pick(moves, rng);
  // Having taken the discard, it means to use it.
  const keeping = shared.held === HIDDEN ? 0.5 : -Infinity;
  const savings = moves.map((move) => (move.type === 'swap' ? saving(view, card, move.slot, rng) : keeping));
  const most = Math.max(...savings);
  return pick(
    moves.filter((_, index) => savings[index] === most),
    rng,
  );
}
