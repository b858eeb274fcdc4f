import type { Seat } from '@facedown/engine';
import { SIDE } from '@facedown/games/routines';
import type { Rect, Size } from '@facedown/renderer';
import {
  around,
  boundsOf,
  cardGrid,
  clamp,
  cutLeft,
  formOf,
  inset,
  middleOf,
  noNarrower,
  seating,
  spreadForms,
  zoomOf,
  type Seating,
  type Surface,
} from '../../board/kit.ts';

/** Hands are counted in steps of this many, so that the table keeps still as they change. */
const STEP = 7;
/** The hand as dealt, and one card more. */
const USUAL = 10;
/** A longer hand may be too small to pick from until a tap enlarges it. */
const LONG = 21;

export interface Middle {
  readonly cells: readonly Rect[];
  readonly routine: Rect;
  readonly pile: Rect;
  /** The latest guess. */
  readonly guess: Rect;
}

export interface Plan {
  readonly seatCount: number;
  readonly viewer: Seat | undefined;
  readonly large: boolean;
  /** Of the viewer's own hand. */
  readonly handSize: number;
  /** The longest hand, if all are face up, as in a replay. */
  readonly exposed: number | undefined;
}

/** One above another, in the middle of an area. */
function stacked(area: Rect, sizes: readonly Size[], gap: number): Rect[] {
  const { x, y } = middleOf(area);
  let top = y - sizes.reduce((total, { height }) => total + height + gap, -gap) / 2;
  return sizes.map(({ width, height }) => {
    top += height + gap;
    return around({ x, y: top - gap - height / 2 }, { width: Math.floor(width), height: Math.floor(height) });
  });
}

/** The grid, with your routine to its left. The pile goes to its right if there are two wings, and else under the routine. */
function middleIn(area: Rect, wings: number, least: Size, target: number): Middle {
  const gap = Math.floor(Math.min(area.height / 38, area.width / (30 + 24 * wings)));
  const wing = Math.round(
    Math.max(least.width, Math.min(area.width * (0.36 - 0.05 * wings), area.height * 0.6)),
  );
  const room = { ...area, x: area.x + wing + gap, width: area.width - wings * (wing + gap) };
  const cells = cardGrid(room, { columns: SIDE, rows: SIDE, gap, squat: 1.1, square: target });
  const grid = boundsOf(cells);
  const apart = Math.min(grid.x - area.x - wing, gap * 4);
  const left = { ...area, x: grid.x - apart - wing, width: wing };
  const plaque = { width: wing, height: wing * 0.28 };
  const pileOf = (height: number) => ({ width: Math.max(target, height / 1.35), height });
  const cardOf = (height: number) => ({ width: wing, height: Math.min(wing * 1.15, height) });

  if (wings === 2) {
    const right = { ...left, x: grid.x + grid.width + apart };
    const size = pileOf(clamp(target, area.height * 0.5, wing * 0.85));
    const [routine = left] = stacked(left, [cardOf(area.height)], gap);
    const [pile = left, guess = left] = stacked(right, [size, plaque], gap + 6);
    return { cells, routine, pile, guess };
  }
  const size = pileOf(clamp(target, area.height * 0.28, wing * 0.85));
  const rest = area.height - size.height - gap;
  if (rest - plaque.height - gap >= Math.max(least.height, wing * 0.95)) {
    const card = cardOf(rest - plaque.height - gap);
    const [routine = left, guess = left, pile = left] = stacked(left, [card, plaque, size], gap);
    return { cells, routine, pile, guess };
  }
  const [routine = left, foot = left] = stacked(left, [cardOf(rest), { ...size, width: wing }], gap);
  const [pile, side] = cutLeft(foot, Math.round(size.width));
  const width = side.width - 3;
  const guess = around(middleOf(inset(side, 3, 0)), { width, height: Math.round(width * 0.3) });
  return { cells, routine, pile, guess: { ...guess, x: side.x + 3 } };
}

export function layOut(
  surface: Surface,
  { seatCount, viewer, large, handSize, exposed }: Plan,
): Seating & Middle {
  const [{ target }, zoom] = [surface, zoomOf(surface)];
  // The routine's card has its picture and two lines of words.
  const card = large ? { width: 122, height: 88 } : { width: 96, height: 74 };
  const grid = SIDE * target + 10;
  const hands = (count: number, least: readonly [number, number], frame: number) => {
    const room = count > USUAL ? Math.ceil(count / STEP) * STEP : USUAL;
    const most = 66 * (USUAL / room) ** 0.3;
    const cards = formOf(least, [most, most * 1.25], exposed ? zoom * 0.55 : zoom);
    return spreadForms(room, 5, cards, formOf([8, frame], [14, frame + 6], zoom));
  };
  const miniature = [17, 20] as const;
  // In a crowd, a seat can do without its latest plays.
  const chip = [large ? 66 : 48, 52] as const;
  const crowded = seatCount > 5 ? [{ ...formOf(chip, [90, 66], zoom), worth: 0.72 }] : [];
  const needs = {
    own: hands(handSize, miniature, 8),
    centre: [
      {
        ...formOf([card.width + grid + 4, Math.max(grid, card.height + target + 6)], [350, 270], zoom),
        worth: 0.94,
      },
      formOf([2 * card.width + grid + 8, grid], [500, 270], zoom),
    ],
    other:
      exposed === undefined
        ? [formOf(chip, [160, viewer === undefined ? 90 : 70], zoom), ...crowded]
        : hands(exposed, miniature, 38).map((form) => noNarrower(large ? 146 : 120, form)),
  };
  const direct = { ...needs, own: hands(handSize, [target + 1, target + 1], 8) };
  const table = seating(surface, seatCount, viewer, handSize > LONG ? needs : direct, needs);
  return { ...table, ...middleIn(table.centre, table.forms.centre + 1, card, target) };
}
