import { expect, test } from 'vitest';
import { layoutFaults } from '../../board/testing/faults.ts';
import { sampled } from '../../board/testing/sampler.ts';
import { surfaceOf } from '../../board/testing/screens.ts';
import { gridIn, layOut } from './layout.ts';

test.each([
  [2, 2],
  [4, 2],
])('a grid of %i by %i fits any screen', (columns, rows) => {
  const faults = sampled(`grid ${columns} ${rows}`, 100, (sampler) => {
    const screen = sampler.screen();
    const [surface, grid] = [surfaceOf(screen), { columns, rows, large: screen.large }];
    const { own, places, stock, discard, held } = layOut(
      surface,
      sampler.pick([2, 3, 4, 5, 6, 7, 8]),
      0,
      grid,
    );
    const cardsIn = (place) => gridIn(place, grid, surface.target).cards;
    const theirs = places.flatMap(cardsIn);
    const pieces = [
      ...[stock, discard, held, ...cardsIn(own)].map((card) => ({ ...card, tap: {} })),
      ...theirs,
    ].map((card, order) => ({ ...card, id: `card-${order}`, label: 'card', index: card, art: {} }));
    return [
      ...layoutFaults(pieces, surface, surface.target),
      ...theirs.flatMap(({ width, height }) => (Math.min(width, height) < 19 ? `${width} x ${height}` : [])),
    ].map((fault) => `${JSON.stringify(screen)}: ${fault}`);
  });
  expect(faults).toEqual([]);
});
