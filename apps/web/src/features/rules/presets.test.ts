import { defaultOptions } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { expect, test } from 'vitest';
import { lengthsOf, namedPreset, optionsToSave, savedPreset } from './presets.ts';

function tableOf(id, chosen) {
  const game = findGame(id);
  return { game, chosen, seatCount: 4, options: { ...defaultOptions(game.options, 4), ...chosen } };
}

test('a preset replaces the other rules, but keeps the length and a typed deck', () => {
  const table = tableOf('thwart', { hands: 2, contracts: 'set3', endWhenAllDown: true });
  expect(namedPreset(table, { freeCards: 0 })).toEqual({
    chosen: { hands: 2, contracts: 'set3', freeCards: 0 },
    current: false,
  });
});

test('an option with no effect does not make the rules unusual', () => {
  expect(namedPreset(tableOf('golf6', { flipWhen: 'ownTurn', matchedNegatives: 'cancel' })).current).toBe(
    true,
  );
  expect(savedPreset(tableOf('golf6', { jokers: false, jokerValue: -5 }), { jokers: false }).current).toBe(
    true,
  );
});

test('Short and Full keep the other rules, and are not offered for a match to a total', () => {
  expect(lengthsOf(tableOf('golf6', { holes: 3, kingValue: 5 }))).toMatchObject([
    { name: 'short', chosen: { holes: 3, kingValue: 5 }, current: true },
    { name: 'full', chosen: { kingValue: 5 }, current: false },
  ]);
  expect(lengthsOf(tableOf('golf6', { playTo: 100 }))).toEqual([]);
});

test('a chosen seat stays with its table', () => {
  const { game } = tableOf('routines', {});
  const [seat] = Object.entries(game.options).find(([, { control }]) => control.kind === 'seat');
  const table = tableOf('routines', { [seat]: 2, games: 2 });
  expect(optionsToSave(table)).toEqual({ games: 2 });
  expect(savedPreset(table, { games: 4 }).chosen).toEqual({ [seat]: 2, games: 4 });
});
