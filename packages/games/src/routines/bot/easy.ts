import { allSeats, at, pick, type Rng, type SeatView } from '@facedown/engine';
import { plays, type Move } from '../moves.ts';
import { notebook } from '../notebook.ts';
import type { Routines } from '../state.ts';
import { allowing, EVERY_ROUTINE, membersOf, only } from './sets.ts';

const NOTES_RECALLED = 3;

/** Looks at one opponent's last few plays, and has a go if they leave two routines or one. */
function hunch({ shared, own }: SeatView<Routines>, rng: Rng): Move | undefined {
  const opponents = allSeats(shared.players.length).filter((seat) => seat !== own.seat);
  const target = pick(opponents, rng);
  const left = membersOf(
    notebook(at(shared.players, target))
      .slice(-NOTES_RECALLED)
      .reduce(
        (set, note) => (note.type === 'play' ? set & allowing(note) : set),
        EVERY_ROUTINE & ~only(own.routine),
      ),
  );
  return left.length <= 2 && rng.int(2) === 0
    ? { type: 'guess', target, routine: pick(left, rng) }
    : undefined;
}

/** A beginner: lays any card that fits, and never thinks of what that shows. */
export function easy(view: SeatView<Routines>, rng: Rng): Move {
  const { shared, own } = view;
  if (shared.phase === 'penalty') return { type: 'give', card: pick(own.hand, rng) };
  const options = plays(view);
  if (shared.phase === 'drawn') return options.length > 0 ? pick(options, rng) : { type: 'keep' };
  const goingOut = own.hand.length === 1 && options.length > 0;
  const guess = shared.mayGuess && !goingOut ? hunch(view, rng) : undefined;
  if (guess) return guess;
  if (options.length > 0) return pick(options, rng);
  return at(shared.players, own.seat).mayChange && rng.int(3) === 0 ? { type: 'change' } : { type: 'draw' };
}
