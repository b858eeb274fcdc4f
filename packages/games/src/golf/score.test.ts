import { describe, expect, test } from 'vitest';
import { scoreGrid } from './score.ts';
import { rowsOf } from './testing/arrange.ts';
import { cardValue } from './values.ts';

describe('a card', () => {
  test('counts -2 for a joker, 0 for a king, 1 for an ace, its number up to ten, and 10 for a jack or queen', () => {
    const cards = rowsOf('JK K A 2 3 4 5 6 7 8 9 10 J Q').flat();
    expect(cards.map((card) => cardValue(card))).toEqual([-2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10]);
  });

  test('counts as the host chose, if it is a two or a joker', () => {
    expect(scoreGrid(rowsOf('2 JK K / K K A'), { twoValue: -2 })).toBe(-3);
    expect(scoreGrid(rowsOf('2 JK K / K K A'), { jokerValue: -5 })).toBe(-2);
  });
});

describe('a grid', () => {
  test.each([
    ['is the sum of its cards', 'K 5 7 / K 3 9', 24],
    ['scores nothing for a column of one rank', '7 K JK / 7 A Q', 9],
    ['scores nothing for a column of jokers', 'JK J 2 / JK Q 2', 20],
    ['tells tens, jacks and queens apart', '10 J Q / J Q 10', 60],
    ['has no wild jokers', 'JK K K / 9 K K', 7],
    ['earns nothing for a row of one rank', '8 8 8 / A A A', 27],
    ['may score below nothing', 'JK JK K / K K K', -4],
    ['of nine needs all three of a column alike', '5 5 K / 5 5 A / 5 9 JK', 18],
    ['of nine earns nothing for a diagonal', '4 K K / K 4 K / K K 4', 12],
    ['counts nothing for a card that is still face down', '? 5 ? / ? ? 9', 14],
  ])('%s: %s is %i', (_, grid, score) => {
    expect(scoreGrid(rowsOf(grid))).toBe(score);
  });

  test('scores nothing for matched twos, even where a two is -2', () => {
    expect(scoreGrid(rowsOf('2 K K / 2 K K'), { twoValue: -2 })).toBe(0);
  });

  test('is refused if its rows are ragged or it holds something that is not a card', () => {
    expect(() => scoreGrid(rowsOf('K 5 7 / K 3'))).toThrow(/one length/);
    expect(() => scoreGrid(rowsOf('K 5 7 / K 3 11'))).toThrow(/"11H" is not a card/);
    expect(() => scoreGrid(rowsOf('K 5 7 / K 3 9').flat())).toThrow(/list of rows/);
    expect(() => scoreGrid(rowsOf('2 5 7 / K 3 9'), { twoValue: '-2' })).toThrow(/whole numbers/);
  });
});
