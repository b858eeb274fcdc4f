import { at, canonical, READY, type Advice, type Knowledge } from '@facedown/engine';
import { without, type Card } from '../cards.ts';
import { plays, type Move, type Play } from '../moves.ts';
import { notebook } from '../notebook.ts';
import { cellsFor } from '../placing.ts';
import type { Routines } from '../state.ts';
import { appraise, type Appraisal } from './appraisal.ts';
import { closestRival } from './guessing.ts';
import { odds, type Memory } from './memory.ts';
import { bestOf } from './ranking.ts';
import type { Reason } from './reasons.ts';
import { allowing, EVERY_ROUTINE, sizeOf } from './sets.ts';

type Known = Knowledge<Routines, Memory>;

/** A routine counts as found out once its plays leave no more than this many. */
const FOUND_OUT = 3;
/** The most that one decision can lose: the card that was not laid, and a guess's penalty. */
const MOST_COST = 3;

/** The routines that the seat's own plays leave open to an onlooker, with this one more if it is given. */
function leftOpen({ shared, own }: Known['view'], play?: Play): number {
  const next = play ? [{ ...play, under: at(shared.grid, play.cell), lastCell: shared.lastCell }] : [];
  const lays = notebook(at(shared.players, own.seat)).filter((note) => note.type === 'play');
  return sizeOf([...lays, ...next].reduce((open, lay) => open & allowing(lay), EVERY_ROUTINE));
}

/** No other choice measures more, and some measure less. */
function standsOut<T>(choice: T, choices: readonly T[], measure: (each: T) => number): boolean {
  const all = choices.map(measure);
  return measure(choice) === Math.max(...all) && measure(choice) > Math.min(...all);
}

function whyPlay({ view }: Known, move: Play): Reason {
  const { shared, own } = view;
  const options = plays(view);
  if (own.hand.length === 1) return 'go-out';
  if (options.length === 1) return 'only-play';
  if (standsOut(move, options, (play) => leftOpen(view, play))) return 'hide-routine';
  const stillFitting = ({ card, cell }: Play): number =>
    without(own.hand, card).filter(
      (kept) =>
        cellsFor(kept, own.routine, { grid: shared.grid.with(cell, card), lastCell: cell }).length > 0,
    ).length;
  return standsOut(move, options, stillFitting) ? 'stay-playable' : 'best-play';
}

function whyGive({ shared, own }: Known['view'], card: Card): Reason {
  if (own.hand.length === 1) return 'go-out';
  // Whoever was guessed at is about to get a new routine.
  const keepsRoutine = shared.guess.target !== own.seat;
  const hardness = (each: Card): number => -cellsFor(each, own.routine, shared).length;
  return keepsRoutine && standsOut(card, own.hand, hardness) ? 'give-hardest' : 'give-spare';
}

function why(known: Known, move: Move): Reason {
  const { view, memory } = known;
  const stuck = plays(view).length === 0;
  switch (move.type) {
    case 'play':
      return whyPlay(known, move);
    case 'draw':
    case 'keep':
      if (stuck) return 'cannot-play';
      return plays(view).every((play) => leftOpen(view, play) < leftOpen(view))
        ? 'keep-hidden'
        : 'keep-for-later';
    case 'guess': {
      const chance = at(odds(at(memory, move.target)), move.routine - 1);
      if (chance === 1) return 'sure-guess';
      return chance <= 0.5 && closestRival(view) === 1 ? 'last-chance' : 'likely-guess';
    }
    case 'give':
      return whyGive(view, move.card);
    case 'makeDraw':
      return 'make-draw';
    case 'change':
      if (stuck) return 'routine-stuck';
      return leftOpen(view) <= FOUND_OUT ? 'routine-exposed' : 'routine-poor';
    case 'ready':
      return 'next-game';
  }
}

/** The hard bot's move. A cost is in the cards that the seat should fall behind its average rival. */
export function advise(
  known: Known,
  played: Move | undefined,
): Advice<Routines> & { readonly reason: Reason } {
  if (known.view.shared.phase === 'between') return { move: READY, reason: why(known, READY), cost: 0 };
  const appraisals = appraise(known);
  const best = bestOf(appraisals, ({ worth }) => worth);
  const actual = appraisals.find(({ move }) => canonical(move) === canonical(played)) ?? best;
  // A guess moves one card of the seat's own, and one of a single rival's.
  const share = (1 + 1 / (known.view.shared.players.length - 1)) / 2;
  const inCards = ({ worth, fromGuess = 0 }: Appraisal): number => worth - (1 - share) * fromGuess;
  const cost = Math.min(MOST_COST, Math.max(0, inCards(best) - inCards(actual)));
  return { move: best.move, reason: why(known, best.move), cost };
}
