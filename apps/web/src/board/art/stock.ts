import type { Art, Size } from '@facedown/renderer';
import { inset } from '../geometry.ts';
import { COLOURS, fade, fillRound, shadowed, stamp, strokeRound, trace, write, type Pen } from './pen.ts';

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

const SPARK = 'M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0z';

/** A game's card back: its accent, and its emblem as a path on a grid of 100. */
export function backArt(accent: string, emblem = SPARK): Art {
  return cardArt(`back ${accent} ${emblem}`, (pen, size) => {
    const { width, height } = size;
    const short = Math.min(width, height);
    const field = inset({ x: 0, y: 0, ...size }, Math.max(1.5, short * 0.055));
    const corner = cornerOf(size) * 0.6;
    fillRound(pen, field, corner, accent);
    fillRound(pen, field, corner, fade(pen, height, '#ffffff14', '#00002048'));
    pen.clip();
    const step = Math.max(7, short / 6);
    pen.beginPath();
    for (let offset = -Math.ceil(height / step) * step; offset <= height + width; offset += step) {
      for (const lean of [-1, 1]) {
        pen.moveTo(width / 2 + offset - (lean * height) / 2, 0);
        pen.lineTo(width / 2 + offset + (lean * height) / 2, height);
      }
    }
    pen.strokeStyle = '#ffffff26';
    pen.lineWidth = Math.max(0.6, short / 90);
    pen.stroke();
    if (short < 34) return;
    strokeRound(pen, inset(field, short * 0.05), corner * 0.6, '#ffffff70', short / 80);
    const seal = inset({ x: width / 2, y: height / 2, width: 0, height: 0 }, -short * 0.25);
    fillRound(pen, seal, short, accent);
    fillRound(pen, seal, short, '#00002040');
    strokeRound(pen, seal, short, '#ffe2a0', short / 55);
    stamp(pen, emblem, width / 2, height / 2, short * 0.32, '#ffe2a0');
  });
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
export function slotArt(caption = ''): Art {
  return {
    key: `slot ${caption}`,
    paint(pen, size) {
      const place = inset({ x: 0, y: 0, ...size }, 1);
      trace(pen, place, cornerOf(size));
      pen.fillStyle = '#00181830';
      pen.fill();
      pen.setLineDash([5, 4]);
      strokeRound(pen, place, cornerOf(size), '#ffffff40', 1.2);
      write(pen, caption, size.width / 2, size.height / 2, {
        size: Math.max(13, size.width / 5),
        colour: COLOURS.muted,
        weight: 600,
        maxWidth: size.width - 8,
      });
    },
  };
}

/** Laid over a card that a replay shows although it lay face down. It leaves the card's contrast alone. */
export const UNSEEN: Art = {
  key: 'unseen',
  paint(pen, size) {
    const thickness = Math.max(1.5, size.width / 24);
    pen.setLineDash([thickness * 2, thickness * 1.5]);
    strokeRound(pen, inset({ x: 0, y: 0, ...size }, thickness / 2), cornerOf(size), '#2f6fd0', thickness);
  },
};
