import type { Point, Rect, Size } from '@facedown/renderer';

/** A card's height over its width. */
export const CARD_SHAPE = 1.4;
export const TARGET = 44;
const DISTANT_ZOOM = 1.65;

/** The part of the screen that the cards have. */
export interface Surface extends Size {
  /** The least size of what can be tapped. It is `TARGET` on all but the smallest screens. */
  readonly target: number;
  /** It is read from across a room, and nobody can enlarge a seat or turn a page. */
  readonly isDistant?: boolean;
}

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function around({ x, y }: Point, { width, height }: Size): Rect {
  return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
}

/** A negative margin grows it. */
export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** The top `height` of an area, and the rest. */
export function cutTop(area: Rect, height: number): [Rect, Rect] {
  return [
    { ...area, height },
    { ...area, y: area.y + height, height: area.height - height },
  ];
}

/** The left `width` of an area, and the rest. */
export function cutLeft(area: Rect, width: number): [Rect, Rect] {
  return [
    { ...area, width },
    { ...area, x: area.x + width, width: area.width - width },
  ];
}

export function boundsOf(rects: readonly Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  return {
    x,
    y,
    width: Math.max(...rects.map((rect) => rect.x + rect.width)) - x,
    height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y,
  };
}

export function overlaps(a: Rect, b: Rect): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0.5 && down > 0.5;
}

export interface GridPlan {
  readonly columns: number;
  readonly rows: number;
  readonly gap: number;
  readonly maxWidth?: number;
  /** The lowest height over width that a card may be squashed to, to stay wide where room is short. */
  readonly squat?: number;
  /** A card is squashed as far as a square to stay this wide. */
  readonly square?: number;
}

/** The largest cards that fit an area as a centred grid, row by row. */
export function cardGrid(
  area: Rect,
  { columns, rows, gap, maxWidth = Infinity, squat = CARD_SHAPE, square = 0 }: GridPlan,
): Rect[] {
  const tallest = (area.height - gap * (rows - 1)) / rows;
  const widest = Math.max(tallest / squat, Math.min(tallest, square));
  const width = Math.floor(
    clamp(1, (area.width - gap * (columns - 1)) / columns, Math.min(maxWidth, widest)),
  );
  const height = Math.floor(clamp(1, tallest, width * CARD_SHAPE));
  const { x, y } = around(middleOf(area), {
    width: columns * (width + gap) - gap,
    height: rows * (height + gap) - gap,
  });
  return Array.from({ length: columns * rows }, (_, slot) => ({
    x: x + (slot % columns) * (width + gap),
    y: y + Math.floor(slot / columns) * (height + gap),
    width,
    height,
  }));
}

/** How much larger than on a phone things should be drawn: 1 there, about 1.7 on a laptop, more on a TV. */
export function zoomOf({ width, height, isDistant }: Size & Pick<Surface, 'isDistant'>): number {
  if (isDistant) return DISTANT_ZOOM;
  return clamp(1, Math.min(width / 360, height / 460), 4);
}
