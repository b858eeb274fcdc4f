import { at, type Knowledge, type BotMode, type Rng } from '@facedown/engine';
import { numberOf, type Card } from '../cards.ts';
import { plays, type Move } from '../moves.ts';
import { cellsFor } from '../placing.ts';
import type { Routines } from '../state.ts';
import { closestRival, prospects } from './guessing.ts';
import { suspects, type Memory } from './memory.ts';
import { bestOf } from './ranking.ts';
import { sizeOf } from './sets.ts';

/** Better than a toss-up between two routines. */
const GOOD_ODDS = 0.6;
const LAST_CHANCE_ODDS = 0.3;

/** The moves that cannot be taken back: a guess on good odds, or a change when stuck or found out. */
function venture({ view, memory }: Knowledge<Routines, Memory>, stuck: boolean, rng: Rng): Move | undefined {
  const { shared, own } = view;
  const needed = closestRival(view) === 1 ? LAST_CHANCE_ODDS : GOOD_ODDS;
  const guesses = prospects(view, memory).filter(({ chance }) => chance >= needed);
  if (guesses.length > 0) return bestOf(rng.shuffle(guesses), ({ chance }) => chance).move;
  const foundOut = sizeOf(suspects(at(memory, own.seat))) === 1;
  return at(shared.players, own.seat).mayChange && (stuck || foundOut) ? { type: 'change' } : undefined;
}

/** A club player: deduces, guesses on good odds, and sheds the awkward cards first. */
export function normal(knowledge: Knowledge<Routines, Memory>, { covering }: BotMode, rng: Rng): Move {
  const { view } = knowledge;
  const { shared, own } = view;
  const awkwardness = (card: Card): number => -numberOf(card) - cellsFor(card, own.routine, shared).length;
  if (shared.phase === 'penalty') return { type: 'give', card: bestOf(own.hand, awkwardness) };
  const options = plays(view);
  const stuck = options.length === 0;
  const goingOut = own.hand.length === 1 && !stuck;
  const bold = shared.phase === 'play' && !covering && !goingOut ? venture(knowledge, stuck, rng) : undefined;
  if (bold) return bold;
  if (stuck) return { type: shared.phase === 'drawn' ? 'keep' : 'draw' };
  return bestOf(rng.shuffle(options), ({ card }) => awkwardness(card));
}
