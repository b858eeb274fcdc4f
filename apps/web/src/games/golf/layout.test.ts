import { expect, test } from 'vitest';
import { leastPlate } from '../../board/kit.ts';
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

test.each([
  [2, 2],
  [3, 2],
  [4, 2],
  [3, 3],
])('more room never takes a card of a %i by %i grid below the size of a finger', (columns, rows) => {
  const grid = { columns, rows, large: true };
  const least = { width: columns * 46 + 10, height: rows * 46 + leastPlate(grid).height + 9 };
  const sides = Array.from({ length: 40 * 40 }, (_, each) => {
    const [width, height] = [least.width + (each % 40), least.height + Math.floor(each / 40)];
    const [card] = gridIn({ x: 0, y: 0, width, height }, grid, 44).cards;
    return Math.min(card.width, card.height);
  });
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});
