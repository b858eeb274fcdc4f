import type { Rect } from '@facedown/renderer';
import { outgrowsFont } from '../../words/typeface.ts';
import { clamp } from '../geometry.ts';

export type Pen = CanvasRenderingContext2D;

/** The theme's colours, for the canvas. Each text colour has 4.5:1 on the surface that it is meant for. */
export const COLOURS = {
  night: '#0a1f24',
  paper: '#fffcf3',
  ink: '#1b2430',
  red: '#c62634',
  text: '#fdf7e8',
  muted: '#cfe3df',
  gold: '#ffcd57',
  good: '#8ce8b4',
} as const;

export interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly weight?: number;
  /** Longer text is narrowed a little, and then cut short. */
  readonly maxWidth?: number;
  /** It shrinks as far as this before it is narrowed. */
  readonly least?: number;
  /** For a sentence in a right-to-left language. Names and numbers need none. */
  readonly direction?: 'ltr' | 'rtl';
}

const NARROWEST = 0.82;

export function fontOf(weight: number, size: number, text: string): string {
  const ours = outgrowsFont(text) ? '' : "'Baloo Bhaijaan 2 Variable', ";
  return `${weight} ${size}px ${ours}system-ui, sans-serif`;
}

function shortened(pen: Pen, text: string, room: number): string {
  // An index is only ever narrowed: in a wide fallback font, 10 would otherwise be cut to 1.
  if (text.length <= 3 || pen.measureText(text).width <= room) return text;
  // Firefox before 125 has no segmenter.
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : Array.from(text);
  const kept = letters.slice(0, 80);
  while (kept.length > 1 && pen.measureText(`${kept.join('')}…`).width > room) kept.pop();
  return `${kept.join('')}…`;
}

/** One line of text, with the middle of its capitals at `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { colour, align = 'center', weight = 700, maxWidth, least, direction = 'ltr' } = lettering;
  let { size } = lettering;
  pen.font = fontOf(weight, size, text);
  if (least && maxWidth && least < size) {
    size = clamp(least, (size * maxWidth) / NARROWEST / (pen.measureText(text).width + 4), size);
    pen.font = fontOf(weight, size, text);
  }
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.direction = direction;
  const line = maxWidth === undefined ? text : shortened(pen, text, maxWidth / NARROWEST);
  pen.fillText(line, x, y + size * 0.31, maxWidth);
}

export function trace(pen: Pen, { x, y, width, height }: Rect, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(0, radius));
}

export function fillRound(pen: Pen, rect: Rect, radius: number, fill: string | CanvasGradient): void {
  trace(pen, rect, radius);
  pen.fillStyle = fill;
  pen.fill();
}

export function strokeRound(pen: Pen, rect: Rect, radius: number, colour: string, thickness = 1): void {
  trace(pen, rect, radius);
  pen.strokeStyle = colour;
  pen.lineWidth = thickness;
  pen.stroke();
}

/** Fills an SVG path that was drawn on a grid of 100, centred on a point. */
export function stamp(pen: Pen, path: string, x: number, y: number, size: number, colour: string): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
  pen.restore();
}

/** Gives whatever `draw` paints a shadow. Shadows ignore the canvas's scale, so it is applied here. */
export function shadowed(pen: Pen, blur: number, draw: () => void): void {
  const density = pen.getTransform().a;
  pen.save();
  pen.shadowColor = '#001012a0';
  pen.shadowBlur = blur * density;
  pen.shadowOffsetY = blur * 0.4 * density;
  draw();
  pen.restore();
}

export function fade(pen: Pen, height: number, top: string, bottom: string): CanvasGradient {
  const gradient = pen.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}
