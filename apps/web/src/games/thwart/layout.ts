import type { Seat } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import { around, cardGrid, cutLeft, cutTop, inset, middleOf, TARGET, zoomOf } from '../../board/geometry.ts';
import { seating } from '../../board/seating.ts';

const FULL_HAND = 14;

export interface OwnPlace {
  readonly hand: Rect;
  /** The won cards and the sort button. */
  readonly tools: Rect;
}

export interface Layout {
  readonly zoom: number;
  /** By seat. The viewer's holds their contract, and later their groups. */
  readonly seats: readonly Rect[];
  readonly own: OwnPlace | undefined;
  readonly stock: Rect;
  readonly discard: Rect;
  /** The height of a name plate, and of the words under the piles. */
  readonly line: number;
}

interface Plan {
  readonly seatCount: number;
  readonly viewer: Seat | undefined;
  readonly large: boolean;
  /** The most cards that the viewer's hand can come to in this turn. */
  readonly held: number;
  /** The viewer has laid down. Groups need less height than a contract's words. */
  readonly down: boolean;
}

/** The cards of a hand, in two rows where one would make them too narrow to tap. */
export function handIn(area: Rect, count: number): Rect[] {
  const across = area.width / FULL_HAND < TARGET + 4 ? FULL_HAND / 2 : FULL_HAND;
  const rows = across < FULL_HAND && area.height > 2.5 * TARGET ? 2 : 1;
  const gap = area.width < 340 ? 2 : 4;
  const pitch = Math.floor(Math.min(area.width / across, area.height / rows / 1.2));
  const height = Math.floor(Math.min(area.height / rows - gap - 1, (pitch - gap) * 1.42));
  const columns = count * pitch <= area.width ? count : Math.ceil(count / 2);
  const lines = Math.ceil(count / columns);
  const middle = middleOf(area);
  return Array.from({ length: count }, (_, place) => {
    const line = Math.floor(place / columns);
    const inLine = Math.min(columns, count - line * columns);
    const x = middle.x + ((place % columns) - (inLine - 1) / 2) * pitch;
    return around(
      { x, y: middle.y + (line - (lines - 1) / 2) * (height + gap + 1) },
      { width: pitch - gap, height },
    );
  });
}

/** Groups are long, so a seat that has the top of the table to itself takes more of its width. */
function spread(places: readonly Rect[], size: Size, most: number): Rect[] {
  return places.map((place) => {
    const alone = places.every((other) => other === place || other.y >= place.y + place.height - 1);
    const width = Math.max(place.width, Math.min(most, size.width - 2 * place.y));
    return alone ? { ...place, x: (size.width - width) / 2, width } : place;
  });
}

export function layOut(size: Size, { seatCount, viewer, large, held, down }: Plan): Layout {
  const zoom = zoomOf(size);
  const line = Math.round((large ? 24 : 19) * zoom ** (viewer === undefined ? 0.95 : 0.7));
  // A phone on its side has no height to spare, so the contract goes beside the hand.
  const beside = size.height < 440 && size.width > 540;
  const oneRow = size.width > 780 && !beside;
  const roomy = Math.min(1, Math.max(0, size.height / zoom - 484) / 160);
  const hand = Math.round((oneRow || (held <= FULL_HAND / 2 && !beside) ? 70 : 128 + 16 * roomy) * zoom);
  const strip = Math.round(
    ((down && !oneRow ? 74 : large ? 110 : 88) + 16 * roomy) * (oneRow ? zoom * 0.85 : zoom),
  );
  const table = seating(size, seatCount, viewer, {
    own: { width: size.width, height: beside ? hand + (large ? 22 : 10) : hand + strip + 8 },
    centre: { width: 112 * zoom, height: 60 * zoom + line + 8 },
    other: { width: (seatCount > 3 ? 230 : 350) * zoom, height: (viewer === undefined ? 190 : 135) * zoom },
  });

  const mine = viewer === undefined ? undefined : table.places[viewer];
  let own: (OwnPlace & { readonly seat: Rect }) | undefined;
  if (mine) {
    const [first, rest] = beside
      ? cutLeft(mine, Math.max(mine.width * 0.44, mine.width - 400))
      : cutTop(mine, strip + 8);
    const band = around(middleOf(first), {
      width: Math.min(first.width, 430 * zoom) - 4,
      height: first.height - 8,
    });
    const tools = Math.round(TARGET * Math.sqrt(zoom));
    const [seat, side] = cutLeft(band, band.width - tools - 5);
    own = { seat, tools: cutLeft(side, 5)[1], hand: inset(rest, beside ? 0 : 2, 0) };
  }
  const piles = inset(table.centre, 5, 4);
  const [stock = piles, discard = piles] = cardGrid(
    { ...piles, height: piles.height - line },
    {
      columns: 2,
      rows: 1,
      gap: piles.width > 150 ? Math.round(22 * zoom) : 8,
      maxWidth: 62 * zoom,
      squat: 1.25,
    },
  );
  const seats = spread(table.places, size, 350 * zoom).map((place, seat) =>
    own && seat === viewer ? own.seat : inset(place, 2 * zoom),
  );
  return { zoom, line, seats, own, stock, discard };
}
