import type { Seat } from '@facedown/engine';
import type { Rect } from '@facedown/renderer';
import {
  around,
  boundsOf,
  captionHeight,
  cardGrid,
  clamp,
  cutTop,
  formOf,
  gridForm,
  inset,
  leastPlate,
  middleOf,
  noNarrower,
  pilesForm,
  pilesIn,
  seating,
  zoomOf,
  type Seating,
  type Surface,
} from '../../board/kit.ts';

export interface GridPlace {
  readonly mat: Rect;
  readonly plate: Rect;
  readonly cards: readonly Rect[];
}

export interface Layout extends Seating {
  readonly stock: Rect;
  readonly discard: Rect;
  /** Where a card that has been taken waits to be placed. */
  readonly held: Rect;
  /** The height of the words under the piles. */
  readonly caption: number;
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly large: boolean;
}

/** Stock, discard and held card: in a row, or with the held card beneath. */
const PILE_ROWS = [1, 2];

/** A name plate over a grid, as large as fits. */
export function gridIn(area: Rect, { columns, rows, large }: Grid, target: number): GridPlace {
  const least = leastPlate({ large });
  const plate = Math.round(
    Math.max(least.height, Math.min(area.width / 7.5, area.height / (rows * 2.6 + 2.2))),
  );
  const down = (area.height - plate) / rows;
  // The gap grows only into room that cards of a finger's size leave over.
  const spare = Math.min(
    (area.width - 4 - columns * target) / (columns + 1),
    (area.height - plate - 2 - rows * target) / (rows + 2),
  );
  const cell = Math.min(area.width / columns, down);
  const gap = Math.floor(clamp(2, Math.min(cell * 0.06, spare), 16));
  const [, below] = cutTop(inset(area, gap + 2, gap + 1), plate + gap);
  const cards = cardGrid(below, { columns, rows, gap, squat: down < 30 ? 0.8 : 1.15, square: target });
  const grid = boundsOf(cards);
  const width = Math.min(below.width, Math.max(grid.width, plate * 5.5));
  const name = around({ x: middleOf(grid).x, y: grid.y - gap - plate / 2 }, { width, height: plate });
  return { mat: inset(boundsOf([name, grid]), -gap - 2, -gap - 1), plate: name, cards };
}

export function layOut(surface: Surface, seatCount: number, viewer: Seat | undefined, grid: Grid): Layout {
  const { columns, rows, large } = grid;
  const [{ target }, zoom] = [surface, zoomOf(surface)];
  const caption = captionHeight(surface, grid);
  const plate = leastPlate(grid);
  const frame = formOf([10, plate.height + 9], [10, 36], zoom);
  const formWith = (least: readonly [number, number], most: number) => [
    noNarrower(plate.width + 8, gridForm(columns, rows, formOf(least, [most, most * 1.3], zoom), frame)),
  ];
  const table = seating(surface, seatCount, viewer, {
    own: formWith([target + 2, Math.max(target, large ? 38 : 0) + 2], 82),
    centre: PILE_ROWS.map((down) => ({
      ...pilesForm(surface, 4 - down, down, caption, 68),
      worth: 0.94 ** down,
    })),
    // A spectator's screen may be across the room.
    other: formWith([22, 21], viewer === undefined ? 90 : 66),
  });
  const { centre } = table;
  const down = table.forms.centre + 1;
  const [stock = centre, discard = centre, third = centre] = pilesIn(centre, 4 - down, down, caption, target);
  const held = down === 1 ? third : { ...third, x: Math.round((stock.x + discard.x) / 2) };
  return { ...table, stock, discard, held, caption };
}
