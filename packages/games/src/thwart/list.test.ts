import { readOptions, repeat, type Refusal } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { CONTRACTS } from './deck.ts';
import { thwart } from './game.ts';
import { readContractList } from './list.ts';

function faultOf(contracts: unknown): unknown {
  try {
    return readOptions(thwart.options, { contracts }, 2);
  } catch (error) {
    return (error as Refusal).detail;
  }
}

describe("a host's own contract list", () => {
  test('may be the standard one, which is already in its stored spelling', () => {
    expect(readContractList(CONTRACTS.join('\n'))).toEqual(CONTRACTS);
    expect(new Set(CONTRACTS).size).toBe(50);
  });

  test.each([
    ['any letter case', 'SET3:k + Run5:MIXED\nCard:8h'],
    ['any spacing', '  set 3 : K+run5:mixed\t\n\n\u00A0\ncard: 8 H \n'],
    ['a byte order mark and Windows line ends', '\uFEFFset3:K + run5:mixed\r\ncard:8H\r\n'],
    ['old Mac line ends', 'set3:K + run5:mixed\rcard:8H'],
    ['Arabic digits, direction marks and suit signs', '\u200Fset٣:K + run۵:mixed\ncard:8♥️'],
    ['comments', '# from the box\nset3:K + run5:mixed\ncard:8H'],
  ])('is read with %s', (_, text) => {
    expect(faultOf(text)).toEqual({ contracts: 'set3:K + run5:mixed\ncard:8H' });
  });

  test('stands for the standard deck when it is blank', () => {
    expect(faultOf(' \r\n')).toEqual({ contracts: '' });
  });

  test.each([
    ['set3 run4', 'unknown-group'],
    ['set3 +', 'empty-group'],
    ['set3:H', 'unknown-rank'],
    ['suit5:mixed', 'unknown-suit'],
    ['card:1H', 'unknown-card'],
    ['set3:2', 'wild-named'],
    ['card:2H', 'wild-named'],
    ['card:JK', 'wild-named'],
    ['set1', 'group-too-small'],
    ['run2', 'group-too-small'],
    ['run14', 'run-too-long'],
    ['set8 + run7', 'too-many-cards'],
    [repeat('card:8H', 4).join('+'), 'too-many-copies'],
    [`${'card:KS+card:KH+card:KD+card:KC+'.repeat(3)}set2:K`, 'too-many-copies'],
    ['Free', 'free-listed'],
  ])('refuses "%s" by line and cause', (line, cause) => {
    expect(faultOf(`set3\r\n\r\n${line}\r\nrun4`)).toEqual({ option: 'contracts', cause, line: 3 });
  });

  test('holds a contract for everybody, at most 100 of them, in at most 300 lines and 10,000 characters', () => {
    expect(faultOf('Our deck')).toMatchObject({ cause: 'too-few', line: 1 });
    expect(faultOf('set3')).toMatchObject({ cause: 'too-few', line: 1 });
    expect(faultOf('set3\n\n'.repeat(100))).toHaveProperty('contracts');
    expect(faultOf('set3\n'.repeat(101))).toMatchObject({ cause: 'too-many-lines', line: 101 });
    expect(faultOf(`set3\nset4\n${' '.repeat(10_000)}`)).toMatchObject({ cause: 'too-long', line: 3 });
    expect(faultOf('# a note\n'.repeat(301))).toMatchObject({ cause: 'too-many-lines', line: 301 });
    expect(faultOf(`set3\n${'a pair, '.repeat(60)}`)).toMatchObject({ cause: 'line-too-long', line: 2 });
    expect(faultOf(7)).toMatchObject({ cause: 'not-text' });
  });

  test('may be longer in words than it may be in the notation', () => {
    const list = 'The queen of hearts, a pair of kings and a run of six in any suits.\n'.repeat(100);
    expect(readContractList(list)).toEqual(repeat('card:QH + set2:K + run6:mixed', 100));
  });

  test('names a word that it does not know', () => {
    const fault = { option: 'contracts', cause: 'unknown-group', line: 2, word: 'eihgt' };
    expect(faultOf('set3\nrun of eihgt')).toEqual(fault);
  });

  test('is refused if its stored spelling could not be read again', () => {
    expect(faultOf(`${repeat('set2', 7).join('+')}\n`.repeat(100))).toMatchObject({ cause: 'too-long' });
  });
});
