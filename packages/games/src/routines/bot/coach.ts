import { at, canonical, READY, type Advice, type Knowledge } from '@facedown/engine';
import { plays, type Move, type Play } from '../moves.ts';
import type { Routines } from '../state.ts';
import { appraise } from './appraisal.ts';
import { closestRival } from './guessing.ts';
import { odds, suspects, type Memory } from './memory.ts';
import { bestOf } from './ranking.ts';
import type { Reason } from './reasons.ts';
import { allowing, sizeOf } from './sets.ts';

type Known = Knowledge<Routines, Memory>;

function whyPlay({ view, memory }: Known, move: Play): Reason {
  const { shared, own } = view;
  const options = plays(view);
  if (own.hand.length === 1) return 'go-out';
  if (options.length === 1) return 'only-play';
  const before = suspects(at(memory, own.seat));
  const cover = ({ card, cell }: Play): number =>
    sizeOf(before & allowing({ card, under: at(shared.grid, cell), cell, lastCell: shared.lastCell }));
  const covers = options.map(cover);
  const hides = cover(move) === Math.max(...covers) && cover(move) > Math.min(...covers);
  return hides ? 'hide-routine' : 'stay-playable';
}

function why(known: Known, move: Move): Reason {
  const { view, memory } = known;
  const stuck = plays(view).length === 0;
  switch (move.type) {
    case 'play':
      return whyPlay(known, move);
    case 'draw':
    case 'keep':
      return stuck ? 'cannot-play' : 'keep-hidden';
    case 'guess': {
      const chance = at(odds(at(memory, move.target)), move.routine - 1);
      if (chance === 1) return 'sure-guess';
      return chance <= 0.5 && closestRival(view) === 1 ? 'last-chance' : 'likely-guess';
    }
    case 'give':
    case 'makeDraw':
      return view.own.hand.length === 1 ? 'go-out' : 'give-hardest';
    case 'change':
      return stuck ? 'routine-stuck' : 'routine-exposed';
    case 'ready':
      return 'next-game';
  }
}

/** The hard bot's move. A cost is measured in cards. */
export function advise(
  known: Known,
  played: Move | undefined,
): Advice<Routines> & { readonly reason: Reason } {
  if (known.view.shared.phase === 'between') return { move: READY, reason: why(known, READY), cost: 0 };
  const appraisals = appraise(known);
  const best = bestOf(appraisals, ({ worth }) => worth);
  const actual = appraisals.find(({ move }) => canonical(move) === canonical(played)) ?? best;
  return { move: best.move, reason: why(known, best.move), cost: best.worth - actual.worth };
}
