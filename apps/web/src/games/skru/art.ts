import { at, HIDDEN } from '@facedown/engine';
import { cardValue, powerOf, type Card, type Power, type Rules } from '@facedown/games/skru';
import type { Art, Rect, Size } from '@facedown/renderer';
import {
  backArt,
  cardArt,
  COLOURS,
  cornerOf,
  fade,
  fillRound,
  inset,
  isLegible,
  LEAST_HEIGHT,
  LEAST_INDEX,
  legible,
  locale,
  direction,
  printIndex,
  rays,
  spoken,
  stamp,
  STAR,
  write,
  type Pen,
} from '../../board/kit.ts';
import { ACCENT, SCREW } from './emblem.ts';

export const BACK = backArt(ACCENT, SCREW, 'rays');

/** On a grid of 100. */
const EYE =
  'M0 50Q50-8 100 50 50 108 0 50zM50 28a22 22 0 100 44 22 22 0 000-44zM50 38a12 12 0 110 24 12 12 0 010-24z';
const MASK =
  'M28 8h44l8 28H20zM4 38h92v8H4zM8 56Q50 48 92 56Q94 86 70 86Q56 86 50 76Q44 86 30 86Q6 86 8 56zM20 66q10 16 22 4q-10-12-22-4zM58 70q12 12 22-4q-12-8-22 4z';
const BAT =
  'M60 4a36 36 0 110 72 36 36 0 010-72zM32 56l13 13-26 28L6 84zM12 8a10 10 0 110 20 10 10 0 010-20z';
const SIGNS: Readonly<Partial<Record<Card | Power, string>>> = {
  peek: EYE,
  spy: 'M40 4a36 36 0 110 72 36 36 0 010-72zM40 16a24 24 0 100 48 24 24 0 000-48zM69 58l29 28-12 12-28-29zM40 30a10 10 0 110 20 10 10 0 010-20z',
  eye: `${EYE}M46 0h8v15h-8zM12 12l7-4 8 13-7 4zM88 12l-7-4-8 13 7 4zM46 85h8v15h-8zM12 88l7 4 8-13-7-4zM88 88l-7 4-8-13 7-4z`,
  swap: 'M6 20h56V4l34 24-34 24V36H6zM94 64H38V48L4 72l34 24V80h56z',
  replica: 'M10 14l40-10 4 14H34v56l-10 2zM40 24h50v72H40zM60 36v22h-9l14 22 14-22h-9V36z',
  give: 'M2 16h42v68H2zM50 41h20V22l29 28-29 28V59H50z',
  seeSwap:
    'M14 26Q50-16 86 26 50 68 14 26zM50 11a15 15 0 100 30 15 15 0 000-30zM50 18a8 8 0 110 16 8 8 0 010-16zM2 76l24-22v14h48V54l24 22-24 22V84H26v14z',
  ping: BAT,
  pong: 'M76 2a21 21 0 110 42 21 21 0 010-42zM2 32l12-7 23 39 17-24 12 8-30 40zM2 88h96v10H2z',
  any: STAR,
  thief: MASK,
  red: SCREW,
  green: SCREW,
};

/** Each is dark enough for white text, and to be read on a card's face. */
const INKS: Readonly<Partial<Record<Card | Power, string>>> = {
  peek: '#1d5fbf',
  spy: '#7234b5',
  eye: '#2b303b',
  swap: '#0d6f8f',
  replica: '#3d3aa8',
  give: '#475a73',
  seeSwap: '#0a5f52',
  ping: '#74491a',
  pong: '#74491a',
  any: '#59640e',
  thief: '#5a1730',
  '+20': '#b8480c',
  red: '#c21f2c',
  green: '#1a7a42',
  '-1': '#22283a',
  // The higher a plain number, the warmer its colour.
  '1': '#0c756c',
  '2': '#0c756c',
  '3': '#55730f',
  '4': '#55730f',
  '5': '#96600a',
  '6': '#96600a',
};
const NUT = 'M50 0l44 25v50L50 100 6 75V25z';
const GILT = '#ffe9b8';

function pointsOf(card: Card): string {
  return card === '+20' ? card : String(cardValue(card)).replace('-', '−');
}

/** Says what a card does, and gives the height that it took. Words too small for the reader are left out. */
function printCaption(pen: Pen, field: Rect, { width, height }: Size, lines: readonly string[]): number {
  // Arabic letters reach further above and below their line.
  const leading = direction() === 'rtl' ? 1.3 : 0.95;
  const band = height * (lines.length > 1 ? 0.2 + leading * 0.17 : 0.26);
  const step = (band * 0.84) / lines.length;
  const sizes = lines.map((line, row) =>
    Math.min(width * (row ? 0.19 : 0.23), step / leading, (width * 1.95) / line.length),
  );
  if (height < 56 || !sizes.every(isLegible)) return 0;
  fillRound(pen, { ...field, y: height - band - field.y / 2, height: band }, 0, '#00001058');
  lines.forEach((line, row) =>
    write(pen, line, width / 2, height - band * 0.98 + step * (row + 0.5), {
      size: at(sizes, row),
      least: at(sizes, row) * 0.8,
      colour: '#fff',
      weight: row ? 600 : 800,
      maxWidth: width * 0.86,
      whole: true,
      direction: direction(),
    }),
  );
  return band;
}

/** A card with no power: its points on a nut, and again in two corners. */
function printPlain(pen: Pen, size: Size, card: Card, ink: string, leastIndex: number): void {
  const { width, height } = size;
  const text = pointsOf(card);
  const letters = [0.66, 0.52, 0.36][text.length - 1] ?? 1;
  const lettering = { colour: '#fff', weight: 800, maxWidth: width * 0.88 };
  if (width < 42 || width * letters < legible(leastIndex))
    return write(pen, text, width / 2, height / 2, {
      ...lettering,
      size: Math.max(leastIndex, LEAST_INDEX, Math.min(width, height) * letters * 1.45),
      miniature: height < LEAST_HEIGHT,
    });
  const nut = Math.min(width * 0.88, height * 0.8);
  pen.fillStyle = '#ffffff0c';
  pen.fill(new Path2D(rays(size)));
  stamp(pen, NUT, width / 2, height / 2 + nut / 30, nut, '#00001050');
  stamp(pen, NUT, width / 2, height / 2, nut, card === '-1' ? COLOURS.gold : COLOURS.paper);
  write(pen, text, width / 2, height / 2, { ...lettering, colour: ink, size: width * letters });
  if (width < 60 || height < width * 1.3 || !isLegible(width * 0.2)) return;
  const corner = { ...lettering, size: width * 0.2 };
  write(pen, text, width * 0.11, width * 0.18, { ...corner, align: 'left' });
  write(pen, text, width * 0.89, height - width * 0.18, { ...corner, align: 'right' });
}

/** What a card says of itself under these rules, with a line break between its name and what it does. */
function captionOf(card: Card, rules: Rules): string {
  const { captions } = spoken('skru');
  if (card === 'any' && rules.thief) return captions.anyWithThief;
  if (card === 'swap' && rules.teams) return captions.swapInTeams;
  if (card === 'green' && rules.greenOnRed) return captions.greenOnRed;
  const usual: Readonly<Record<string, string>> = captions;
  return usual[powerOf(card) ?? card] ?? '';
}

function print(pen: Pen, size: Size, card: Card, caption: string, leastIndex: number): void {
  const { width, height } = size;
  const power = powerOf(card);
  const ink = INKS[power ?? card] ?? COLOURS.ink;
  const sign = SIGNS[power ?? card];
  const field = inset({ x: 0, y: 0, ...size }, Math.max(1, width * 0.05));
  const corner = cornerOf(size) * 0.6;
  fillRound(pen, field, corner, ink);
  fillRound(pen, field, corner, fade(pen, height, '#00001000', '#00001040'));
  pen.clip();
  if (!sign) return printPlain(pen, size, card, ink, leastIndex);

  if (width < 42 && !leastIndex)
    return printIndex(pen, { x: 0, y: 0, ...size }, pointsOf(card), '#fff', sign, GILT, LEAST_INDEX);
  const band = caption ? printCaption(pen, field, size, caption.split('\n')) : 0;
  // A numbered power is matched by its number, and the others by their sign.
  const room = height - band;
  const numbered = /^\d/.test(card);
  const index = Math.max(
    legible(leastIndex),
    width * (numbered && card !== '10' ? 0.6 : numbered || !band ? 0.5 : 0.38),
  );
  // Without a caption the sign has the foot of the card, and alone tells what it does.
  const emblem = band
    ? Math.min(width * (index > width * 0.45 ? 0.35 : 0.52), room * 0.58)
    : Math.min(width * 0.66, height * 0.88 - index * 0.85);
  stamp(pen, sign, width * 0.9 - emblem / 2, room * 0.91 - emblem / 2, emblem, GILT);
  const lettering = { size: index, colour: '#fff', weight: 800, maxWidth: index * 0.88 };
  write(pen, pointsOf(card), width * 0.08 + index * 0.42, width * 0.05 + index * 0.48, lettering);
}

export function artOf(face: Card | typeof HIDDEN, rules: Rules, leastIndex = 0): Art {
  if (face === HIDDEN) return BACK;
  const caption = captionOf(face, rules);
  return cardArt(`skru ${face} ${locale.value} ${leastIndex} ${caption}`, (pen, size) =>
    print(pen, size, face, caption, leastIndex),
  );
}

/** A card that lies face down, but that the memory aid or a replay shows. */
export function knownArt(card: Card, rules: Rules, leastIndex: number): Art {
  const caption = captionOf(card, rules);
  return cardArt(`skru known ${card} ${locale.value} ${leastIndex} ${caption}`, (pen, size) => {
    const window = inset({ x: 0, y: 0, ...size }, size.width * (size.width < 64 ? 0.09 : 0.14));
    BACK.paint(pen, size);
    fillRound(pen, window, cornerOf(window), COLOURS.paper);
    pen.translate(window.x, window.y);
    print(pen, { width: window.width, height: window.height }, card, caption, leastIndex);
  });
}

function discArt(name: string, sign: string, scale: number, colour: string): Art {
  return {
    key: `skru ${name}`,
    paint(pen, { width, height }) {
      const disc = Math.min(width, height);
      const place = { x: (width - disc) / 2, y: (height - disc) / 2, width: disc, height: disc };
      fillRound(pen, place, disc, COLOURS.night);
      stamp(pen, sign, width / 2, height / 2, disc * scale, colour);
    },
  };
}

/** Lies on a card while somebody is looking at it. */
export const WATCHED = discArt('watched', EYE, 0.8, '#9be4ff');
/** Flies to the player who misses a turn. */
export const PINGED = discArt('pinged', BAT, 0.68, GILT);
/** Flies to whoever is named as the thief, and from a thief to the caller. */
export const MASKED = discArt('masked', MASK, 0.72, GILT);
