import {
  CELLS,
  colourOf,
  DEMANDS,
  isAround,
  numberOf,
  SIDE,
  type Card,
  type Routine,
} from '@facedown/games/routines';
import type { Art, Rect, Size } from '@facedown/renderer';
import {
  around,
  backArt,
  cardArt,
  cardGrid,
  COLOURS,
  cornerOf,
  fade,
  fillRound,
  inset,
  LEAST_INDEX,
  legible,
  middleOf,
  printIndex,
  stamp,
  strokeRound,
  write,
  type Pen,
} from '../../board/kit.ts';
import { ACCENT, SUITS } from './suits.ts';

const EMBLEM =
  'M24 2a22 22 0 110 44 22 22 0 010-44zM56 4h40v40H56zM24 54l24 42H0zM76 52l7 15 17 2-12 12 3 17-15-8-15 8 3-17-12-12 17-2z';
const LOCK = 'M16 44h68v52H16zM26 44V30a24 24 0 0148 0v14H62V30a12 12 0 00-24 0v14z';
const ONE_PIP = 'M50 28a22 22 0 110 44 22 22 0 010-44z';
const TWO_PIPS = 'M50 2a22 22 0 110 44 22 22 0 010-44zM50 54a22 22 0 110 44 22 22 0 010-44z';
const MARK = '#e8622c';

export const BACK = backArt(ACCENT, EMBLEM, 'dots');

/** A `dim` card cannot be played, or played on, now. A `locked` one lies on a cell that your routine forbids. */
type Light = 'bright' | 'dim' | 'locked';

export function printCard(
  pen: Pen,
  place: Rect,
  card: Card,
  light: Light = 'bright',
  least = LEAST_INDEX,
): void {
  const { fill, shade, ink, shape } = SUITS[colourOf(card)];
  const { x, y, width, height } = place;
  const number = String(numberOf(card));
  fillRound(
    pen,
    inset(place, Math.max(0.8, width * 0.05)),
    cornerOf(place) * 0.6,
    light === 'bright' ? fill : shade,
  );
  if (width < 36 && height > width * 1.15) return printIndex(pen, place, number, ink, shape, ink, least);
  const short = Math.min(width, height);
  write(pen, number, x + width * 0.32, y + short * 0.37, {
    size: Math.max(least, short * 0.72),
    colour: ink,
    weight: 800,
    miniature: short < 24,
  });
  const size = Math.min(short * 0.46, height * 0.36);
  stamp(pen, shape, x + width * 0.88 - size / 2, y + height - short * 0.12 - size / 2, size, ink);
  if (light === 'locked') stamp(pen, LOCK, x + width * 0.77, y + short * 0.24, short * 0.2, ink);
}

export function faceArt(card: Card, light: Light = 'bright', leastIndex = 0): Art {
  return cardArt(`routines ${card} ${light} ${leastIndex}`, (pen, size) => {
    const whole = { x: 0, y: 0, ...size };
    if (light !== 'bright') fillRound(pen, whole, 0, '#8fa39f');
    printCard(pen, whole, card, light, leastIndex || LEAST_INDEX);
    fillRound(pen, whole, 0, fade(pen, size.height, '#ffffff00', '#00001018'));
  });
}

function printDot(pen: Pen, place: Rect): void {
  fillRound(pen, place, place.width, COLOURS.paper);
  fillRound(pen, inset(place, place.width * 0.13), place.width, MARK);
}

/** Marks the last card played where its word would cover the card. A routine's map has the same dot. */
export const DOT: Art = { key: 'routines dot', paint: (pen, size) => printDot(pen, { x: 0, y: 0, ...size }) };

/** The grid in miniature: a dot on the last card played, and some cells filled in. */
function printMap(pen: Pen, area: Rect, mark: number, isFilled: (cell: number) => boolean): void {
  const side = Math.min(area.width, area.height);
  const square = around(middleOf(area), { width: side, height: side });
  const step = side / SIDE;
  for (const cell of CELLS) {
    const place = {
      x: square.x + (cell % SIDE) * step,
      y: square.y + Math.floor(cell / SIDE) * step,
      width: step,
      height: step,
    };
    fillRound(pen, inset(place, step * 0.07), step / 6, isFilled(cell) ? ACCENT : '#d9d2c0');
    if (cell === mark) printDot(pen, inset(place, step * 0.16));
  }
}

function printPair(pen: Pen, place: Rect, [upper, lower]: readonly [number, number]): void {
  const size = { width: place.width * 0.68, height: place.height * 0.62 };
  const cards = [
    [lower, { ...size, x: place.x + place.width - size.width, y: place.y + place.height - size.height }],
    [upper, { ...size, x: place.x, y: place.y }],
  ] as const;
  for (const [number, card] of cards) {
    const odd = number % 2 === 1;
    const shift = card.y > place.y ? 0.6 : 0.5;
    const [x, y] = [card.x + size.width * shift, card.y + size.height * shift];
    const lettering = { size: size.height * 0.8, colour: odd ? '#fff' : ACCENT, weight: 800 };
    fillRound(pen, card, size.width / 6, odd ? ACCENT : '#fff');
    strokeRound(pen, card, size.width / 6, odd ? COLOURS.paper : ACCENT, 1);
    if (lettering.size >= legible(LEAST_INDEX)) write(pen, String(number), x, y, lettering);
    else stamp(pen, odd ? ONE_PIP : TWO_PIPS, x, y, size.height * 0.7, lettering.colour);
  }
}

/** A routine without words, on card stock. */
export function printRoutine(pen: Pen, area: Rect, routine: Routine): void {
  const demand = DEMANDS[routine];
  if (demand.kind === 'place') return printMap(pen, area, 0, (cell) => isAround(cell, 0) === demand.around);
  const halves = cardGrid(area, {
    columns: 2,
    rows: 1,
    gap: Math.max(1, Math.round(area.width / 20)),
    squat: 1.1,
  });
  halves.forEach((half, side) => {
    if (demand.kind === 'parity') return printPair(pen, half, [4 + side, demand.same ? 2 + side : 3 - side]);
    const { fill, ink, shape } = SUITS[demand.colours[side ? 1 : 0]];
    fillRound(pen, half, half.width / 6, fill);
    stamp(pen, shape, middleOf(half).x, middleOf(half).y, half.width * 0.64, ink);
  });
}

function onPaper(key: string, print: (pen: Pen, area: Rect) => void): Art {
  return {
    key,
    paint(pen: Pen, size: Size) {
      const whole = { x: 0, y: 0, ...size };
      fillRound(pen, whole, 5, COLOURS.paper);
      print(pen, inset(whole, Math.max(2, size.height / 14)));
    },
  };
}

export function routineArt(routine: Routine): Art {
  return onPaper(`routine ${routine}`, (pen, area) => printRoutine(pen, area, routine));
}

/** Where a card was laid, and where the mark was until then. */
export function mapArt(mark: number, cell?: number): Art {
  return onPaper(`map ${mark} ${cell}`, (pen, area) => printMap(pen, area, mark, (each) => each === cell));
}
