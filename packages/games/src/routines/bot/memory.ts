import { at, sum, type Seat, type SeatView } from '@facedown/engine';
import { notebook, type Note } from '../notebook.ts';
import { ROUTINES, type Board, type Routine } from '../placing.ts';
import type { Shared } from '../schema.ts';
import type { Event, Routines } from '../state.ts';
import { allowing, EVERY_ROUTINE, only, playableShares, setOf, type RoutineSet } from './sets.ts';

/** What is known of one seat's routine. */
export interface SeatClues {
  /** The routines that nothing in public has ruled out. */
  readonly possible: RoutineSet;
  /** For each routine in order, how well it explains the seat's forced draws. */
  readonly weights: readonly number[];
  /** The routines that the bot has held since this seat drew theirs. Only the bot knows them. */
  readonly mine: RoutineSet;
}

/** One for each seat, the bot's own included: that one is what the others can tell about it. */
export type Memory = readonly SeatClues[];

export const EMPTY_FILE: SeatClues = { possible: EVERY_ROUTINE, weights: ROUTINES.map(() => 1), mine: 0 };

/** Hands fill up with cards that do not fit, so a draw is likelier than it would be with as many fresh cards. */
const FRESHNESS = 0.7;
/** The least that a draw leaves of a routine's weight, so that the odds never all reach zero. */
const DOUBT = 0.002;
/** People dismiss a routine that explains the draws this much worse than the best one does. */
const DISMISSED = 0.25;

/** For each routine in order, the chance that an unseen hand has no play. */
export function stuckChances(board: Board, handSize: number): number[] {
  return playableShares(board).map((share) => (1 - share) ** Math.max(1, handSize * FRESHNESS));
}

export function withNote(seatClues: SeatClues, note: Note, handSize: number): SeatClues {
  if (note.type === 'play') return { ...seatClues, possible: seatClues.possible & allowing(note) };
  const stuck = stuckChances(note, handSize);
  const weights = seatClues.weights.map((weight, index) => weight * Math.max(DOUBT, at(stuck, index)));
  const most = Math.max(...weights);
  return { ...seatClues, weights: weights.map((weight) => Math.max(DOUBT ** 2, weight / most)) };
}

function fromNotebooks({ players }: Shared): Memory {
  return players.map((player) =>
    notebook(player).reduce((seatClues, note) => withNote(seatClues, note, player.handSize), EMPTY_FILE),
  );
}

function ruleOut(seatClues: SeatClues, routine: Routine): SeatClues {
  return { ...seatClues, possible: seatClues.possible & ~only(routine) };
}

function hear(memory: Memory, event: Event, shared: Shared): Memory {
  const add = (seat: Seat, note: Note, handSize: number): Memory =>
    memory.with(seat, withNote(at(memory, seat), note, handSize));
  switch (event.type) {
    case 'dealt':
      return memory.map(() => EMPTY_FILE);
    case 'played':
      return add(event.seat, { ...event, type: 'play' }, 0);
    case 'drew':
    case 'drawSkipped': {
      if (event.penalty) return memory;
      const before = at(shared.players, event.seat).handSize - (event.type === 'drew' ? 1 : 0);
      return add(event.seat, { type: 'draw', grid: shared.grid, lastCell: shared.lastCell }, before);
    }
    case 'renewed': {
      const { right, routine } = shared.guess;
      const next = memory.with(event.seat, EMPTY_FILE);
      // A routine that was guessed right has just gone back among the spare ones, so nobody holds it.
      return event.cause === 'guess' && right && routine !== -1
        ? next.map((seatClues) => ruleOut(seatClues, routine))
        : next;
    }
    default:
      return memory;
  }
}

export function observe(
  memory: Memory,
  { shared, own }: SeatView<Routines>,
  events: readonly Event[],
): Memory {
  const heard =
    memory.length === 0
      ? fromNotebooks(shared)
      : events.reduce((known, event) => hear(known, event, shared), memory);
  const held = only(own.routine);
  return heard.map((seatClues) =>
    seatClues.mine & held ? seatClues : { ...seatClues, mine: seatClues.mine | held },
  );
}

/** For each routine in order, the chance that an opponent holds it. */
export function odds({ possible, weights, mine }: SeatClues): number[] {
  const live = ROUTINES.map((routine, index) => (possible & ~mine & only(routine) ? at(weights, index) : 0));
  const total = sum(live);
  return live.map((weight) => (total === 0 ? 0 : weight / total));
}

/** The routines that an onlooker would still take seriously. */
export function suspects({ possible, weights }: SeatClues): RoutineSet {
  const most = Math.max(
    ...ROUTINES.map((routine, index) => (possible & only(routine) ? at(weights, index) : 0)),
  );
  return possible & setOf(ROUTINES.filter((_, index) => at(weights, index) >= most * DISMISSED));
}
