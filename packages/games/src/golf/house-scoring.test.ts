import { allSeats, RANKS, type Card } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { golf4, golf6, golf8, golfSudden } from './game.ts';
import { itemise, scoreGrid } from './score.ts';
import { arranged, dealt, rowsOf } from './testing/arrange.ts';
import { cardValue, RANK_VALUES } from './values.ts';

describe('card values', () => {
  test.each(Object.entries(RANK_VALUES))(
    'a %s scores what its own option says, from -25 to 25',
    (rank, { option }) => {
      const cards = [...RANKS.map((each) => `${each}D`), 'JK'] as Card[];
      for (const value of [-25, 17, 25]) {
        const { rules } = dealt(golf6, 2, { [option]: value }).state;
        const changed = cards.filter((card) => cardValue(card, rules) !== cardValue(card));
        expect(changed).toEqual([rank === 'JK' ? rank : `${rank}D`]);
        expect(cardValue(changed[0], rules)).toBe(value);
      }
      for (const value of [-26, 26, 1.5, '3'])
        expect(() => dealt(golf6, 2, { [option]: value })).toThrow(/bad-option/);
    },
  );

  test('one-eyed jacks score nothing, and still match other jacks', () => {
    const options = { oneEyedJacks: true };
    expect(['JH', 'JS', 'JD', 'JC'].map((card) => cardValue(card, options))).toEqual([0, 0, 10, 10]);
    expect(scoreGrid(rowsOf('JH JS 5 / JD 9 K'), options)).toBe(14);
  });
});

describe('a grid', () => {
  test.each([
    ['7 3 K / 7 9 K', { lines: 'none' }, 26],
    ['5 5 5 / 5 9 2 / 5 K A', { lines: 'rows' }, 12],
    ['5 5 5 / 5 9 2 / 5 K A', { lines: 'columns' }, 22],
    ['8 8 / 4 3', { lines: 'rows' }, 7],
    ['8 8 / 8 3', { lines: 'rows' }, 3],
    ['8 4 / 3 8', { lines: 'rows' }, 23],
    ['4 K A / 2 4 K / K 3 4', { lines: 'rows' }, 18],
    ['4 K A / 2 4 K / K 3 4', { lines: 'all' }, 6],
    ['A K 6 / 2 6 K / 6 3 4', { lines: 'all' }, 10],
    ['6 A 6 / 9 6 2 / 6 3 6', { lines: 'all' }, 15],
    ['8 8 / 8 3', { lines: 'anyPair' }, 11],
    ['8 3 / 3 8', { lines: 'anyPair' }, 0],
    ['8 8 / 8 8', { lines: 'anyPair' }, 0],
    ['JH JD / 3 JC', { lines: 'anyPair', oneEyedJacks: true }, 3],
    ['JH JS / 3 JC', { lines: 'anyPair', oneEyedJacks: true }, 3],
    ['JK 7 5 / JK 7 K', { matchedNegatives: 'cancel' }, 5],
    ['JK 7 5 / JK 7 K', { matchedNegatives: 'keep' }, 1],
    ['2 2 / 2 9', { lines: 'anyPair', twoValue: -2, matchedNegatives: 'keep' }, 3],
    ['2 2 / 2 9', { lines: 'anyPair', twoValue: -2 }, 7],
    ['7 3 7 K / 7 9 7 K', { blockBonus: -10 }, 2],
    ['7 3 7 K / 7 9 7 K', { blockBonus: -20 }, -8],
    ['7 3 7 K / 7 9 7 K', { blockBonus: 0 }, 12],
    ['7 7 7 K / 7 7 7 A', { blockBonus: -10 }, -9],
    ['7 7 7 7 / 7 7 7 7', { blockBonus: -10 }, -20],
    ['7 9 9 7 / 7 9 9 7', { blockBonus: -10 }, -20],
    ['7 7 K / 7 ? K', { blockBonus: -10 }, 7],
    ['JK JK A / JK JK K', { blockBonus: -10, matchedNegatives: 'keep' }, -17],
    ['5 5 5 / 5 5 5 / A K 2', { lines: 'rows', blockBonus: -10 }, 3],
    ['7 7 / 7 7', { lines: 'none', blockBonus: -10 }, 28],
  ])('%s with %j is %i', (grid, options, score) => {
    expect(scoreGrid(rowsOf(grid), options)).toBe(score);
  });

  test('is itemised by card, line and block', () => {
    expect(itemise(rowsOf('7 3 7 K / 7 9 7 K').flat(), dealt(golf8, 2).state.rules)).toEqual({
      points: [0, 3, 0, 0, 0, 9, 0, 0],
      matches: [0, 2, 3].map((slot) => ({ kind: 'column', slots: [slot, slot + 4] })),
      blocks: [[0, 4, 2, 6]],
      total: 2,
    });
  });

  test.each([
    { lines: 'diagonals' },
    { matchedNegatives: true },
    { oneEyedJacks: 'yes' },
    { blockBonus: '-10' },
    { kingValue: 0.5 },
  ])('is not scored with %j', (options) => {
    expect(() => scoreGrid(rowsOf('7 3 / 7 9'), options)).toThrow(Object.keys(options)[0]);
  });
});

describe('going out first', () => {
  /** Seat 0 goes out with a 7 in its last slot. */
  const scores = (grids, options) =>
    arranged(golfSudden, { grids, stock: '7C', options })
      .play('draw, swap 5')
      .state.players.flatMap((player) => player.scores);
  const eight = 'KS 5H 7D / KC 3S (9D)';
  const [five, alsoEight, twenty] = ['KH 5D', '3H 5D', '10H JD'].map((two) => `${two} 6S / (KD) (KH) (6D)`);

  test.each([
    [{ outPenalty: 'plus10' }, [twenty, five], [18, 20, 5]],
    [{ outPenalty: 'double' }, [twenty, five], [16, 20, 5]],
    [{ outPenalty: 'double' }, [alsoEight], [8, 8]],
    [{ outPenalty: 'plus10' }, [twenty], [8, 20]],
    [{ outBonus: -5 }, [twenty], [3, 20]],
    [{ outBonus: -10 }, [alsoEight], [-2, 8]],
    [{ outBonus: -10 }, [five], [8, 5]],
    [{ outBonus: -10, outPenalty: 'plus10' }, [five], [18, 5]],
    [{ outPenalty: 'double', threeValue: -8, sixValue: -9, matchedNegatives: 'keep' }, [five], [-3, -13]],
  ])('with %j against %j scores %j', (options, rivals, expected) => {
    expect(scores([eight, ...rivals], options)).toEqual(expected);
  });

  test('is judged by grids that include their block bonus', () => {
    const block = '9H 9S QD / (9D) (9C) (3D)';
    expect(scores([eight, block], { outPenalty: 'plus10', blockBonus: -10 })).toEqual([18, 3]);
  });

  test('costs and earns nothing when the lap limit ends the hole', () => {
    const options = { outPenalty: 'double', outBonus: -10 };
    const hole = arranged(golf6, { grids: [eight, five], options, also: { turnsTaken: 119 } });
    expect(hole.play('draw, discard').events.at(-1)).toEqual({ type: 'scored', scores: [24, 5] });
  });

  test('counts for whoever knocks', () => {
    const grids = ['(KS) (5H) / (2C) (3S)', '(KH) (AH) / (2D) (3D)'];
    const hole = arranged(golf4, { grids, options: { outPenalty: 'double' } });
    expect(hole.play('knock, draw, discard').events.at(-1)).toEqual({ type: 'scored', scores: [20, 6] });
  });
});

describe('playing to a total', () => {
  /** The hole scores 8 and 21. */
  const after = (options, hole, before) => {
    const layout = { grids: ['KS 5H 7D / KC 3S (9D)', 'AS 2H (3D) / (4C) (5S) (6D)'], stock: '7C', options };
    const { players } = arranged(golfSudden, layout).state;
    const also = { hole, players: allSeats(2).map((seat) => ({ ...players[seat], scores: [before[seat]] })) };
    return arranged(golfSudden, { ...layout, also }).play('draw, swap 5');
  };

  test('ends with the hole in which a total reaches it, and the lowest wins', () => {
    expect(after({ playTo: 50 }, 2, [0, 28]).result).toBeUndefined();
    expect(after({ playTo: 50 }, 2, [0, 29]).result).toEqual({ scores: [8, 50], winners: [0] });
  });

  test('takes no notice of `holes`, but stops after 36', () => {
    expect(after({ playTo: 500, holes: 2 }, 35, [0, 0]).result).toBeUndefined();
    expect(after({ playTo: 500, holes: 2 }, 36, [0, 0]).result?.winners).toEqual([0]);
  });

  test('can still be cut short by the host', () => {
    const { state } = after({ playTo: 500 }, 2, [0, 0]);
    expect(golfSudden.turn(golfSudden.lastRound(state)).kind).toBe('over');
  });

  test('takes 0, or any total from 25 to 500', () => {
    for (const playTo of [0, 25, 137, 500])
      expect(dealt(golf6, 2, { playTo }).state.rules.playTo).toBe(playTo);
    for (const playTo of [-1, 1, 24, 501, 50.5])
      expect(() => dealt(golf6, 2, { playTo })).toThrow(/bad-option/);
  });
});
