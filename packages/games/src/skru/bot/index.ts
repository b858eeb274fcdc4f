import { pick, type Bot, type Rng, type SeatView } from '@facedown/engine';
import { legalMoves } from '../legal.ts';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';

function plain(view: SeatView<Skru>, rng: Rng, shunned: readonly Move['type'][]): Move {
  const moves = legalMoves(view).filter(({ type }) => !shunned.includes(type));
  const wanted = moves.find(({ type }) => type === 'call') ?? moves.find(({ type }) => type === 'draw');
  return wanted ?? pick(moves, rng);
}

export const bot: Bot<Skru, null> = {
  blank: null,
  observe: () => null,
  choose: ({ view }, { covering }, rng) => plain(view, rng, covering ? ['call'] : []),
  advise: ({ view }, rng) => ({ move: plain(view, rng, []), reason: 'only-move', cost: 0 }),
};
