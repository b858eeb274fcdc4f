import { apply, chanceOf, eventsFor, matchSeed, viewOf, type Move, type Position } from '@facedown/engine';
import type { Occupant } from '../board/feed.ts';
import type { Front } from '../board/front.ts';
import { tableOf } from '../board/table.ts';
import type { Played } from '../fairness/audit.ts';
import type { Slip } from './review.ts';

export interface Showing extends Played {
  readonly front: Front;
  readonly sitters: readonly Occupant[];
}

/** A move in words: it is made on the side, and told as the log would have told it. */
export function tell(
  { game, front, record, positions, sitters }: Showing,
  { step, seat }: Slip,
  move: Move,
): string {
  const before = positions[step] as Position;
  const after = apply(game, before, { by: 'person', seat, move }, chanceOf(matchSeed(record.shuffle)));
  // What follows a move by itself, such as the scoring, is left out, unless that is all that the move does.
  const own = game.play(before.state, seat, move).events;
  const events = eventsFor(own.length > 0 ? own : after.events, undefined);
  const frame = { ...after, match: 0, view: viewOf(game, after.state, undefined), events };
  const table = tableOf(frame, front.blank, { game, sitters, large: false, live: false });
  return events.flatMap((event) => front.narrate(event, table) ?? []).join(' ');
}
