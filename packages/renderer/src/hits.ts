import type { Piece, Point, Rect } from './scene.ts';

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function hitOf(piece: Piece): Rect {
  return piece.hit ?? piece;
}

function holds({ x, y, width, height }: Rect, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** The topmost piece that answers a finger at this point. */
export function pieceAt(pieces: readonly Piece[], point: Point): Piece | undefined {
  return pieces.findLast((piece) => (piece.tappable || piece.targets?.length) && holds(hitOf(piece), point));
}

export function targetAt(pieces: readonly Piece[], dragged: Piece, point: Point): Piece | undefined {
  return pieces.findLast((piece) => dragged.targets?.includes(piece.id) && holds(hitOf(piece), point));
}

/** The nearest piece in a direction, preferring those in line. */
export function neighbour(pieces: readonly Piece[], from: Piece, direction: Point): Piece | undefined {
  const start = middleOf(hitOf(from));
  const ahead = pieces.flatMap((piece) => {
    const { x, y } = middleOf(hitOf(piece));
    const along = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const across = Math.abs((x - start.x) * direction.y + (y - start.y) * direction.x);
    return along > 1 ? [{ piece, cost: along + 3 * across }] : [];
  });
  return ahead.toSorted((a, b) => a.cost - b.cost)[0]?.piece;
}
