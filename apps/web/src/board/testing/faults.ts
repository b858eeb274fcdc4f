import { HIDDEN, type Kinds } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import { BACKDROP } from '../compose.ts';
import type { Spot, Table } from '../front.ts';
import { overlaps, TARGET } from '../geometry.ts';

const ROUNDING = 0.6;

function plain({ x, y, width, height }: Rect): Rect {
  return { x, y, width, height };
}

function isInside({ x, y, width, height }: Rect, size: Size): boolean {
  return (
    width > 0 &&
    height > 0 &&
    Math.min(x, y) >= -ROUNDING &&
    x + width <= size.width + ROUNDING &&
    y + height <= size.height + ROUNDING
  );
}

function isTarget<K extends Kinds>({ tap, drops = {} }: Spot<K>): boolean {
  return tap !== undefined || Object.keys(drops).length > 0;
}

/** The parts of a rectangle to each side of another that lies on it. */
function beside(rect: Rect, cover: Rect): Rect[] {
  if (!overlaps(rect, cover)) return [rect];
  const [right, bottom] = [cover.x + cover.width, cover.y + cover.height];
  return [
    { ...rect, width: cover.x - rect.x },
    { ...rect, height: cover.y - rect.y },
    { ...rect, x: right, width: rect.x + rect.width - right },
    { ...rect, y: bottom, height: rect.y + rect.height - bottom },
  ];
}

function fitsFinger({ width, height }: Rect): boolean {
  return Math.min(width, height) >= TARGET - ROUNDING;
}

/** What is off the screen, hidden, unnamed or too small to tap. Under a close-up, only the close-up is judged. */
export function layoutFaults<K extends Kinds>(all: readonly Spot<K>[], size: Size): string[] {
  const spots = all.slice(all.findIndex(({ id }) => id === BACKDROP) + 1);
  const ids = all.map(({ id }) => id);
  // Spots come in many shapes, and comparing every pair is far quicker with one.
  const layers = spots.map((spot) => ({
    id: spot.id,
    body: plain(spot),
    hit: plain(spot.hit ?? spot),
    hides: Boolean(spot.art ?? spot.content) && !spot.sheer,
    target: isTarget(spot),
  }));
  return spots.flatMap((spot, order) => {
    const { id } = spot;
    const [index, hit] = [spot.index && plain(spot.index), plain(spot.hit ?? spot)];
    const above = layers.slice(order + 1);
    const faults: string[] = [];
    if (ids.indexOf(id) !== ids.lastIndexOf(id)) faults.push('shares its id');
    if (!spot.angle && !(isInside(spot, size) && isInside(hit, size))) faults.push('leaves the screen');
    const hider = index && above.find((other) => other.hides && overlaps(index, other.body));
    if (hider) faults.push(`has its index hidden by ${hider.id}`);
    if (isTarget(spot)) {
      const free = above
        .filter((other) => other.target && overlaps(hit, other.hit))
        .reduce<Rect[]>(
          (parts, other) => parts.flatMap((part) => beside(part, other.hit)).filter(fitsFinger),
          [hit],
        );
      if (!free.some(fitsFinger))
        faults.push(`leaves less than ${TARGET} px to tap (it is ${hit.width} x ${hit.height})`);
      if (!spot.label) faults.push('has no name');
    }
    return faults.map((fault) => `${id} ${fault}`);
  });
}

/** Cards that a scene shows or names although the view does not hold them. */
export function leaks<K extends Kinds>(
  spots: readonly Spot<K>[],
  { view }: Table<K>,
  names: Readonly<Record<string, string>>,
): string[] {
  const seen = JSON.stringify(view);
  const isSeen = (face: string) => face === HIDDEN || seen.includes(JSON.stringify(face));
  const secrets = Object.entries(names).filter(([face]) => !isSeen(face));
  return spots.flatMap(({ id, face, label = '' }) => [
    ...(face && !isSeen(face) ? [`${id} shows ${face}`] : []),
    ...(face
      ? secrets.flatMap(([secret, name]) => (label.includes(name) ? [`${id} names ${secret}`] : []))
      : []),
  ]);
}
