// What a view says, for the legal moves, the bots and the screen.
import { at, chunk, HIDDEN, type Seat, type View } from '@facedown/engine';
import type { Face, Rules, Shared } from './schema.ts';
import type { Golf } from './state.ts';

/** The row nearest its owner, which is looked at once where cards stay face down. */
export function nearestSlots({ rows, columns }: Rules): number[] {
  return Array.from({ length: columns }, (_, column) => (rows - 1) * columns + column);
}

export function countDown(grid: readonly Face[]): number {
  return grid.filter((face) => face === HIDDEN).length;
}

/** How many more cards a seat must turn up to open the hole. */
export function flipsOwed({ players, rules }: Shared, seat: Seat): number {
  const { grid } = at(players, seat);
  return Math.max(0, rules.openingFlips - (grid.length - countDown(grid)));
}

/** Whether everybody is opening the hole at once, before the first turn. */
export function isOpeningTogether({ phase, rules }: Pick<Shared, 'phase' | 'rules'>): boolean {
  return phase === 'look' || (phase === 'open' && rules.flipWhen === 'together');
}

/** Every grid as it lies before a viewer, with their look in progress. */
export function gridsInView({ shared, own }: View<Golf>): (readonly Face[])[] {
  const grids = shared.players.map(({ grid }) => grid);
  if (!own || own.look.length === 0) return grids;
  const slots = nearestSlots(shared.rules);
  return grids.with(
    own.seat,
    at(grids, own.seat).map((face, slot) => own.look[slots.indexOf(slot)] ?? face),
  );
}

/** The same, with the cards that the memory aid marks for the viewer. Without the aid, none is. */
export function markedGrids(view: View<Golf>): (readonly Face[])[] {
  const { rows, columns } = view.shared.rules;
  return view.own?.marks.length ? chunk(view.own.marks, rows * columns) : gridsInView(view);
}
