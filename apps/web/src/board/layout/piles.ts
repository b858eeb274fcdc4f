import type { Art, Piece, Rect } from '@facedown/renderer';
import { isolate } from '../../shared/words/grammar.ts';
import { COLOURS } from '../art/pen.ts';
import { pileArt, SLOT } from '../art/stock.ts';
import { fits, write } from '../art/text.ts';
import { cardGrid, inset, zoomOf, type Surface } from './geometry.ts';
import type { Form } from './seating.ts';
import { formOf, gridForm } from './spread.ts';

/** The height of the words under the piles, with the space above them. */
export function captionHeight(surface: Surface, { large }: { readonly large: boolean }): number {
  return Math.round(Math.max(large ? 24 : 0, 18 * zoomOf(surface) ** 0.7));
}

/** Piles in rows, each row with `foot` below it. On a phone they are at most `widest`. */
export function pilesForm(
  surface: Surface,
  columns: number,
  rows: number,
  foot: number,
  widest: number,
): Form {
  const [{ target }, zoom] = [surface, zoomOf(surface)];
  const pile = formOf([target + 8, target + 14], [widest * 1.16, widest * 1.56], zoom);
  const frame = { width: 0, height: foot * rows - 6 };
  return gridForm(columns, rows, pile, { least: frame, most: frame });
}

export function pilesIn(area: Rect, columns: number, rows: number, foot: number, target: number): Rect[] {
  const room = { ...area, height: area.height - foot * rows };
  const gap = Math.floor(Math.min(room.width / columns, room.height / rows) * 0.15);
  return cardGrid(inset(room, gap / 2, 0), { columns, rows, gap, squat: 1.25, square: target }).map(
    (pile, order) => ({
      ...pile,
      y: pile.y + foot * Math.floor(order / columns),
    }),
  );
}

/** What lies under a pile's top card: the edges of the others, or the empty place. */
export function pileBase(id: string, place: Rect, count: number): Piece {
  return { id: `${id}-pile`, ...place, art: count > 1 ? pileArt(count) : SLOT };
}

/** The piles' labels are shown only if `all` of them fit. The prompt names the piles anyway. */
function captionArt(text: string, all: readonly string[]): Art {
  return {
    key: `caption ${text} of ${all}`,
    bleed: 6,
    paint(pen, { width, height }) {
      const lettering = { size: height * 0.95, least: 11, colour: COLOURS.text, maxWidth: width - 6 };
      if (all.every((each) => fits(pen, each, lettering)))
        write(pen, isolate(text), width / 2, height / 2, lettering);
    },
  };
}

type Captioned = readonly [place: Rect, text: string];

/** The words under the piles, the first two of which lie side by side. */
export function pileCaptions(
  height: number,
  ...piles: readonly [Captioned, Captioned, ...Captioned[]]
): Piece[] {
  const [[first], [second]] = piles;
  const width = second.x - first.x;
  const all = piles.map(([, text]) => text);
  return piles.map(([place, text], order) => ({
    id: `caption-${order}`,
    x: place.x + (place.width - width) / 2,
    y: place.y + place.height + 5,
    width,
    height: height - 5,
    art: captionArt(text, all),
  }));
}
