import { at, type Seat } from '@facedown/engine';
import type { Note, Routine } from '@facedown/games/routines';
import type { Art, Rect } from '@facedown/renderer';
import {
  cardArt,
  COLOURS,
  fade,
  fillRound,
  fits,
  inset,
  isLegible,
  LEAST_HEIGHT,
  legible,
  direction,
  middleOf,
  paintAvatar,
  stamp,
  strokeRound,
  write,
  writeName,
  type Occupant,
  type Pen,
} from '../../board/kit.ts';
import { printCard, printRoutine, routineArt } from './art.ts';
import { ACCENT } from './suits.ts';

/** On a grid of 100. */
const TICK = 'M6 56l14-14 18 18 42-44 14 14-56 58z';
const CROSS = 'M10 24l14-14 26 26 26-26 14 14-26 26 26 26-14 14-26-26-26 26-14-14 26-26z';
const POINTER = 'M20 10l64 40-64 40z';

/** Where a line may begin: after a comma, or else after a space, or in writing without spaces, at a word. */
function breaksIn(text: string): number[] {
  const after = (mark: RegExp) => [...text.matchAll(mark)].map(({ index, 0: found }) => index + found.length);
  const commas = after(/[,،] |[，、；]/g);
  if (commas.length > 0) return commas;
  if (!/\p{sc=Han}/u.test(text)) return after(/ /g);
  if (!Intl.Segmenter) return after(/\p{sc=Han}(?=\p{sc=Han})/gu);
  const words = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(text)];
  return words.flatMap(({ index, isWordLike }) => (index > 0 && isWordLike ? [index] : []));
}

/** Breaks as near the middle as it may. */
export function inTwoLines(text: string): string[] {
  const offMiddle = (cut: number) => Math.abs(text.slice(0, cut).trimEnd().length - text.length / 2);
  const [cut] = breaksIn(text).toSorted((a, b) => offMiddle(a) - offMiddle(b));
  return cut === undefined ? [text] : [text.slice(0, cut).trimEnd(), text.slice(cut)];
}

/** The card that holds a routine: a heading, its picture and its words. Without a routine, it stands for all ten. */
export function routineCard(
  heading: string,
  text: string,
  routine: Routine | undefined,
  { fresh = false } = {},
): Art {
  return cardArt(`routine card ${heading} ${text} ${routine}`, (pen, { width, height }) => {
    const size = legible(Math.max(12, Math.min(width * 0.155, height * 0.16)));
    const lettering = {
      size,
      colour: COLOURS.ink,
      maxWidth: width - 6,
      direction: direction(),
    };
    // Only the heading may be left out for lack of room. A tap shows the full text.
    const lines = inTwoLines(text);
    const foot = size * 2.36;
    const headed = height - foot >= size * 3.2 && fits(pen, heading, lettering);
    const band = headed ? size * 1.4 : 7;
    fillRound(pen, { x: 0, y: 0, width, height: band }, 0, fresh ? COLOURS.gold : ACCENT);
    if (headed)
      write(pen, heading, width / 2, band / 2, { ...lettering, colour: fresh ? COLOURS.ink : '#fff' });
    const picture = inset({ x: 0, y: band, width, height: height - band - foot }, width * 0.14, size * 0.22);
    if (routine) printRoutine(pen, picture, routine);
    else
      write(pen, '?', width / 2, picture.y + picture.height / 2, {
        size: Math.min(picture.width, picture.height) * 1.2,
        colour: ACCENT,
        weight: 800,
      });
    lines.forEach((line, row) =>
      write(pen, line, width / 2, height - size * (1.86 - row * 1.18), { ...lettering, whole: true }),
    );
  });
}

/** Holds the viewer's hand, and is dark so that it is not taken for more of the grid. */
export function rackArt({ active }: { active: boolean }): Art {
  return {
    key: `rack ${active}`,
    bleed: 2,
    paint(pen, size) {
      const rack = { x: 0, y: 0, ...size };
      fillRound(pen, rack, 14, fade(pen, size.height, '#04141ae0', '#0a232cd0'));
      strokeRound(pen, rack, 14, active ? '#ffcd57c0' : '#ffffff24', 1.5);
    },
  };
}

/** A hand as a small fan, with its count on a disc that turns gold when the hand is nearly out. */
function printCount(pen: Pen, { x, y, height }: Rect, count: number): void {
  const fanned = Math.min(3, count);
  const card = { x: -height * 0.24, y: -height * 0.92, width: height * 0.48, height: height * 0.7 };
  for (let layer = 0; layer < fanned; layer += 1) {
    pen.save();
    pen.translate(x + height / 2, y + height * 0.95);
    pen.rotate((layer - (fanned - 1) / 2) * 0.3);
    fillRound(pen, card, height / 14, '#56607c');
    strokeRound(pen, card, height / 14, COLOURS.paper, Math.max(1, height / 32));
    pen.restore();
  }
  const size = legible(Math.max(12, height * 0.62));
  const disc = {
    x: x + height / 2 - size * 0.58,
    y: y + height - size * 1.1,
    width: size * 1.16,
    height: size * 1.1,
  };
  fillRound(pen, disc, height, count <= 2 ? COLOURS.gold : COLOURS.paper);
  write(pen, String(count), x + height / 2, middleOf(disc).y, {
    size,
    colour: COLOURS.ink,
    weight: 800,
    maxWidth: disc.width - 2,
  });
}

/** A seat with no room for a name plate. */
export function chipArt(
  occupants: readonly Occupant[],
  seat: Seat,
  count: number,
  { active }: { active: boolean },
): Art {
  return {
    key: `chip ${JSON.stringify([occupants, seat, count, active])}`,
    bleed: 3,
    paint(pen, { width, height }) {
      const line = legible(Math.min(22, height * 0.36));
      const size = Math.min(width * 0.52, height - line - 4);
      const y = line + (height - line - size) / 2 + 1;
      fillRound(pen, { x: 0, y: 0, width, height: line }, line / 2, active ? COLOURS.gold : '#071c20d8');
      const colour = active ? COLOURS.ink : COLOURS.text;
      writeName(
        pen,
        occupants,
        seat,
        { x: width / 2, y: line / 2 },
        { size: line * 0.66, colour, maxWidth: width - 4 },
      );
      paintAvatar(pen, at(occupants, seat), width / 2 - size * 0.45, y + size / 2, size);
      printCount(pen, { x: width / 2 - size * 0.02, y, width: size, height: size }, count);
    },
  };
}

/** A seat's hand, and as many of its latest plays as fit, each over the card that it covered. */
export function trailArt(count: number, notes: readonly Note[]): Art {
  const plays = notes.filter((note) => note.type === 'play').slice(-4);
  return {
    key: `trail ${count} ${JSON.stringify(plays)}`,
    bleed: 2,
    paint(pen, { width, height }) {
      const tall = isLegible(height / 2) ? height * 0.86 : Math.max(height * 0.86, LEAST_HEIGHT);
      const card = { width: tall * 0.7, height: tall };
      const step = card.width * 2.24;
      const room = tall <= height + 2 ? Math.floor((width - height) / step) : 0;
      const shown = plays.slice(Math.max(0, plays.length - room));
      const left = (width - height - shown.length * step) / 2;
      printCount(pen, { x: left, y: 0, width, height }, count);
      shown.forEach((play, order) => {
        const x = left + height + order * step + card.width * 0.28;
        for (const [face, place] of [
          [play.under, { ...card, x: x + card.width * 0.94, y: height - card.height }],
          [play.card, { ...card, x, y: 0 }],
        ] as const) {
          fillRound(pen, place, height / 12, COLOURS.paper);
          printCard(pen, place, face);
        }
      });
    },
  };
}

/** Who guessed at whom, which routine, and whether they were right. */
export function guessArt(
  guesser: Occupant,
  target: Occupant,
  routine: Routine,
  { right }: { right: boolean },
): Art {
  return {
    key: `guess ${JSON.stringify([guesser, target, routine, right])}`,
    paint(pen, { width, height }) {
      const unit = width / 100;
      const middle = height / 2;
      fillRound(pen, { x: 0, y: 0, width, height }, unit * 8, '#071c20d8');
      paintAvatar(pen, guesser, unit * 13, middle, unit * 20);
      stamp(pen, POINTER, unit * 27.5, middle, unit * 7, COLOURS.muted);
      paintAvatar(pen, target, unit * 42, middle, unit * 20);
      stamp(pen, right ? TICK : CROSS, unit * 91, middle, unit * 13, right ? COLOURS.good : '#ffb0a3');
      pen.translate(unit * 54, middle - unit * 11);
      routineArt(routine).paint(pen, { width: unit * 29, height: unit * 22 });
    },
  };
}
