import type { Seat } from '@facedown/engine';
import { COLUMNS } from '@facedown/games/golf';
import type { Rect, Size } from '@facedown/renderer';
import {
  around,
  boundsOf,
  cardGrid,
  clamp,
  cutLeft,
  cutTop,
  inset,
  middleOf,
  zoomOf,
} from '../../board/geometry.ts';
import { seating } from '../../board/seating.ts';

export interface GridPlace {
  readonly mat: Rect;
  readonly plate: Rect;
  readonly cards: readonly Rect[];
}

export interface Layout {
  /** By seat. */
  readonly grids: readonly GridPlace[];
  readonly stock: Rect;
  readonly discard: Rect;
  /** Where a card that has been taken waits to be placed. */
  readonly held: Rect;
  /** The height of the words under the piles. */
  readonly caption: number;
}

export interface Plan {
  readonly seatCount: number;
  readonly viewer: Seat | undefined;
  readonly rows: number;
  readonly large: boolean;
}

/** A name plate over a grid, as large as fits. */
export function gridIn(
  area: Rect,
  rows: number,
  { plate, squat }: { plate: number; squat: number },
): GridPlace {
  const gap = Math.round(clamp(2, Math.min(area.width / 36, area.height / 26), 12));
  const [, below] = cutTop(inset(area, gap + 1), plate + gap);
  const cards = cardGrid(below, { columns: COLUMNS, rows, gap, squat });
  const grid = boundsOf(cards);
  const width = Math.min(below.width, Math.max(grid.width, plate * 5.5));
  const name = around({ x: middleOf(grid).x, y: grid.y - gap - plate / 2 }, { width, height: plate });
  return { mat: inset(boundsOf([name, grid]), -gap - 1), plate: name, cards };
}

/** Stock, discard and held card: in a row, or with the held card beneath where the middle is narrow. */
function pilesIn(area: Rect, caption: number, maxWidth: number): Pick<Layout, 'stock' | 'discard' | 'held'> {
  const plans = [
    { columns: 3, rows: 1 },
    { columns: 2, rows: 2 },
  ].map(({ columns, rows }) => {
    const room = { ...area, height: area.height - caption * rows };
    const cards = cardGrid(room, { columns, rows, gap: Math.round(maxWidth / 7), maxWidth, squat: 1.2 });
    const [stock = area, discard = area, third = area] = cards;
    const held =
      rows === 1 ? third : { ...third, x: Math.round((stock.x + discard.x) / 2), y: third.y + caption };
    return { stock, discard, held };
  });
  return plans.reduce((best, each) => (each.stock.width > best.stock.width * 1.02 ? each : best));
}

export function layOut(size: Size, { seatCount, viewer, rows, large }: Plan): Layout {
  const zoom = zoomOf(size);
  const caption = Math.round((large ? 22 : 18) * zoom ** 0.7);
  // A phone on its side has no height for a middle, so the piles go beside the viewer's grid, or beside both of two.
  const beside = viewer !== undefined && size.height < 420 && size.width > size.height * 1.2;
  const duel = beside && seatCount === 2;
  const crowded = seatCount > 4 || size.width > size.height;
  const share = beside ? 0.5 + rows * 0.03 : (crowded ? 0.23 : 0.28) + rows * 0.065;
  const own = {
    width: beside ? size.width : 280 * zoom - 104,
    height: Math.max(rows * 54 + (large ? 50 : 42), Math.round(size.height * share)),
  };
  // A spectator's screen may be across the room.
  const grown = viewer === undefined ? zoom * 1.5 : zoom;
  const other = { width: 200 * grown, height: (rows * (seatCount > 4 && !beside ? 58 : 84) + 34) * grown };
  const centre = beside
    ? { width: 0, height: 0 }
    : { width: (viewer === undefined ? 124 : 160) * zoom, height: 72 * zoom + caption + 20 * (zoom - 1) };
  const table = seating(size, seatCount, viewer, { own, other, centre });

  const mine = viewer === undefined ? undefined : table.places[viewer];
  const [left, right] = cutLeft(mine ?? table.centre, (mine?.width ?? 0) * 0.46);
  const grids = table.places.map((place, seat) => {
    if (seat === viewer)
      return gridIn(inset(beside && !duel ? right : place, 2), rows, {
        plate: Math.round((large ? 28 : 22) * zoom ** 0.8),
        squat: 0.95 + (3 - rows) * 0.2,
      });
    const plate = Math.round(clamp(large ? 21 : 18, Math.min(place.height / 7, place.width / 6), 44));
    return gridIn(inset(place, 2 * zoom), rows, { plate, squat: place.height < 125 ? 0.7 : 1.1 });
  });
  const [wing] = cutLeft(
    inset({ x: 0, y: 0, ...size }, left.x, 0),
    Math.min(...grids.map(({ mat }) => mat.x)) - left.x - 8,
  );
  return {
    grids,
    caption,
    ...pilesIn(inset(duel ? wing : beside ? left : table.centre, 4, 4 + 10 * (zoom - 1)), caption, 66 * zoom),
  };
}
