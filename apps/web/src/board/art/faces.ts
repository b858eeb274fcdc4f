import { JOKER, rankOf, suitOf, type Card, type Suit } from '@facedown/engine';
import type { Art, Rect, Size } from '@facedown/renderer';
import { COLOURS, fade, fillRound, stamp, type Pen } from './pen.ts';
import { cardArt, LEAST_HEIGHT, printIndex } from './stock.ts';
import { isLegible, write } from './text.ts';

/** On a grid of 100. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: 'M50 2C38 22 6 38 6 60c0 22 28 27 40 10-1 13-5 21-13 28h34c-8-7-12-15-13-28 12 17 40 12 40-10C94 38 62 22 50 2z',
  H: 'M50 96C38 76 4 58 4 32 4 4 42-2 50 27 58-2 96 4 96 32c0 26-34 44-46 64z',
  D: 'M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z',
  C: 'M50 3C27 3 21 28 36 42 18 32 3 44 3 59c0 23 31 29 43 8-1 15-5 24-13 31h34c-8-7-12-16-13-31 12 21 43 15 43-8 0-15-15-27-33-17C79 28 73 3 50 3z',
};

export const STAR = 'M50 2l13 33 35 2-27 23 9 35-30-20-30 20 9-35L2 37l35-2z';
export const JOKER_INK = '#6d35b8';

/** The courts and the joker are told apart by their hats. */
const HATS: Readonly<Record<string, string>> = {
  K: 'M22 44L14 14l20 15L50 4l16 25 20-15-8 30z',
  Q: 'M25 44l-6-20 15 8 4-15 12 11 12-11 4 15 15-8-6 20zM50 6l6 8-6 8-6-8z',
  J: 'M18 44c0-24 34-28 48-18C70 12 82 6 94 6c-2 14-10 22-20 27 4 3 7 6 8 11z',
  [JOKER]:
    'M26 44C24 32 14 30 4 38 6 16 28 14 38 28 38 16 42 8 50 2c8 6 12 14 12 26 10-14 32-12 34 10-10-8-20-6-22 6z',
};
const HEAD = 'M28 42h44v14a22 22 0 01-44 0z';
const ROBE = 'M6 104c2-20 16-26 30-28l14 12 14-12c14 2 28 8 30 28z';
const EYES = 'M38 52h5v7h-5zM57 52h5v7h-5zM42 65h16q-8 8-16 0z';
const HAIR: Readonly<Record<string, string>> = {
  K: 'M28 60q22 12 44 0c0 16-12 24-22 30-10-6-22-14-22-30z',
  Q: 'M25 42h7c-2 14 0 26 6 36H16c6-10 6-24 9-36zM75 42h-7c2 14 0 26-6 36h22c-6-10-6-24-9-36z',
};

/** Narrower or shorter than this, a card is all index. */
export function isTiny({ width, height }: Size): boolean {
  return width < 42 || height < 44;
}

export function inkOf(suit: Suit | undefined): string {
  return suit === 'H' || suit === 'D' ? COLOURS.red : COLOURS.ink;
}

/** A small card's rank and suit. Where large mode has room for only one of them, it is the rank. */
export function printRank(
  pen: Pen,
  place: Rect,
  rank: string,
  colour: string,
  sign: string,
  signColour = colour,
  leastIndex = 0,
): void {
  const { x, y, width, height } = place;
  const upright = height >= width * 1.08;
  const usual = upright ? height * 0.58 : Math.min(height * 0.85, width * (rank === '10' ? 0.6 : 0.72));
  const size = Math.max(leastIndex, usual);
  const lettering = { size, colour, weight: 800, miniature: width < 14 || height < 17 };
  const cramped = !isLegible(size) && (upright ? height : width) < LEAST_HEIGHT;
  if (!sign || (cramped && !lettering.miniature))
    return write(pen, rank, x + width / 2, y + height / 2, { ...lettering, maxWidth: width - 2 });
  if (upright) return printIndex(pen, place, rank, colour, sign, signColour, leastIndex);
  write(pen, rank, x + width * 0.35, y + height / 2, { ...lettering, maxWidth: width * 0.6 });
  stamp(pen, sign, x + width * 0.8, y + height / 2, width * 0.28, signColour);
}

function printFigure(pen: Pen, rank: string, x: number, y: number, size: number, colour: string): void {
  stamp(pen, ROBE, x, y, size, colour);
  stamp(pen, HEAD, x, y, size, '#f3cf9f');
  stamp(pen, HAIR[rank] ?? '', x, y, size, rank === 'K' ? '#b9b2a4' : '#6b3d1e');
  stamp(pen, EYES, x, y, size, COLOURS.ink);
  stamp(pen, HATS[rank] ?? '', x, y, size, rank === 'K' || rank === 'Q' ? '#e0a020' : colour);
}

function indexSize({ width, height }: Size, least: number): number {
  return Math.max(least, Math.min(width * 0.5, height * 0.46));
}

/** A standard card. Its index is never smaller than `leastIndex`, unless the card is tiny. Its picture stands clear of `foot`, a share of its height. */
export function faceArt(card: Card, leastIndex = 0, foot = 0): Art {
  return cardArt(`face ${card} ${leastIndex} ${foot}`, (pen, size) => {
    const { width, height } = size;
    const [suit, rank] = [suitOf(card), rankOf(card)];
    const colour = suit ? inkOf(suit) : JOKER_INK;
    if (isTiny(size)) {
      if (suit)
        return printRank(pen, { x: 0, y: 0, ...size }, rank, colour, SUIT_PATHS[suit], colour, leastIndex);
      return stamp(pen, STAR, width / 2, height / 2, Math.min(width, height) * 0.75, colour);
    }
    const index = indexSize(size, leastIndex);
    const x = width * 0.04 + index * 0.42;
    const picture = Math.min(width * 0.68, height * 0.58) * (1 - foot);
    const base = height * (1 - foot);
    if (rank in HATS) {
      fillRound(pen, { x: 0, y: 0, ...size }, 0, fade(pen, height, '#ffd97a00', '#ffd97a55'));
      printFigure(pen, rank, width - picture * 0.52, base - picture * 0.52, picture, colour);
    } else if (suit) {
      stamp(pen, SUIT_PATHS[suit], width - picture * 0.5, base - picture * 0.52, picture * 0.76, colour);
    }
    if (!suit) return stamp(pen, STAR, x, index * 0.52, index * 0.78, colour);
    const wide = rank === '10';
    write(pen, rank, wide ? x + index * 0.07 : x, index * 0.52, {
      size: index,
      colour,
      weight: 800,
      maxWidth: index * 0.9,
    });
    stamp(pen, SUIT_PATHS[suit], x, index * 1.17, index * 0.44, colour);
  });
}

/** The part of a standard card that must stay in sight. */
export function indexOf(card: Rect, leastIndex = 0): Rect {
  if (isTiny(card)) return card;
  const index = indexSize(card, leastIndex);
  return { x: card.x, y: card.y, width: card.width * 0.04 + index * 0.9, height: index * 1.4 };
}
