import type { Art, Piece, Rect } from '@facedown/renderer';
import { isolate } from '../words/grammar.ts';
import { COLOURS } from './art/pen.ts';
import { pileArt, SLOT } from './art/stock.ts';
import { fits, write } from './art/text.ts';

/** What lies under a pile's top card: the edges of the others, or the empty place. */
export function pileBase(id: string, place: Rect, count: number): Piece {
  return { id: `${id}-pile`, ...place, art: count > 1 ? pileArt(count) : SLOT };
}

/** The piles are plain to see and the prompt names them, so unless `all` their words fit, none is given. */
function captionArt(text: string, all: readonly string[]): Art {
  return {
    key: `caption ${text} of ${all}`,
    bleed: 6,
    paint(pen, { width, height }) {
      const lettering = { size: height * 0.76, least: 11, colour: COLOURS.text, maxWidth: width - 4 };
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
  const width = Math.min(second.x - first.x, first.width + 28);
  const all = piles.map(([, text]) => text);
  return piles.map(([place, text], order) => ({
    id: `caption-${order}`,
    x: place.x + (place.width - width) / 2,
    y: place.y + place.height + 5,
    width,
    height,
    art: captionArt(text, all),
  }));
}
