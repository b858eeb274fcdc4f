import type { Art, Rect, Size } from '@facedown/renderer';
import { inset, zoomOf } from '../layout/geometry.ts';
import { COLOURS, fade, fillRound, shadowed, strokeRound, trace, type Pen } from './pen.ts';
import { markOfSide } from './sides.ts';
import { isForDistance } from './text.ts';

function weave(pen: Pen): CanvasPattern | null {
  const tile = document.createElement('canvas');
  tile.width = tile.height = 96;
  const threads = tile.getContext('2d');
  if (!threads) return null;
  // The same flecks every time, so that the cloth does not shimmer when it is painted again.
  let chance = 1;
  const place = () => (chance = (chance * 48271) % 2147483647) % tile.width;
  for (let fleck = 0; fleck < 2400; fleck += 1) {
    threads.fillStyle = fleck % 2 ? '#ffffff07' : '#0000000c';
    threads.fillRect(place(), place(), 2, 1);
  }
  return pen.createPattern(tile, 'repeat');
}

/** A cloth's colour under the lamp, halfway out, and at the rail. */
export type ClothColours = readonly [lit: string, middle: string, edge: string];

function lampOn(pen: Pen, { width, height }: Size, colours: ClothColours): CanvasGradient {
  const reach = Math.hypot(width, height) * 0.55;
  const lamp = pen.createRadialGradient(width / 2, height * 0.46, 0, width / 2, height / 2, reach);
  colours.forEach((colour, stop) => lamp.addColorStop(stop / 2, colour));
  return lamp;
}

/** For what has no sharp edge. At a screen's full density, the cloth's blur and gradient would hold up the first frame. */
function paintSoftly(pen: Pen, { width, height }: Size, paint: (soft: Pen) => void): void {
  const small = document.createElement('canvas');
  small.width = Math.ceil(width / 2);
  small.height = Math.ceil(height / 2);
  const soft = small.getContext('2d');
  if (!soft) return paint(pen);
  soft.scale(small.width / width, small.height / height);
  paint(soft);
  pen.drawImage(small, 0, 0, width, height);
}

function paintRail(pen: Pen, rail: Rect, corner: number, thickness: number): void {
  shadowed(pen, 8, () => fillRound(pen, rail, corner, fade(pen, rail.height, '#7b4e2c', '#43271a')));
  strokeRound(pen, inset(rail, thickness * 0.4), corner - thickness * 0.4, '#ffd9a01c', thickness * 0.35);
  strokeRound(pen, inset(rail, 1), corner, '#ffd9a038');
}

/** The table: felt under a lamp, in a wooden rail. A phone has no room for one, so its felt runs off the sides. */
export function clothArt(colours: ClothColours): Art {
  return {
    key: `cloth ${colours}`,
    paint(pen, size) {
      const spare = zoomOf(size) - 1;
      const whole = { x: 0, y: 0, ...size };
      const railed = spare > 0.25;
      const rail = inset(whole, Math.min(10, 12 * spare));
      const thickness = 2 + 15 * spare;
      const offSides = size.height > size.width ? inset(whole, -40, 0) : inset(whole, 0, -40);
      const felt = railed ? inset(rail, thickness) : offSides;
      const corner = railed ? 10 + 36 * spare : 0;
      if (railed) paintRail(pen, rail, corner + thickness, thickness);
      trace(pen, felt, corner);
      pen.clip();
      paintSoftly(pen, size, (soft) => {
        fillRound(soft, whole, 0, lampOn(soft, size, colours));
        shadowed(soft, 10 + 14 * spare, () => strokeRound(soft, inset(felt, -10), corner + 10, '#000', 20));
      });
      fillRound(pen, whole, 0, weave(pen) ?? '#0000');
      strokeRound(pen, felt, corner, '#e8be6a80', 2);
    },
  };
}

export const SCRIM: Art = {
  key: 'scrim',
  soft: true,
  paint: (pen, size) => fillRound(pen, { x: 0, y: 0, ...size }, 0, '#06171bd0'),
};

/** The cloth behind a close-up. */
export function trayArt(colours: ClothColours): Art {
  return {
    key: `tray ${colours}`,
    bleed: 24,
    paint(pen, size) {
      const tray = { x: 0, y: 0, ...size };
      shadowed(pen, 16, () => fillRound(pen, tray, 20, lampOn(pen, size, colours)));
      strokeRound(pen, tray, 20, '#e8be6a70', 1.5);
    },
  };
}

/** The patch of cloth that is one seat's own. It is ringed while the table waits for that seat. */
export function matArt({ active, side }: { readonly active: boolean; readonly side?: number }): Art {
  const tint = side === undefined ? undefined : markOfSide(side).colour;
  return {
    key: `mat ${active} ${side}`,
    bleed: 2,
    paint(pen, size) {
      const mat = { x: 0, y: 0, ...size };
      const corner = Math.min(18, size.height / 9);
      fillRound(pen, mat, corner, active ? '#ffcd571a' : '#00081048');
      if (tint) fillRound(pen, mat, corner, `${tint}26`);
      const edge = tint ? `${tint}90` : '#ffffff1c';
      strokeRound(pen, mat, corner, active ? '#ffcd57c0' : edge, active ? 1.5 : 1);
      if (active && isForDistance()) strokeRound(pen, mat, corner, COLOURS.gold, 4);
    },
  };
}
