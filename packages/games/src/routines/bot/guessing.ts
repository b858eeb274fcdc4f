import { at, sum, type Seat, type SeatView } from '@facedown/engine';
import { plays, type Move } from '../moves.ts';
import { ROUTINES } from '../placing.ts';
import type { Routines } from '../state.ts';
import { odds, type Memory } from './memory.ts';

/** How fast a lead in cards turns into a likely win. */
const STEEPNESS = 1.6;
/** The handicap, in cards, of having just had one's turn. */
const TEMPO = 0.4;
/** The cards that a turn without a play adds to a hand, given that the drawn card often fits. */
export const STUCK_GAIN = 0.4;
/** How far beyond even odds a guess must be, while waiting could still make it surer. */
const PATIENCE = 0.3;

export interface Prospect {
  readonly move: Extract<Move, { type: 'guess' }>;
  readonly chance: number;
}

/** Every guess that may be made now, with its chance of being right. */
export function prospects({ shared, own }: SeatView<Routines>, memory: Memory): Prospect[] {
  if (shared.phase !== 'play' || !shared.mayGuess) return [];
  return memory.flatMap((seatClues, target) =>
    target === own.seat
      ? []
      : odds(seatClues).map((chance, index) => ({
          move: { type: 'guess', target, routine: at(ROUTINES, index) },
          chance,
        })),
  );
}

/** The fewest cards that an opponent holds. */
export function closestRival({ shared, own }: SeatView<Routines>): number {
  return Math.min(...shared.players.filter((_, seat) => seat !== own.seat).map(({ handSize }) => handSize));
}

/** A rough chance of winning from the hand sizes alone, once this seat's turn is over. */
function raceChance(sizes: readonly number[], seat: Seat): number {
  const fewest = Math.min(...sizes);
  if (fewest <= 0) return at(sizes, seat) <= 0 ? 1 : 0;
  const strengths = sizes.map((size, each) =>
    Math.exp((-STEEPNESS * (size + (each === seat ? TEMPO : 0))) / Math.sqrt(fewest)),
  );
  return at(strengths, seat) / sum(strengths);
}

/** The chance at which a guess at `target` becomes worth making. A leader needs more than someone far behind. */
export function worthwhileChance(view: SeatView<Routines>, target: Seat): number {
  const { seat } = view.own;
  const sizes = view.shared.players.map(({ handSize }) => handSize);
  const laid = plays(view).length > 0 ? 1 : -STUCK_GAIN;
  const after = (given: number): number => {
    const [mine, theirs] = [at(sizes, seat) - given, at(sizes, target) + given];
    if (mine === 0 || theirs === 0) return mine === 0 ? 1 : 0;
    return raceChance(sizes.with(seat, mine - laid).with(target, theirs), seat);
  };
  const [right, now, wrong] = [after(1), after(0), after(-1)];
  if (now === 1) return Infinity;
  const even = (now - wrong) / (right - wrong);
  // While there is time, another play or two will make the guess surer.
  const lastTurn = closestRival(view) === 1 || at(sizes, seat) === 1;
  return even + (1 - even) * (lastTurn ? 0 : PATIENCE);
}
