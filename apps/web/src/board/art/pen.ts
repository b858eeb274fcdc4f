import type { Rect } from '@facedown/renderer';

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

export function trace(pen: Pen, { x, y, width, height }: Rect, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(0, radius));
}

export function fillRound(pen: Pen, rect: Rect, radius: number, fill: Pen['fillStyle']): void {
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
