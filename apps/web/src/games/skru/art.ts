import { HIDDEN } from '@facedown/engine';
import { cardValue, powerOf, type Card, type Power } from '@facedown/games/skru';
import type { Art, Size } from '@facedown/renderer';
import { COLOURS, fade, fillRound, stamp, strokeRound, write, type Pen } from '../../board/art/pen.ts';
import { backArt, cardArt, cornerOf } from '../../board/art/stock.ts';
import { inset } from '../../board/geometry.ts';
import { locale, LOCALES, spoken } from '../../words/locale.ts';
import { ACCENT, SCREW } from './emblem.ts';
import { WORDS } from './words.ts';

export const BACK = backArt(ACCENT, SCREW);

/** On a grid of 100. */
const EYE =
  'M0 50Q50-8 100 50 50 108 0 50zM50 28a22 22 0 100 44 22 22 0 000-44zM50 38a12 12 0 110 24 12 12 0 010-24z';
const SIGNS: Readonly<Record<Power, string>> = {
  peek: EYE,
  spy: 'M40 4a36 36 0 110 72 36 36 0 010-72zM40 16a24 24 0 100 48 24 24 0 000-48zM69 58l29 28-12 12-28-29zM40 30a10 10 0 110 20 10 10 0 010-20z',
  eye: `${EYE}M46 0h8v15h-8zM12 12l7-4 8 13-7 4zM88 12l-7-4-8 13 7 4zM46 85h8v15h-8zM12 88l7 4 8-13-7-4zM88 88l-7 4-8-13 7-4z`,
  swap: 'M6 20h56V4l34 24-34 24V36H6zM94 64H38V48L4 72l34 24V80h56z',
  replica: 'M10 14l40-10 4 14H34v56l-10 2zM40 24h50v72H40zM60 36v22h-9l14 22 14-22h-9V36z',
};

/** Each carries white lettering, and reads on card stock. */
const INKS: Readonly<Partial<Record<Card | Power, string>>> = {
  peek: '#1d5fbf',
  spy: '#7234b5',
  eye: '#2b303b',
  swap: '#0d6f8f',
  replica: '#3d3aa8',
  '+20': '#b8480c',
  red: '#c21f2c',
  green: '#1a7a42',
  '-1': '#8a6400',
};
const PLAIN_INK = '#14696b';

function pointsOf(card: Card): string {
  return card === '+20' ? card : String(cardValue(card)).replace('-', '−');
}

function printCaption(pen: Pen, { width, height }: Size, lines: readonly string[], band: number): void {
  const step = (band * 0.84) / lines.length;
  lines.forEach((line, row) =>
    write(pen, line, width / 2, height - band * 0.98 + step * (row + 0.5), {
      size: Math.min(width * (row ? 0.19 : 0.23), step * 1.05, (width * 1.95) / line.length),
      colour: '#fff',
      weight: row ? 600 : 800,
      maxWidth: width * 0.86,
      direction: LOCALES[locale.value].dir,
    }),
  );
}

function print(pen: Pen, size: Size, card: Card): void {
  const { width, height } = size;
  const power = powerOf(card);
  const ink = INKS[power ?? card] ?? PLAIN_INK;
  const numbered = /^\d/.test(card);
  const sign = power ? SIGNS[power] : card === 'red' || card === 'green' ? SCREW : undefined;
  const lines = spoken(WORDS).captions[power ?? card];
  const band = lines && width >= 42 && height >= 56 ? height * (lines.length > 1 ? 0.36 : 0.26) : 0;
  const field = inset({ x: 0, y: 0, ...size }, Math.max(1, width * 0.05));
  const corner = cornerOf(size) * 0.6;

  if (!numbered) {
    fillRound(pen, field, corner, ink);
    fillRound(pen, field, corner, fade(pen, height, '#ffffff10', '#00001038'));
  } else if (width >= 30) {
    fillRound(pen, field, corner, fade(pen, height, `${ink}00`, `${ink}22`));
    strokeRound(pen, field, corner, ink, width / 60);
  }
  if (lines && band) {
    const strip = { ...field, y: height - band - field.y / 2, height: band - field.y / 2 };
    fillRound(pen, strip, corner, numbered ? ink : '#00001050');
    printCaption(pen, size, lines, band);
  }

  const room = height - band;
  const colour = numbered ? ink : '#fff';
  const points = (x: number, y: number, letters: number, maxWidth: number) =>
    write(pen, pointsOf(card), x, y, { size: letters, colour, weight: 800, maxWidth });
  if (!sign || (numbered && !band)) {
    const letters = width * ([1, 0.76, 0.48][pointsOf(card).length - 1] ?? 1);
    return points(width / 2, room * 0.51, Math.min(letters, room * 0.9), width * 0.88);
  }
  if (numbered) {
    points(width * 0.35, room * 0.52, Math.min(width * (card === '10' ? 0.58 : 0.74), room), width * 0.54);
    return stamp(pen, sign, width * 0.76, room * 0.52, width * 0.28, colour);
  }
  if (width < 42) {
    points(width / 2, height * 0.29, height * 0.44, width * 0.86);
    return stamp(pen, sign, width / 2, height * 0.7, height * 0.4, '#ffe9b8');
  }
  stamp(pen, sign, width * 0.63, room * 0.63, Math.min(width * 0.52, room * 0.58), '#ffe9b8');
  points(width * 0.27, width * 0.24, width * 0.37, width * 0.36);
}

export function artOf(face: Card | typeof HIDDEN): Art {
  return face === HIDDEN
    ? BACK
    : cardArt(`skru ${face} ${locale.value}`, (pen, size) => print(pen, size, face));
}

/** A card that lies face down, but that the memory aid or a replay shows. */
export function knownArt(card: Card): Art {
  return cardArt(`skru known ${card} ${locale.value}`, (pen, size) => {
    const window = inset({ x: 0, y: 0, ...size }, size.width * (size.width < 64 ? 0.09 : 0.14));
    BACK.paint(pen, size);
    fillRound(pen, window, cornerOf(window), COLOURS.paper);
    pen.translate(window.x, window.y);
    print(pen, { width: window.width, height: window.height }, card);
  });
}

/** Lies on a card while somebody is looking at it. */
export const WATCHED: Art = {
  key: 'skru watched',
  paint(pen, { width, height }) {
    const disc = Math.min(width, height);
    const place = { x: (width - disc) / 2, y: (height - disc) / 2, width: disc, height: disc };
    fillRound(pen, place, disc, COLOURS.night);
    stamp(pen, EYE, width / 2, height / 2, disc * 0.8, '#9be4ff');
  },
};
