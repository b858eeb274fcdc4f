// What only a television paints of Routines.
import type { Note, Routine } from '@facedown/games/routines';
import type { Art, Rect } from '@facedown/renderer';
import {
  COLOURS,
  direction,
  fillRound,
  LARGE_TEXT,
  spoken,
  stamp,
  write,
  type Pen,
} from '../../board/kit.ts';
import { mapArt, printCard, routineArt } from './art.ts';
import { inTwoLines } from './plaques.ts';
import { routineName } from './words.ts';

/** On a grid of 100. */
const POINTER = 'M16 0l72 50-72 50z';

function paintAt(pen: Pen, art: Art, { x, y, width, height }: Rect): void {
  pen.save();
  pen.translate(x, y);
  art.paint(pen, { width, height });
  pen.restore();
}

export function lineArt(text: string): Art {
  return {
    key: `routines line ${text}`,
    bleed: 6,
    paint(pen, { width, height }) {
      const lettering = {
        size: height * 0.68,
        colour: COLOURS.text,
        maxWidth: width,
        whole: true,
        direction: direction(),
      };
      write(pen, text, width / 2, height / 2, lettering);
    },
  };
}

export function tileArt(routine: Routine): Art {
  const text = routineName(routine);
  return {
    key: `routines tile ${text}`,
    paint(pen, { width, height }) {
      fillRound(pen, { x: 0, y: 0, width, height }, 10, COLOURS.paper);
      const picture = { x: 3, y: 2, width: height * 1.2, height: height - 4 };
      paintAt(pen, routineArt(routine), picture);
      const room = width - picture.width - 10;
      inTwoLines(text).forEach((line, row) =>
        write(pen, line, width - 4 - room / 2, height * (0.28 + row * 0.42), {
          size: LARGE_TEXT,
          colour: COLOURS.ink,
          maxWidth: room,
          whole: true,
          direction: direction(),
        }),
      );
    },
  };
}

/** A play is its card, an arrow to the one that it covered, and a map of where. */
export function clueArt(note: Note): Art {
  const { drew } = spoken('television').routines;
  return {
    key: `routines clue ${JSON.stringify(note)} ${drew}`,
    paint(pen, { width, height }) {
      fillRound(pen, { x: 0, y: 0, width, height }, height / 8, '#04141ab0');
      if (note.type === 'draw') {
        const lettering = { size: height * 0.5, colour: COLOURS.muted, maxWidth: width - 6, whole: true };
        return write(pen, drew, width / 2, height / 2, lettering);
      }
      const card = { y: 0, width: height * 0.74, height };
      const under = { ...card, x: card.width + height * 0.24 };
      for (const [face, place] of [
        [note.under, under],
        [note.card, { ...card, x: 0 }],
      ] as const) {
        fillRound(pen, place, height / 12, COLOURS.paper);
        printCard(pen, place, face);
      }
      stamp(pen, POINTER, card.width + height * 0.12, height / 2, height * 0.26, COLOURS.gold);
      const side = height * 0.8;
      const map = { x: width - side - height * 0.03, y: height * 0.1, width: side, height: side };
      paintAt(pen, mapArt(note.lastCell, note.cell), map);
    },
  };
}
