import { expect, test } from 'vitest';
import { listings } from './index.ts';

function channelsOf(colour) {
  return colour.match(/\w\w/g).map((pair) => parseInt(pair, 16));
}

test('no two games have nearly the same accent', () => {
  const alike = listings.flatMap((one, place) =>
    listings.slice(0, place).flatMap((other) => {
      const [first, second] = [channelsOf(one.accent), channelsOf(other.accent)];
      const apart = Math.hypot(...first.map((channel, index) => channel - second[index]));
      return apart < 60 ? [`${one.id} and ${other.id}`] : [];
    }),
  );
  expect(alike).toEqual([]);
});
