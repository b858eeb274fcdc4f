import { describe, expect, test } from 'vitest';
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

describe('house rules', () => {
  const teams = true;
  const callerWinsTies = true;

  test.for([
    ['a thief who is not named steals', '4|9|thief 6', 0, {}, [16, 9, 0]],
    ['a thief steals when another is named', '4|9|thief 6', 0, { accused: 1 }, [16, 9, 0]],
    ['a thief who is named does not', '4|9|thief 6', 0, { accused: 2 }, [0, 9, 16]],
    ["a thief steals a beaten caller's doubled score, if that is lower", '4|3|thief 6', 0, {}, [16, 0, 8]],
    ["a thief leaves a caller's higher score", '9|3|thief 6', 0, {}, [18, 0, 16]],
    ["a caller's own thief is 10 points", 'thief|+20|red', 0, {}, [0, 20, 25]],
    ['without a call the thief is 10 points', '4|9|thief 6', -1, {}, [0, 9, 16]],
    ["a beaten caller's own hand counts twice for the side", '6|3|8|5', 0, { teams }, [20, 0, 20, 0]],
    [
      'the side of a right caller scores 0, though another hand is the lowest',
      '6|1|2|9',
      0,
      { teams },
      [0, 10, 0, 10],
    ],
    ['sides that tie both score 0', '6|3|2|5', 0, { teams }, [0, 0, 0, 0]],
    ['three a side', '1|2|3|4|5|6', 3, { teams }, [0, 16, 0, 16, 0, 16]],
    ['an empty hand does not save its side', '|3|red|5', -1, { teams }, [25, 0, 25, 0]],
    ["a thief exchanges the sides' scores", '1|3|2|thief', 0, { teams, accused: 1 }, [13, 0, 13, 0]],
    ["a partner's thief steals nothing", '1|+20|thief|3', 0, { teams }, [0, 23, 0, 23]],
    ['a caller may win a tie alone', '5|5|9', 0, { callerWinsTies }, [0, 5, 9]],
    ['a tie at -1 is not better lost than won', '-1|-1|9', 0, { callerWinsTies }, [0, 0, 9]],
    ["nor is a side's loss with a caller's -1", '-1|-1|1|green', 0, { teams }, [0, 0, 0, 0]],
    ['a tie without the caller is still shared', '5|5|9', 2, { callerWinsTies }, [0, 0, 18]],
    ['and so is a tie with no call', '5|5|9', -1, { callerWinsTies }, [0, 0, 9]],
    ["a caller's side may win a tie alone", '6|3|2|5', 1, { teams, callerWinsTies }, [8, 0, 8, 0]],
    ['a thief steals a tie that the caller won', '10|thief|+20', 0, { callerWinsTies }, [10, 0, 20]],
  ])('%s', ([, table, caller, rules, scores]) => {
    const hands = table.split('|').map((hand) => hand.split(' '));
    expect(scoreRound(hands, caller, rules)).toEqual(scores);
  });
});
