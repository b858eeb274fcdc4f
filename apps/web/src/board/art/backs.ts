import type { Art, Size } from '@facedown/renderer';
import { inset } from '../layout/geometry.ts';
import { fade, fillRound, stamp, strokeRound, type Pen } from './pen.ts';
import { cardArt, cornerOf } from './stock.ts';

const GILT = '#ffe2a0';

/** Points in staggered rows that cover a card, symmetric about its middle. */
function lattice({ width, height }: Size, across: number, down: number): [number, number][] {
  const [columns, rows] = [Math.ceil(width / across / 2) + 1, Math.ceil(height / down / 2) + 1];
  const points: [number, number][] = [];
  for (let row = -rows; row <= rows; row += 1) {
    for (let column = -columns; column <= columns; column += 1) {
      points.push([width / 2 + (column + (row % 2) / 2) * across, height / 2 + row * down]);
    }
  }
  return points;
}

/** Spokes from the middle of a card to beyond its edges. */
export function rays({ width, height }: Size): string {
  const rim = (turn: number) =>
    `${width / 2 + (width + height) * Math.sin(turn)} ${height / 2 + (width + height) * Math.cos(turn)}`;
  const step = Math.PI / 8;
  return Array.from(
    { length: 16 },
    (_, spoke) => `M${width / 2} ${height / 2}L${rim((spoke - 0.25) * step)} ${rim((spoke + 0.25) * step)}z`,
  ).join('');
}

function tiled(size: Size, across: number, down: number, shape: string): string {
  return lattice(size, across, down)
    .map(([x, y]) => `M${x} ${y}${shape}`)
    .join('');
}

/** As paths to be filled, so that a game is known by more than its colour. */
const PATTERNS = {
  argyle: (size: Size, step: number) =>
    tiled(
      size,
      step,
      step * 1.5,
      `m0 ${-step * 0.75}l${step / 2} ${step * 0.75} ${-step / 2} ${step * 0.75} ${-step / 2} ${-step * 0.75}z`,
    ),
  rays,
  scales: (size: Size, step: number) =>
    tiled(
      size,
      step,
      step / 2,
      `a${step / 2} ${step / 2} 0 00${step} 0a${step * 0.56} ${step * 0.56} 0 01${-step} 0`,
    ),
  dots: (size: Size, step: number) =>
    tiled(size, step, step / 2, `m0 ${-step / 7}a${step / 7} ${step / 7} 0 10.01 0`),
};

function printSeal(pen: Pen, { width, height }: Size, accent: string, emblem: string): void {
  const short = Math.min(width, height);
  const seal = inset({ x: width / 2, y: height / 2, width: 0, height: 0 }, -short * 0.27);
  fillRound(pen, seal, short, accent);
  fillRound(pen, seal, short, '#00002058');
  strokeRound(pen, seal, short, GILT, short / 50);
  stamp(pen, emblem, width / 2, height / 2, short * 0.34, GILT);
}

/** A game's card back: its accent, its pattern, and its emblem as a path on a grid of 100. */
export function backArt(accent: string, emblem: string, pattern: keyof typeof PATTERNS): Art {
  return cardArt(`back ${accent} ${pattern}`, (pen, size) => {
    const short = Math.min(size.width, size.height);
    const field = inset({ x: 0, y: 0, ...size }, Math.max(1.5, short * 0.055));
    const corner = cornerOf(size) * 0.6;
    fillRound(pen, field, corner, accent);
    fillRound(pen, field, corner, fade(pen, size.height, '#ffffff10', '#00002050'));
    pen.clip();
    pen.fillStyle = '#ffffff22';
    pen.fill(new Path2D(PATTERNS[pattern](size, Math.max(8, short / 5))));
    if (short < 30) return;
    strokeRound(pen, inset(field, short * 0.05), corner * 0.6, `${GILT}a0`, short / 80);
    printSeal(pen, size, accent, emblem);
  });
}
