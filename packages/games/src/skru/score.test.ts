import { expect, test } from 'vitest';
import { deckFor, scoreRound } from './index.ts';

test('the lowest hand scores nothing, and the others their totals', () => {
  expect(scoreRound([['7'], ['2', '3'], ['swap', '2']])).toEqual([7, 0, 12]);
});

test('a beaten caller scores double', () => {
  expect(scoreRound([['7'], ['5'], ['10', '2']], 0)).toEqual([14, 0, 12]);
});

test('a caller who ties for lowest scores nothing', () => {
  expect(scoreRound([['5'], ['1', '4'], ['9']], 0)).toEqual([0, 0, 9]);
});

test('power cards count 10, a red screw 25, a green screw and a gap nothing', () => {
  expect(scoreRound([[], ['swap', 'replica', 'eye'], ['red', '+20', '-1'], ['green', '', '1']])).toEqual([
    0, 30, 44, 1,
  ]);
});

test('the -1 beats an empty hand, which still scores its total of 0', () => {
  expect(scoreRound([[], ['-1'], ['3']], 1)).toEqual([0, 0, 3]);
});

test('a card of another game, or a caller without a seat, is an error that says so', () => {
  expect(() => scoreRound([['KH' as never]])).toThrow('"KH" is not a Skru card');
  expect(() => scoreRound([['1'], ['2']], 2)).toThrow('not one of the 2 seats');
  expect(() => scoreRound([['1'], ['2']], '0')).toThrow('The caller, "0", is not');
});

test('up to six players use 57 cards, and seven or eight use twice as many', () => {
  expect([2, 6, 7, 8].map((seats) => deckFor(seats).length)).toEqual([57, 57, 114, 114]);
});
