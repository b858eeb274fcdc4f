import { NO_CARD, type Seat } from '@facedown/engine';
import { sidesOf, type Card, type Move, type Routines } from '@facedown/games/routines';
import type { BoardContext, Frame, InteractivePiece, TapEffect } from '../../board/kit.ts';

export interface Local {
  /** The place in the hand of the chosen card. A hand can hold two alike. */
  readonly chosen?: number;
  /** The open sheet: a seat's notebook, the choice of whom to guess at, or the ten routines. */
  readonly sheet?: Seat | 'whom' | 'routines';
  /** The viewer has not played since their routine changed. */
  readonly fresh?: boolean;
}

export type RoutinesTable = BoardContext<Routines, Local>;
export type RoutinesEffect = TapEffect<Routines, Local>;
export type RoutinesPiece = InteractivePiece<Routines, Local>;

/** A sheet stays open while others play, unless the viewer is suddenly needed. */
export function settle({ sheet, fresh }: Local, { view: { shared, own }, events }: Frame<Routines>): Local {
  const inPlay = shared.phase !== 'between' && shared.phase !== 'over';
  const mine = events.filter((event) => 'seat' in event && event.seat === own?.seat).map(({ type }) => type);
  return {
    sheet: inPlay && shared.chooser !== own?.seat ? sheet : undefined,
    fresh: inPlay && (mine.includes('renewed') || (fresh === true && !mine.includes('played'))),
    chosen: own && own.drawn !== NO_CARD ? own.hand.lastIndexOf(own.drawn) : undefined,
  };
}

export function opening({ local }: RoutinesTable, sheet: Local['sheet']): RoutinesEffect {
  return { local: { ...local, sheet } };
}

export function chosenCard({ view, local }: RoutinesTable): Card | undefined {
  return local.chosen === undefined ? undefined : view.own?.hand[local.chosen];
}

export function loserOf({ view }: RoutinesTable): Seat {
  return sidesOf(view.shared.guess).loser;
}

/** Leaves the coach's move one tap away. */
export function prepare({ view, local }: RoutinesTable, move: Move): Local {
  if (move.type === 'guess') return { ...local, sheet: move.target };
  return 'card' in move ? { ...local, chosen: view.own?.hand.lastIndexOf(move.card) } : local;
}
