import { apply, chanceOf, eventsFor, matchSeed, viewOf, type Move, type Position } from '@facedown/engine';
import type { Occupant } from '../../board/feed.ts';
import type { GameUi } from '../../board/gameUi.ts';
import { contextOf } from '../../board/context.ts';
import type { Played } from '../../features/fairness/audit.ts';
import type { Mistake } from './review.ts';

export interface ReplayedMatch extends Played {
  readonly ui: GameUi;
  readonly occupants: readonly Occupant[];
}

/** A move in words. It is played on a copy of the position, and its events are worded as in the log. */
export function describeMove(
  { game, ui, record, positions, occupants }: ReplayedMatch,
  { step, seat }: Mistake,
  move: Move,
): string {
  const before = positions[step] as Position;
  const after = apply(game, before, { by: 'person', seat, move }, chanceOf(matchSeed(record.shuffle)));
  // What follows a move by itself, such as the scoring, is left out, unless that is all that the move does.
  const own = game.play(before.state, seat, move).events;
  const events = eventsFor(own.length > 0 ? own : after.events, undefined);
  const frame = { ...after, match: 0, view: viewOf(game, after.state, undefined), events };
  const table = contextOf(frame, ui.blank, { game, occupants, large: false, live: false });
  return events.flatMap((event) => ui.narrate(event, table) ?? []).join(' ');
}
