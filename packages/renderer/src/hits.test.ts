import { expect, test } from 'vitest';
import { neighbour, pieceAt, targetAt } from './hits.ts';
import type { Piece } from './scene.ts';

const piece = (id: string, x: number, y: number, rest: Partial<Piece> = {}): Piece => ({
  id,
  x,
  y,
  width: 50,
  height: 70,
  ...rest,
});

test('a tap goes to the topmost piece that answers, through any decoration', () => {
  const pieces = [
    piece('under', 0, 0, { tappable: true }),
    piece('over', 20, 0, { tappable: true }),
    piece('arrow', 0, 0),
  ];
  expect(pieceAt(pieces, { x: 30, y: 10 })?.id).toBe('over');
  expect(pieceAt(pieces, { x: 10, y: 10 })?.id).toBe('under');
});

test('a card can be dropped only on its own targets', () => {
  const dragged = piece('card', 0, 0, { targets: ['pile'] });
  const pieces = [piece('pile', 100, 0), piece('other', 200, 0), dragged];
  expect(targetAt(pieces, dragged, { x: 110, y: 10 })?.id).toBe('pile');
  expect(targetAt(pieces, dragged, { x: 210, y: 10 })).toBeUndefined();
});

test('an arrow key prefers the piece in line to a nearer one aside, and stops at the edge', () => {
  const from = piece('from', 0, 0);
  const pieces = [from, piece('aside', 30, 60), piece('in line', 120, 0)];
  expect(neighbour(pieces, from, { x: 1, y: 0 })?.id).toBe('in line');
  expect(neighbour(pieces, from, { x: -1, y: 0 })).toBeUndefined();
});
