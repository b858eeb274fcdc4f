import type { Seat } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import {
  around,
  boundsOf,
  CARD_SHAPE,
  cardGrid,
  clamp,
  cutLeft,
  cutTop,
  inset,
  middleOf,
  zoomOf,
} from '../../board/geometry.ts';
import { seating } from '../../board/seating.ts';
import { spread } from '../../board/spread.ts';

const DEALT = 4;
/** Players remember cards by where they lie, so a row is the same on the table as in a close-up up to this length. */
const ROW = 6;

export interface HandPlace {
  readonly mat: Rect;
  readonly plate: Rect;
  readonly cards: readonly Rect[];
}

export interface Piles {
  readonly stock: Rect;
  readonly centre: Rect;
  /** The height of the words under each pile. */
  readonly caption: number;
  /** Says when calls open, or that one was made. */
  readonly sign: Rect;
}

export interface Plan {
  /** How many slots each seat has. */
  readonly slots: readonly number[];
  readonly viewer: Seat | undefined;
  readonly large: boolean;
}

/** A name plate over a hand.  */
export function handIn(
  area: Rect,
  slots: number,
  { plate, maxWidth }: { plate: number; maxWidth: number },
): HandPlace {
  const gap = Math.round(clamp(2, Math.min(area.width / 48, area.height / 20), 12));
  const [, below] = cutTop(inset(area, gap), plate + gap);
  const cards = spread(below, slots, { gap, maxWidth, squat: slots > ROW ? 1 : 1.2, leastColumns: ROW });
  const hand = boundsOf(cards);
  const width = Math.min(below.width, plate * 6.5);
  const name = around({ x: middleOf(hand).x, y: hand.y - gap - plate / 2 }, { width, height: plate });
  return { mat: inset(boundsOf([name, hand]), -gap), plate: name, cards };
}

/** A card picked up to be read. It stays on the stage and over its slot, which its neighbours still tell. */
export function lifted(card: Rect, width: number, stage: Size): Rect {
  if (card.width >= width) return card;
  const size = { width, height: Math.round(width * CARD_SHAPE) };
  return {
    ...size,
    x: clamp(2, around(middleOf(card), size).x, stage.width - width - 2),
    y: Math.min(card.y, stage.height - size.height - 2),
  };
}

function pilesIn(area: Rect, caption: number, maxWidth: number): Piles {
  const signHeight = caption + 6;
  const room = { ...area, height: area.height - caption - signHeight - 8 };
  const gap = Math.round(clamp(6, area.width / 18, maxWidth / 4));
  const [stock = room, centre = room] = cardGrid(room, { columns: 2, rows: 1, gap, maxWidth, squat: 1.25 });
  const sign = around(
    { x: middleOf(area).x, y: stock.y + stock.height + caption + 8 + signHeight / 2 },
    { width: Math.min(area.width, signHeight * 7.5), height: signHeight },
  );
  return { stock, centre, caption, sign };
}

export function layOut(size: Size, { slots, viewer, large }: Plan): { hands: HandPlace[]; piles: Piles } {
  const zoom = zoomOf(size);
  const caption = Math.round((large ? 22 : 17) * zoom ** 0.7);
  // A phone on its side has no height for a middle, so the piles go beside the viewer's hand.
  const beside = viewer !== undefined && size.height < 420 && size.width > size.height * 1.2;
  const long = viewer !== undefined && (slots[viewer] ?? 0) > 7;
  const own = beside
    ? { width: size.width, height: size.height * 0.48 }
    : {
        width: 348 * zoom,
        height: ((long ? 160 : 138) + (large ? 6 : 0)) * Math.min(zoom, size.height / 520 + 0.07),
      };
  const other = {
    width: (slots.length > 3 ? 200 : 250) * zoom,
    height: (slots.length > 3 ? 92 : 108) * zoom,
  };
  const centre = beside
    ? { width: size.width * 0.58, height: 0 }
    : { width: 132 * zoom, height: 84 * zoom + 2 * caption + 28 };
  const table = seating(size, slots.length, viewer, { own, other, centre });

  const mine = viewer === undefined ? table.centre : (table.places[viewer] ?? table.centre);
  const [left, right] = cutLeft(mine, mine.width * 0.34);
  const hands = table.places.map((place, seat) => {
    const count = slots[seat] ?? DEALT;
    if (seat === viewer) {
      const plate = Math.round((large ? 28 : 22) * zoom ** 0.8);
      return handIn(inset(beside ? right : place, 2), count, { plate, maxWidth: 84 * zoom });
    }
    const plate = Math.round(clamp(large ? 23 : 19, Math.min(place.height / 4.6, place.width / 7), 40));
    return handIn(inset(place, 2.5 * zoom, zoom), count, { plate, maxWidth: 60 * zoom });
  });
  return { hands, piles: pilesIn(inset(beside ? left : table.centre, 5), caption, 84 * zoom) };
}
