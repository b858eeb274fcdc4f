import type { Seat } from '@facedown/engine';
import { SIDE } from '@facedown/games/routines';
import type { Rect, Size } from '@facedown/renderer';
import {
  around,
  boundsOf,
  cardGrid,
  clamp,
  cutLeft,
  inset,
  middleOf,
  TARGET,
  zoomOf,
} from '../../board/geometry.ts';
import { seating } from '../../board/seating.ts';
import { spread } from '../../board/spread.ts';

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
  /** Of the viewer's own hand. */
  readonly handSize: number;
  /** Every hand is face up, as in a replay. */
  readonly exposed: boolean;
}

/** A hand in rows, the last of them centred. */
export function handIn(area: Rect, count: number, maxWidth: number): Rect[] {
  const cards = spread(area, count, {
    gap: Math.round(maxWidth / 12),
    maxWidth,
    squat: 1.05,
    leastColumns: count <= 6 ? 6 : 4,
  });
  const lastRow = cards.filter(({ y }) => y === cards.at(-1)?.y);
  const shift = lastRow.length === 0 ? 0 : Math.round(middleOf(area).x - middleOf(boundsOf(lastRow)).x);
  return cards.map((card) => (lastRow.includes(card) ? { ...card, x: card.x + shift } : card));
}

/** One above another, in the middle of an area. */
function stacked(area: Rect, sizes: readonly Size[], gap: number): Rect[] {
  const { x, y } = middleOf(area);
  let top = y - sizes.reduce((total, { height }) => total + height + gap, -gap) / 2;
  return sizes.map(({ width, height }) => {
    top += height + gap;
    return around({ x, y: top - gap - height / 2 }, { width: Math.round(width), height: Math.round(height) });
  });
}

/** The grid, with your routine to its left. The pile goes to its right if there is room, and else under the routine. */
function middleIn(area: Rect, zoom: number): Middle {
  const gap = Math.round(7 * zoom);
  const wing = Math.round(clamp(104, area.width * 0.3, 124 * zoom));
  const plan = { columns: SIDE, rows: SIDE, gap, maxWidth: 68 * zoom, squat: 1.1 };
  const [beside, between] = [
    cardGrid(cutLeft(area, wing + gap)[1], plan),
    cardGrid(inset(area, wing + gap, 0), plan),
  ];
  const roomy = boundsOf(between).width >= boundsOf(beside).width * 0.9;
  const spare = area.width - wing - gap - boundsOf(beside).width;
  const cells = roomy
    ? between
    : beside.map((cell) => ({ ...cell, x: cell.x + Math.round(Math.min(spare / 2, gap / 2)) }));
  const grid = boundsOf(cells);
  const apart = roomy ? clamp(gap, grid.x - area.x - wing, gap * 4) : gap;
  const left = { ...area, x: grid.x - apart - wing, width: wing };
  const plaque = { width: wing, height: wing * 0.28 };
  const room = area.height - plaque.height - 2 * gap;
  const pileHeight = clamp(TARGET + 4, room * (roomy ? 0.7 : 0.36), wing * 0.85);
  const pileSize = { width: Math.max(TARGET, pileHeight / 1.35), height: pileHeight };
  const card = { width: wing, height: Math.min(wing * 1.15, roomy ? area.height : room - pileHeight - 4) };
  const [routine = left, guess = left, pile = left] = roomy
    ? [
        ...stacked(left, [card], gap),
        ...stacked({ ...left, x: grid.x + grid.width + apart }, [pileSize, plaque], gap * 2).toReversed(),
      ]
    : stacked({ ...left, height: left.height - 4 }, [card, plaque, pileSize], gap);
  return { cells, routine, pile, guess };
}

export function layOut(
  size: Size,
  { seatCount, viewer, handSize, exposed }: Plan,
): Middle & { places: readonly Rect[] } {
  const zoom = zoomOf(size);
  const upright = size.width < 500;
  const inRow = Math.floor((size.width - 24) / (TARGET + 1));
  const rows = clamp(upright ? 2 : 1, Math.ceil(handSize / inRow), upright ? 3 : 2);
  const height =
    rows === 1
      ? Math.min(92 * zoom, size.height * 0.22)
      : rows === 2 && upright
        ? size.height * 0.3
        : (rows * 49 + 14) * zoom;
  const { places, centre } = seating(size, seatCount, viewer, {
    own: { width: upright ? size.width : Math.min(size.width, 640 * zoom), height: Math.round(height) },
    centre: {
      width: (zoom > 1.25 && size.width > size.height ? 480 : 336) * zoom,
      height: (upright ? 250 : 200) * zoom - (rows > 2 || exposed ? 30 : 0),
    },
    other: {
      width: (upright && seatCount > 3 && !exposed ? 112 : 180) * zoom,
      height: (exposed ? 112 : viewer === undefined ? 84 : 66) * zoom,
    },
  });
  return { places, ...middleIn(inset(centre, 4, 10 * zoom), zoom) };
}
