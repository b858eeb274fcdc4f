import { HIDDEN, type GameTypes } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import { BACKDROP } from '../compose.ts';
import type { GameUi, InteractivePiece, BoardContext } from '../gameUi.ts';
import { inset, overlaps, zoomOf, type Surface } from '../layout/geometry.ts';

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

function isTarget<K extends GameTypes>({ tap, drops = {} }: InteractivePiece<K>): boolean {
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

/** What is off the screen, hidden, unnamed or too small to tap. Under a close-up, only the close-up is judged. */
export function layoutFaults<K extends GameTypes>(
  all: readonly InteractivePiece<K>[],
  size: Size,
  target: number,
): string[] {
  const fitsFinger = ({ width, height }: Rect) => Math.min(width, height) >= target - ROUNDING;
  const pieces = all.slice(all.findIndex(({ id }) => id === BACKDROP) + 1);
  const ids = all.map(({ id }) => id);
  // Copies of one object shape make comparing every pair far quicker.
  const layers = pieces.map((piece) => ({
    id: piece.id,
    body: plain(piece),
    hit: plain(piece.hit ?? piece),
    hides: Boolean(piece.art ?? piece.content) && !piece.sheer,
    target: isTarget(piece),
  }));
  return pieces.flatMap((piece, order) => {
    const { id } = piece;
    const [index, hit] = [piece.index && plain(piece.index), plain(piece.hit ?? piece)];
    const above = layers.slice(order + 1);
    const faults: string[] = [];
    if (ids.indexOf(id) !== ids.lastIndexOf(id)) faults.push('shares its id');
    if (!piece.angle && !(isInside(piece, size) && isInside(hit, size))) faults.push('leaves the screen');
    const hider = index && above.find((other) => other.hides && overlaps(index, other.body));
    if (hider) faults.push(`has its index hidden by ${hider.id}`);
    if (isTarget(piece)) {
      const free = above
        .filter((other) => other.target && overlaps(hit, other.hit))
        .reduce<Rect[]>(
          (parts, other) => parts.flatMap((part) => beside(part, other.hit)).filter(fitsFinger),
          [hit],
        );
      if (!free.some(fitsFinger))
        faults.push(`leaves less than ${target} px to tap (it is ${hit.width} x ${hit.height})`);
      if (!piece.label) faults.push('has no name');
    }
    return faults.map((fault) => `${id} ${fault}`);
  });
}

function seatsIn<K extends GameTypes>(pieces: readonly InteractivePiece<K>[]): InteractivePiece<K>[] {
  return pieces.filter(({ id, art }) => art && /^(seat-\d+|contract)$/.test(id));
}

/** Seats that lie on each other, a seat to move that is out of view, and any that no turn of the page shows. */
export function pagingFaults<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  table: BoardContext<K, Local>,
  surface: Surface,
  first: readonly InteractivePiece<K, Local>[],
): string[] {
  let pieces = first;
  const isShown = (seat: number) =>
    seat === table.seat || seatsIn(pieces).some(({ id }) => id === `seat-${seat}`);
  if (seatsIn(pieces).length === 0) return [];
  const parts = [
    ...seatsIn(pieces),
    ...pieces.filter(({ id }) => /^(pager|stock|pile|cell-\d|caption-\d)$/.test(id)),
  ];
  const faults = parts.flatMap((part, order) =>
    parts.slice(0, order).flatMap((other) => (overlaps(part, other) ? `${part.id} lies on ${other.id}` : [])),
  );
  if (table.waiting.length > 0 && table.turnedTo === undefined && !table.waiting.some(isShown))
    faults.push('the seat to move is out of view');
  let unseen = [...table.occupants.keys()].filter((seat) => !isShown(seat));
  for (let turn = 0; turn < table.occupants.length && unseen.length > 0; turn += 1) {
    const turnedTo = pieces.find(({ id }) => id === 'pager')?.tap?.turnTo;
    pieces = ui.scene({ ...table, turnedTo }, surface);
    unseen = unseen.filter((seat) => !isShown(seat));
  }
  return [...faults, ...unseen.map((seat) => `seat ${seat} is out of reach`)];
}

/** Miniatures beside empty felt: a seat with cards under 24 px wide, where bare cloth would hold it half as large again. */
export function wastedRoom<K extends GameTypes>(
  pieces: readonly InteractivePiece<K>[],
  size: Size,
): string[] {
  const taken = pieces.filter(({ id, art, sheer }) => art && !sheer && id !== 'cloth').map(plain);
  const seat = seatsIn(pieces).find((each) =>
    pieces.some((card) => card.art && card.face && card.width < 24 && overlaps(card, each)),
  );
  if (!seat) return [];
  const felt = inset({ x: 0, y: 0, ...size }, 4 + 38 * (zoomOf(size) - 1));
  const [width, height] = [seat.width * 1.5, seat.height * 1.5];
  const lefts = new Set([felt.x, ...taken.map((rect) => rect.x + rect.width)]);
  const tops = new Set([felt.y, ...taken.map((rect) => rect.y + rect.height)]);
  for (const x of lefts) {
    for (const y of tops) {
      const inside = x + width <= felt.x + felt.width && y + height <= felt.y + felt.height;
      if (inside && !taken.some((rect) => overlaps(rect, { x, y, width, height })))
        return [`${seat.id} (${seat.width} x ${seat.height}) has miniatures beside empty felt at ${x}, ${y}`];
    }
  }
  return [];
}

/** Cards that a scene shows or names although the view does not hold them. */
export function leaks<K extends GameTypes>(
  pieces: readonly InteractivePiece<K>[],
  { view }: BoardContext<K>,
  names: Readonly<Record<string, string>>,
): string[] {
  const seen = JSON.stringify(view);
  const isSeen = (face: string) => face === HIDDEN || seen.includes(JSON.stringify(face));
  const secrets = Object.entries(names).filter(([face]) => !isSeen(face));
  return pieces.flatMap(({ id, face, label = '' }) => [
    ...(face && !isSeen(face) ? [`${id} shows ${face}`] : []),
    ...(face
      ? secrets.flatMap(([secret, name]) => (label.includes(name) ? [`${id} names ${secret}`] : []))
      : []),
  ]);
}
