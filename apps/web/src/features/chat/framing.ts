// Where the chat and the table go when they share a small screen, perhaps with a keyboard. All in CSS pixels.
import type { Rect, Size } from '@facedown/renderer';
import { clamp } from '../../board/layout/geometry.ts';

export interface Scene {
  /** The part of the page that no keyboard covers. */
  readonly visible: Rect;
  /** The page with no keyboard. */
  readonly page: Size;
  /** The board as it was laid out on that page. */
  readonly board: Size;
  /** Within the board: the player's own cards and the prompt. */
  readonly wanted: Rect;
  /** The size of the page's text, where 1 is the usual. */
  readonly textScale: number;
}

export interface Framing {
  readonly panel: Rect;
  /** There is no room for a title, the reactions or whole bubbles. */
  readonly isCompact: boolean;
  readonly isBeside: boolean;
  /** Where the board's top left corner goes, and how much the board shrinks. */
  readonly board: { readonly x: number; readonly y: number; readonly scale: number };
}

/** The panel's heights: with one line above the box, with all its parts, and at its most. */
const HEIGHT = { least: 96, whole: 236, most: 320 };
const WIDTH = { least: 288, most: 380 };
/** A browser's own bars come and go by less than this. */
const LEAST_KEYBOARD = 120;

/** The offset nearest to `liked` at which the stretch from `start` to `end` lies within `room`. */
function offsetFor(liked: number, start: number, end: number, room: number): number {
  return clamp(-start, liked, room - end);
}

export function frame({ visible, page, board, wanted, textScale }: Scene): Framing {
  const isBeside = page.width > page.height;
  const isTyping = visible.height < page.height - LEAST_KEYBOARD;
  const whole = HEIGHT.whole * textScale;
  const least = Math.min(isTyping ? HEIGHT.least * textScale : whole, visible.height * 0.6);
  const width = isBeside ? clamp(WIDTH.least, visible.width * 0.38, WIDTH.most) : visible.width;
  const height = isBeside
    ? visible.height
    : clamp(least, visible.height - wanted.height, HEIGHT.most * textScale);
  const room = isBeside
    ? { width: visible.width - width, height }
    : { width, height: visible.height - height };

  const scale = Math.min(1, room.width / wanted.width, room.height / wanted.height);
  const [left, top] = [wanted.x * scale, wanted.y * scale];
  const [right, bottom] = [left + wanted.width * scale, top + wanted.height * scale];
  const [spareWidth, spareHeight] = [room.width - board.width * scale, room.height - board.height * scale];
  // The prompt comes next to the panel, with as much of the table before it as fits.
  const x = offsetFor(isBeside ? spareWidth : spareWidth / 2, left, right, room.width);
  const y = offsetFor(isBeside ? spareHeight / 2 : 0, top, bottom, room.height);
  return {
    panel: { x: visible.x + visible.width - width, y: visible.y + visible.height - height, width, height },
    isCompact: height < whole,
    isBeside,
    board: { x: visible.x + x, y: visible.y + y, scale },
  };
}
