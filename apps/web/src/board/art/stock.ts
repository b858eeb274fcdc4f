import type { Art, Rect, Size } from '@facedown/renderer';
import { inset } from '../layout/geometry.ts';
import { fade, fillRound, shadowed, strokeRound, stamp, type Pen } from './pen.ts';
import { write } from './text.ts';

export function cornerOf({ width, height }: Size): number {
  return Math.min(12, width * 0.11, height * 0.11);
}

/** Card stock with its shadow and edge. `print` draws on it, clipped to its corners. */
export function cardArt(key: string, print: (pen: Pen, size: Size) => void): Art {
  return {
    key,
    bleed: 10,
    paint(pen, size) {
      const card = { x: 0, y: 0, ...size };
      const corner = cornerOf(size);
      shadowed(pen, Math.min(6, size.width / 12), () =>
        fillRound(pen, card, corner, fade(pen, size.height, '#fffffb', '#f5eddb')),
      );
      pen.save();
      pen.clip();
      print(pen, size);
      pen.restore();
      strokeRound(pen, inset(card, 0.4), corner, '#3a2c1038', 0.8);
    },
  };
}

/** A lower card has no room for large mode's index over a sign. */
export const LEAST_HEIGHT = 28;

/** The whole face of a narrow card: its index over its sign. */
export function printIndex(
  pen: Pen,
  place: Rect,
  text: string,
  colour: string,
  sign: string,
  signColour = colour,
  leastIndex = 0,
): void {
  const { y, width, height } = place;
  const x = place.x + width / 2;
  const size = Math.max(leastIndex, height * 0.58);
  const lettering = { size, colour, weight: 800, maxWidth: width * 0.9 };
  write(pen, text, x, y + height * 0.32, { ...lettering, miniature: height < LEAST_HEIGHT });
  stamp(pen, sign, x, y + height * 0.75, height * 0.31, signColour);
}

/** The edges of the cards under a pile's top one. */
export function pileArt(count: number): Art {
  const layers = Math.min(4, Math.ceil(count / 8));
  return {
    key: `pile ${layers}`,
    bleed: 14,
    paint(pen, size) {
      for (let layer = layers; layer > 0; layer -= 1) {
        shadowed(pen, 2, () => fillRound(pen, { x: 0, y: layer * 1.4, ...size }, cornerOf(size), '#e4dac2'));
      }
    },
  };
}

/** A place where a card could lie. */
export const SLOT: Art = {
  key: 'slot',
  paint(pen, size) {
    const place = inset({ x: 0, y: 0, ...size }, 1);
    fillRound(pen, place, cornerOf(size), '#00181830');
    pen.setLineDash([5, 4]);
    strokeRound(pen, place, cornerOf(size), '#ffffff40', 1.2);
  },
};

/** Laid over a card that a replay shows although it lay face down. It leaves the card's contrast alone. */
export const UNSEEN: Art = {
  key: 'unseen',
  paint(pen, size) {
    const thickness = Math.max(1.5, size.width / 24);
    pen.setLineDash([thickness * 2, thickness * 1.5]);
    strokeRound(pen, inset({ x: 0, y: 0, ...size }, thickness / 2), cornerOf(size), '#2f6fd0', thickness);
  },
};
