import { allSeats, clockwiseFrom, type Seat } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import { inset, zoomOf } from './geometry.ts';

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
  /** The sides run on down beside the viewer's own place. */
  readonly flanking: boolean;
}

function arrange(area: Rect, { top, side, bottom, flanking }: Ring, needs: Needs, own: Size | undefined) {
  const room = area.height - (own?.height ?? 0);
  const bands = Math.sign(top) + Math.sign(bottom);
  const reach = flanking ? area.height : room;
  const kept = Math.max(needs.centre.width, flanking && own ? own.width : 0);
  const width = Math.min(
    needs.other.width,
    area.width / Math.max(top, bottom, 1),
    side ? (area.width - kept) / 2 : Infinity,
  );
  const height = Math.min(
    needs.other.height,
    reach / (bands + side),
    bands ? (room - needs.centre.height) / bands : Infinity,
  );

  const sideTop = area.y + (top ? height : 0);
  const sideStep = (reach - bands * height) / side;
  const column = (x: number) =>
    allSeats(side).map((row) => ({ x, y: sideTop + (row + 0.5) * sideStep - height / 2, width, height }));
  const row = (count: number, y: number) => {
    const step = Math.min(area.width / count, width * 1.35);
    return allSeats(count).map((each) => ({
      x: area.x + (area.width - width) / 2 + (each - (count - 1) / 2) * step,
      y,
      width,
      height,
    }));
  };
  const margin = side ? width : 0;
  const ownMargin = flanking ? margin : 0;
  const near = own
    ? [{ x: area.x + ownMargin, y: area.y + room, width: area.width - 2 * ownMargin, height: own.height }]
    : row(bottom, area.y + area.height - height).toReversed();
  return {
    clockwise: [
      ...near,
      ...column(area.x).toReversed(),
      ...row(top, area.y),
      ...column(area.x + area.width - width),
    ],
    centre: { x: area.x + margin, y: sideTop, width: area.width - 2 * margin, height: room - bands * height },
    // The tighter dimension counts most; the other breaks ties.
    merit:
      Math.min(width / needs.other.width, height / needs.other.height) +
      (width / needs.other.width + height / needs.other.height) / 20,
  };
}

function rings(others: number, { seated }: { seated: boolean }): Ring[] {
  return [0, 1, 2, 3].flatMap((side): Ring[] => {
    const rest = others - 2 * side;
    if (rest < 0) return [];
    const bottom = seated ? 0 : Math.floor(rest / 2);
    return (seated ? [false, true] : [false]).map((flanking) => ({
      top: rest - bottom,
      side,
      bottom,
      flanking,
    }));
  });
}

/** Seats everybody clockwise round the table, the viewer at the bottom, in the ring that gives the others most room. */
export function seating(size: Size, seatCount: number, viewer: Seat | undefined, needs: Needs): Seating {
  const area = inset({ x: 0, y: 0, ...size }, Math.round(6 + 32 * (zoomOf(size) - 1)));
  const own = viewer === undefined ? undefined : needs.own;
  const { clockwise, centre } = rings(seatCount - (own ? 1 : 0), { seated: own !== undefined })
    .map((ring) => arrange(area, ring, needs, own))
    .reduce((best, each) => (each.merit > best.merit + 0.001 ? each : best));
  const order = clockwiseFrom(viewer ?? 0, seatCount);
  return { places: allSeats(seatCount).map((seat) => clockwise[order.indexOf(seat)] ?? centre), centre };
}
