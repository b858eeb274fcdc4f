import {
  allowedMove,
  apply,
  at,
  begin,
  Refusal,
  resolveOptions,
  seatView,
  seededRng,
} from '@facedown/engine';
import type { Position, Seat, SeatView } from '@facedown/engine';
import type { Card } from '../cards.ts';
import { routines } from '../game.ts';
import type { Move } from '../moves.ts';
import { ROUTINES, type Routine } from '../placing.ts';
import type { Routines, RoutinesOptions, State } from '../state.ts';

/** For tests: a table arranged by hand, on which seat 0 is to move. */
export type Stage = Position<Routines>;

const chance = (step: number) => seededRng(`stage ${step}`);

export function cards(text: string): Card[] {
  return (text.match(/[RYGB]\d/g) ?? []) as Card[];
}

/** Each seat is its routine and its hand, as in `4: B9 R0`. */
export function arrange(
  seats: readonly string[],
  { options = {}, ...rest }: Partial<Omit<State, 'options'>> & { options?: Partial<RoutinesOptions> } = {},
): Stage {
  const resolved = resolveOptions(routines.options, { firstPlayer: 0, ...options }, seats.length);
  const dealt = begin(routines, resolved, seats.length, chance);
  const players = dealt.state.players.map((player, seat) => {
    const text = at(seats, seat);
    return { ...player, routine: Number.parseInt(text) as Routine, hand: cards(text) };
  });
  const spare = ROUTINES.filter((routine) => players.every((player) => player.routine !== routine));
  const grid = cards('R2 Y5 G7 / B2 R9 Y8 / G4 B6 B9');
  return { ...dealt, events: [], state: { ...dealt.state, players, spare, grid, ...rest } };
}

/** Makes each move for the first seat that is awaited. */
export function after(from: Stage, ...moves: readonly Move[]): Stage {
  return moves.reduce((position, input) => {
    const seat = position.waiting[0] ?? 0;
    const move = allowedMove(routines, position, seat, input);
    return apply(routines, position, { by: 'person', seat, move }, chance);
  }, from);
}

export function refused(
  position: Stage,
  input: unknown,
  seat: Seat = position.waiting[0] ?? 0,
): string | undefined {
  try {
    allowedMove(routines, position, seat, input);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

export function seen({ state }: Stage, seat: Seat = 0): SeatView<Routines> {
  return seatView(routines, state, seat);
}

export const lay = (card: Card, cell: number): Move => ({ type: 'play', card, cell });
export const guess = (target: Seat, routine: Routine): Move => ({ type: 'guess', target, routine });
export const give = (card: Card): Move => ({ type: 'give', card });
export const DRAW: Move = { type: 'draw' };
export const KEEP: Move = { type: 'keep' };
export const CHANGE: Move = { type: 'change' };
export const MAKE_DRAW: Move = { type: 'makeDraw' };
