import { allSeats, clockwiseFrom, type Seat } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import { inset, TARGET, zoomOf } from './geometry.ts';

export interface Needs {
  /** The viewer's own place, at the bottom. A spectator has none, and every seat is then alike. */
  readonly own: Size;
  /** The least that the middle of the table can do with. */
  readonly centre: Size;
  /** The most that another seat could use. Its proportions decide the arrangement. */
  readonly other: Size;
}

export interface Seating {
  /** By seat. */
  readonly places: readonly Rect[];
  readonly centre: Rect;
}

interface Ring {
  readonly top: number;
  /** On each side. */
  readonly side: number;
  readonly bottom: number;
  /**
   * Where the side seats go: `between` the rows, on down and `flanking` the viewer's own place, the whole way
   * `outside` the rows, or side by side `above` the middle.
   */
  readonly sides: 'between' | 'flanking' | 'outside' | 'above';
}

/** The size of another's seat in a ring, and the stretch of the table's height that the side seats share. */
function measure(area: Rect, { top, side, bottom, sides }: Ring, needs: Needs, own: Size | undefined) {
  const room = area.height - (own?.height ?? 0);
  const bands = Math.sign(top) + Math.sign(bottom);
  const outside = sides === 'outside';
  const flanking = sides === 'flanking' || (outside && own !== undefined && own.width < area.width / 2);
  const reach = sides === 'above' ? room - needs.centre.height : flanking ? area.height : room;
  const kept = sides === 'above' ? 0 : Math.max(needs.centre.width, flanking && own ? own.width : 0);
  const width = Math.min(
    needs.other.width,
    area.width / (Math.max(top, bottom, 1) + (outside ? 2 : 0)),
    side ? (area.width - kept) / 2 : Infinity,
  );
  const height = Math.min(
    needs.other.height,
    reach / (outside ? side : bands + side),
    bands ? (room - needs.centre.height) / bands : Infinity,
  );
  const length = sides === 'above' ? side * height : outside ? reach : reach - bands * height;
  return { width, height, room, flanking, length, from: area.y + (top && !outside ? height : 0) };
}

function arrange(area: Rect, ring: Ring, needs: Needs, own: Size | undefined) {
  const { top, side, bottom, sides } = ring;
  const { width, height, room, flanking, length, from } = measure(area, ring, needs, own);
  const margin = side && sides !== 'above' ? width : 0;
  // Side seats have no middle to leave room for, so they may be taller.
  const tall = Math.max(height, Math.min(needs.other.height, length / side, height * 1.4));
  const column = (x: number) =>
    allSeats(side).map((row) => ({
      x,
      y: from + ((row + 0.5) * length) / side - tall / 2,
      width,
      height: tall,
    }));
  const row = (count: number, y: number) => {
    const step = Math.min((area.width - (sides === 'outside' ? 2 * width : 0)) / count, width * 1.35);
    return allSeats(count).map((each) => ({
      x: area.x + (area.width - width) / 2 + (each - (count - 1) / 2) * step,
      y,
      width,
      height,
    }));
  };
  const ownMargin = flanking ? margin : 0;
  const near = own
    ? [{ x: area.x + ownMargin, y: area.y + room, width: area.width - 2 * ownMargin, height: own.height }]
    : row(bottom, area.y + area.height - height).toReversed();
  const above = Math.sign(top) * height + (sides === 'above' ? length : 0);
  return {
    ring,
    clockwise: [
      ...near,
      ...column(area.x).toReversed(),
      ...row(top, area.y),
      ...column(area.x + area.width - width),
    ],
    centre: {
      x: area.x + margin,
      y: area.y + above,
      width: area.width - 2 * margin,
      height: room - above - Math.sign(bottom) * height,
    },
    // The tighter dimension counts most, and the other breaks ties. A seat too small to tap is a last resort.
    merit:
      Math.min(width / needs.other.width, height / needs.other.height) +
      (width / needs.other.width + height / needs.other.height) / 20 -
      (Math.min(width, height) < TARGET + 4 ? 1 : 0),
  };
}

function rings(others: number, { seated, upright }: { seated: boolean; upright: boolean }): Ring[] {
  const ways: Ring['sides'][] = upright ? ['between'] : ['outside', 'between'];
  if (seated) ways.push('flanking');
  return [0, 1, 2, 3].flatMap((side): Ring[] => {
    const rest = others - 2 * side;
    if (rest < 0) return [];
    const bottom = seated ? 0 : Math.floor(rest / 2);
    const tiered = seated && upright && rest <= 2 ? (['above'] as const) : [];
    return (side ? [...ways, ...tiered] : (['between'] as const)).map((sides) => ({
      top: rest - bottom,
      side,
      bottom,
      sides,
    }));
  });
}

/** Seats everybody clockwise round the table, the viewer at the bottom, in the ring that gives the others most room. */
export function seating(size: Size, seatCount: number, viewer: Seat | undefined, needs: Needs): Seating {
  const spare = zoomOf(size) - 1;
  const across = size.width > size.height ? 64 : 38;
  const area = inset({ x: 0, y: 0, ...size }, Math.round(6 + across * spare), Math.round(6 + 38 * spare));
  const own = viewer === undefined ? undefined : needs.own;
  const upright = size.height > size.width;
  // On a large table people sit round the sides, even if a row would give each a little more room.
  const rounded = !upright && spare > 0.25;
  const worth = ({ ring, merit }: ReturnType<typeof arrange>) => merit * (rounded && ring.side > 0 ? 1.2 : 1);
  const { clockwise, centre } = rings(seatCount - (own ? 1 : 0), { seated: own !== undefined, upright })
    .map((ring) => arrange(area, ring, needs, own))
    .reduce((best, each) => (worth(each) > worth(best) + 0.001 ? each : best));
  const order = clockwiseFrom(viewer ?? 0, seatCount);
  return { places: allSeats(seatCount).map((seat) => clockwise[order.indexOf(seat)] ?? centre), centre };
}
