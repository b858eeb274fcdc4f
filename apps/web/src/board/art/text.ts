import { preferences } from '../../shared/stored/preferences.ts';
import { outgrowsFont } from '../../shared/words/typeface.ts';
import { clamp } from '../layout/geometry.ts';
import { lettersOf } from '../layout/names.ts';
import type { Pen } from './pen.ts';

/** In large mode, the least size of any text. */
export const LARGE_TEXT = 20;
/** In large mode, the least size of the index on one's own cards. */
export const LARGE_INDEX = 28;
/** The least size of any card's index. */
export const LEAST_INDEX = 11;
/** How far words may be squeezed. */
export const NARROWEST = 0.8;

export interface Lettering {
  /** Large mode raises it. An art with no room for that asks `isLegible` or `fits`, and paints something else. */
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
  /** It is narrowed as far as it must be, and never cut short. */
  readonly whole?: boolean;
  /** The index of a card that a tap enlarges. Nothing else stays small in large mode. */
  readonly miniature?: boolean;
}

let isDistant = false;

/** Paints for a reader across the room: as in large mode, and with no exception for miniatures. */
export function forDistance(paint: () => void): void {
  isDistant = true;
  try {
    paint();
  } finally {
    isDistant = false;
  }
}

export function isForDistance(): boolean {
  return isDistant;
}

export function legible(size: number): number {
  return Math.max(size, isDistant || preferences.large.value ? LARGE_TEXT : 0);
}

export function isLegible(size: number): boolean {
  return legible(size) === size;
}

function setFont(pen: Pen, text: string, size: number, weight = 700): void {
  const ours = outgrowsFont(text) ? '' : "'Baloo Bhaijaan 2 Variable', ";
  pen.font = `${weight} ${size}px ${ours}system-ui, sans-serif`;
}

export function widthOf(pen: Pen, text: string, size: number, weight?: number): number {
  setFont(pen, text, legible(size), weight);
  return pen.measureText(text).width;
}

/** Whether `write` would give the whole of a text. */
export function fits(
  pen: Pen,
  text: string,
  { size, least = size, weight, maxWidth = Infinity }: Lettering,
): boolean {
  return widthOf(pen, text, least, weight) * NARROWEST <= maxWidth;
}

function shortened(pen: Pen, text: string, room: number): string {
  const isLong = (line: string) => pen.measureText(line).width > room;
  // An index is only ever narrowed: in a wide fallback font, 10 would otherwise be cut to 1.
  if (text.length <= 3 || !isLong(text)) return text;
  const kept = lettersOf(text).slice(0, 80);
  while (kept.length > 2 && isLong(`${kept.join('')}…`)) kept.pop();
  return `${kept.join('')}…`;
}

/** One line of text, with the middle of its capitals at `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { colour, align = 'center', weight, maxWidth, least, direction = 'ltr', miniature } = lettering;
  let size = miniature && !isDistant ? lettering.size : legible(lettering.size);
  if (least && maxWidth) {
    const fitting = (size * maxWidth) / NARROWEST / (widthOf(pen, text, size, weight) + 4);
    size = clamp(legible(Math.min(least, size)), fitting, size);
  }
  setFont(pen, text, size, weight);
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.direction = direction;
  const line = maxWidth === undefined || lettering.whole ? text : shortened(pen, text, maxWidth / NARROWEST);
  pen.fillText(line, x, y + size * 0.31, maxWidth);
}
