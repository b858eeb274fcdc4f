import type { Kinds, Seat } from '@facedown/engine';
import { compose } from '../compose.ts';
import type { Front, Intent } from '../front.ts';
import type { Surface } from '../geometry.ts';
import type { Moment } from './moments.ts';

/** Where a player's taps have led, short of a move. */
export interface Stop<Local> {
  readonly local: Local;
  readonly enlarged: Seat | undefined;
  readonly turnedTo?: Seat;
}

/** Searches outward through taps and buttons, which is all that a keyboard has, and yields each stop with its moves. */
export function* explore<K extends Kinds, Local>(
  front: Front<K, Local>,
  moment: Moment<K, Local>,
  size: Surface,
  limit: number,
) {
  const stops: Stop<Local>[] = [{ local: moment.table({ large: false }).local, enlarged: undefined }];
  const visited = new Set([JSON.stringify(stops[0])]);
  for (const [count, stop] of stops.entries()) {
    if (count === limit) return;
    const table = { ...moment.table({ large: false, local: stop.local }), turnedTo: stop.turnedTo };
    const panel = front.panel?.(table);
    const offered: (Intent<K, Local> | undefined)[] = panel
      ? [...(panel.choices ?? []).map(({ intent }) => intent), panel.close]
      : [
          ...compose(front, table, size, stop.enlarged).map(({ tap }) => tap),
          ...front.actions(table).map(({ intent }) => intent),
        ];
    for (const intent of offered) {
      if (!intent || intent.move) continue;
      const next = {
        local: intent.local === undefined ? stop.local : intent.local,
        enlarged: intent.enlarge,
        turnedTo: intent.turnTo ?? stop.turnedTo,
      };
      const key = JSON.stringify(next);
      if (!visited.has(key)) stops.push(next);
      visited.add(key);
    }
    yield { ...stop, moves: offered.flatMap((intent) => intent?.move ?? []) };
  }
}
