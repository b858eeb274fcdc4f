import { defaultOptions } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { expect, test } from 'vitest';
import { families, listings, loadUi, USUAL_PLAYERS } from './index.ts';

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

test('the home page gives the minutes that the rules estimate', async () => {
  const estimates = await Promise.all(
    families.map(async ({ listings: [{ id }] }) => {
      const game = await catalogue.load(id);
      return game.minutes(defaultOptions(game.options, USUAL_PLAYERS), USUAL_PLAYERS);
    }),
  );
  expect(families.map(({ minutes }) => minutes)).toEqual(estimates);
});

test.each(listings.map(({ id }) => id))('%s names each of its presets', async (id) => {
  const [game, ui] = await Promise.all([catalogue.load(id), loadUi(id)]);
  expect(Object.keys(game.presets ?? {}).filter((name) => !ui.words().presets?.[name])).toEqual([]);
});
