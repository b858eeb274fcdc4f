import type { Art } from '@facedown/renderer';
import { inset, zoomOf } from '../geometry.ts';
import { fade, fillRound, shadowed, strokeRound, type Pen } from './pen.ts';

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

/** The table: felt under a lamp, in a wooden rail that a phone has almost no room for. */
export const CLOTH: Art = {
  key: 'cloth',
  paint(pen, size) {
    const { width, height } = size;
    const spare = zoomOf(size) - 1;
    const rail = inset({ x: 0, y: 0, ...size }, Math.min(10, 12 * spare));
    const thickness = 2 + 15 * spare;
    const felt = inset(rail, thickness);
    const corner = 16 + 56 * spare;
    fillRound(pen, rail, corner + thickness, fade(pen, height, '#6d4528', '#3d2414'));
    strokeRound(pen, inset(rail, 1), corner + thickness, '#ffd9a030');

    const lamp = pen.createRadialGradient(
      width / 2,
      height * 0.46,
      0,
      width / 2,
      height / 2,
      Math.hypot(width, height) * 0.55,
    );
    lamp.addColorStop(0, '#18705f');
    lamp.addColorStop(0.55, '#12574f');
    lamp.addColorStop(1, '#0a3538');
    fillRound(pen, felt, corner, lamp);
    pen.fillStyle = weave(pen) ?? lamp;
    pen.fill();
    pen.clip();
    shadowed(pen, 10 + 14 * spare, () => strokeRound(pen, inset(felt, -10), corner + 10, '#000', 20));
    strokeRound(pen, felt, corner, '#e8be6a70', 2);
  },
};

export const SCRIM: Art = {
  key: 'scrim',
  soft: true,
  paint: (pen, size) => fillRound(pen, { x: 0, y: 0, ...size }, 0, '#06171bd0'),
};

/** The cloth behind a close-up. */
export const TRAY: Art = {
  key: 'tray',
  bleed: 24,
  paint(pen, size) {
    const tray = { x: 0, y: 0, ...size };
    shadowed(pen, 16, () => fillRound(pen, tray, 20, fade(pen, size.height, '#166457', '#0e4644')));
    strokeRound(pen, tray, 20, '#e8be6a70', 1.5);
  },
};

/** The patch of cloth that is one seat's own. It is ringed while the table waits for that seat. */
export function matArt({ active }: { readonly active: boolean }): Art {
  return {
    key: `mat ${active}`,
    bleed: 2,
    paint(pen, size) {
      const mat = { x: 0, y: 0, ...size };
      const corner = Math.min(18, size.height / 9);
      fillRound(pen, mat, corner, active ? '#ffcd571a' : '#02181c42');
      strokeRound(pen, mat, corner, active ? '#ffcd57c0' : '#ffffff12', active ? 1.5 : 1);
    },
  };
}
