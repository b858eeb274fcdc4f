import { expect, test } from 'vitest';
import { findGame, golf } from './library.ts';

test('the first release’s functions can be handed to `map`, which also passes an index', () => {
  const grid = ['7S', 'KS', 'AS', '7H', '3S', '4S'];
  const rows = [grid.slice(0, 3), grid.slice(3)];
  const columns = [
    ['7S', '7H'],
    ['KS', '3S'],
    ['AS', '4S'],
  ];
  expect(['golf6', 'skru', 'thwart'].map(findGame).map((game) => game?.id)).toEqual([
    'golf6',
    'skru',
    'thwart',
  ]);
  expect([grid, grid].map(golf.columnsOf)).toEqual([columns, columns]);
  expect([rows, rows].map(golf.scoreGrid)).toEqual([8, 8]);
  expect([grid, grid].map(golf.visibleScore)).toEqual([8, 8]);
  expect(columns.map(golf.columnScore)).toEqual([0, 3, 5]);
});
