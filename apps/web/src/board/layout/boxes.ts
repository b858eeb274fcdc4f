import { allSeats, sum } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';

/** Another player's seat, the middle of the table, the viewer's own place, the button that turns a page of seats, and the gap between any two. */
export type Part = 'other' | 'centre' | 'own' | 'pager' | 'gap';
export type Axis = keyof Size;
export type Lengths = Readonly<Record<Part, number>>;

/** A part, another's seat by its order clockwise, or boxes that lie end to end along an axis. */
export type Box = Part | number | { readonly axis: Axis; readonly boxes: readonly Box[] };

type Maybe = Box | undefined;

function line(axis: Axis, all: readonly Maybe[]): Maybe {
  const boxes = all.flatMap((box) =>
    typeof box === 'object' && box.axis === axis ? box.boxes : (box ?? []),
  );
  return boxes.length > 1 ? { axis, boxes } : boxes[0];
}

const row = (...boxes: Maybe[]) => line('width', boxes);
const column = (...boxes: Maybe[]) => line('height', boxes);

/** How long a box is along an axis. */
export function extent(box: Box, axis: Axis, lengths: Lengths): number {
  if (typeof box !== 'object') return lengths[typeof box === 'number' ? 'other' : box];
  const { gap } = lengths;
  let length = -gap;
  for (const each of box.boxes) {
    const next = extent(each, axis, lengths);
    length = box.axis === axis ? length + gap + next : Math.max(length, next);
  }
  return length;
}

/** Where each part of a box lies in an area. Spare room is shared out round them. */
export function place(box: Box, area: Rect, sizes: Record<Axis, Lengths>): [Box, Rect][] {
  const lengthOf = (each: Box, axis: Axis) => extent(each, axis, sizes[axis]);
  if (typeof box !== 'object') {
    const [width, height] = [lengthOf(box, 'width'), lengthOf(box, 'height')];
    const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
    return [[box, { x: Math.round(x), y: Math.round(y), width, height }]];
  }
  const { axis, boxes } = box;
  const start = axis === 'width' ? 'x' : 'y';
  const spare = (area[axis] - lengthOf(box, axis)) / boxes.length;
  const lengths = boxes.map((each) => lengthOf(each, axis) + spare);
  return boxes.flatMap((each, order) => {
    const from = area[start] + sum(lengths.slice(0, order)) + order * sizes[axis].gap;
    return place(each, { ...area, [start]: from, [axis]: lengths[order] }, sizes);
  });
}

/** Seats in rows. Two rows make a clockwise loop that starts and ends at the bottom. */
function block(seats: readonly number[], rows: number): Maybe {
  if (rows === 1) return row(...seats);
  const count = Math.ceil(seats.length / rows);
  const [first, last] = [Math.ceil(count / 2), seats.length - Math.floor(count / 2)];
  const bottom = [...seats.slice(last), ...seats.slice(0, first)].toReversed();
  return column(block(seats.slice(first, last), rows - 1), row(...bottom));
}

export interface Arrangement {
  readonly box: Box;
  /** The viewer is at the foot of the table, in the middle. */
  readonly facing: boolean;
  /** How tidy it looks, up to 1 for seats all round. */
  readonly worth: number;
}

function rated(facing: boolean, worth: number, ...boxes: Maybe[]): Arrangement[] {
  return boxes.flatMap((box) => (box === undefined ? [] : { box, facing, worth }));
}

/** Seats round the middle. A spectator's table has seats along the bottom too. */
function rings(count: number, own: Maybe): Arrangement[] {
  return allSeats(Math.floor(count / 2) + 1).flatMap((side) => {
    const bottom = own ? 0 : Math.floor(count / 2) - side;
    const seats = allSeats(count);
    const near = own ?? row(...seats.slice(0, bottom).toReversed());
    const left = column(...seats.slice(bottom, bottom + side).toReversed());
    const top = row(...seats.slice(bottom + side, count - side));
    const right = column(...seats.slice(count - side));
    return [
      ...rated(
        true,
        side > 0 ? 1 : 0.92,
        column(top, row(left, 'centre', right), near),
        row(left, column(top, 'centre', near), right),
        column(top, row(left, column('centre', near), right)),
        column(row(left, column(top, 'centre'), right), near),
      ),
      ...rated(false, 0.92, own && column(top, row(left, 'centre', own, right))),
    ];
  });
}

/** The others together, with the middle and the viewer's place in each position beside or below them. */
function blocks(others: Maybe, own: Maybe, worth: number): Arrangement[] {
  return [
    ...rated(true, worth, column(others, 'centre', own)),
    ...rated(
      false,
      worth,
      column(others, row('centre', own)),
      column(row(others, 'centre'), own),
      row(column(others, 'centre'), own),
      row(others, column('centre', own)),
      row('centre', column(others, own)),
      row(others, 'centre', own),
    ),
  ];
}

/** For a wide screen with nobody at its foot: half the seats to each side of the middle, in two rows. */
export function wings(count: number): Arrangement[] {
  const seats = allSeats(count);
  const [left, right] = [seats.slice(0, Math.ceil(count / 2)), seats.slice(Math.ceil(count / 2))];
  const wing = (half: readonly number[], { isLeft }: { isLeft: boolean }) => {
    const cut = Math[isLeft ? 'floor' : 'ceil'](half.length / 2);
    const [first, second] = [half.slice(0, cut), half.slice(cut)];
    return isLeft
      ? column(row(...second), row(...first.toReversed()))
      : column(row(...first), row(...second.toReversed()));
  };
  return rated(true, 1, row(wing(left, { isLeft: true }), 'centre', wing(right, { isLeft: false })));
}

/** Every way to arrange a table that shows `count` other seats. */
export function arrangements(count: number, { seated, paged }: Record<'seated' | 'paged', boolean>) {
  const own = seated ? 'own' : undefined;
  const seats = allSeats(count);
  const together = seats.flatMap((order) => {
    // Past four rows, only a single column is worth trying.
    if (order > 3 && order < count - 1) return [];
    const worth = order === 0 ? 0.92 : 0.85;
    if (!paged) return blocks(block(seats, order + 1), own, worth);
    // The seats of a page run left to right, then top to bottom.
    const across = Math.ceil(count / (order + 1));
    const page = column(...seats.map((down) => row(...seats.slice(down * across, (down + 1) * across))));
    return [row(page, 'pager'), column(page, 'pager')].flatMap((others) => blocks(others, own, worth));
  });
  return [...(paged ? [] : rings(count, own)), ...together];
}
