import { repeat } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { cards, discard, group, play, STOCK, Table, TAKE } from './testing/arrange.ts';
import { thwart } from './game.ts';

describe('a turn', () => {
  test('begins with one draw, and ends with a discard', () => {
    const table = new Table({ phase: 'draw', hand: '5S 9H', contract: 'set7', stock: cards('3C KD') });
    expect(table.refusal(discard('5S'))).toBe('draw-first');
    expect(table.refusal(STOCK, 1)).toBe('not-your-turn');
    expect(table.make(STOCK).view().own).toMatchObject({ hand: cards('5S 9H KD'), drawn: 'KD' });
    expect(table.refusal(TAKE)).toBe('already-drawn');
    expect(table.refusal(discard('3C'))).toBe('not-in-hand');
    expect(table.make(discard('KD')).view().shared).toMatchObject({ active: 1, discard: 'KD' });
  });

  test('or ends with a play, and then there is no discard', () => {
    const table = new Table({ hand: '9C 9H 4S', contract: 'set2' }).make(play('9C 9H'));
    expect(table.view().shared).toMatchObject({ active: 1, phase: 'draw', lastAction: 'played' });
  });

  test('nobody has to play, and a play is at least one card', () => {
    const table = new Table({ hand: '9C 9H 4S', contract: 'set2' });
    expect(table.refusal(discard('9C'))).toBeUndefined();
    expect(table.refusal(play(''))).toBe('empty-play');
  });

  test('a card just taken, or its twin, cannot be discarded until the next turn', () => {
    const table = new Table({ phase: 'draw', hand: '8H 4S', discards: cards('8H'), stock: cards('3C 5D') });
    expect(table.make(TAKE).refusal(discard('8H'))).toBe('just-taken');
    table.make(discard('4S'), STOCK, discard('5D'), STOCK);
    expect(table.refusal(discard('8H'))).toBeUndefined();
  });

  test('unless the hand holds nothing else', () => {
    const table = new Table({ phase: 'draw', hand: '8H', discards: cards('8H') }).make(TAKE);
    expect(table.refusal(discard('8H'))).toBeUndefined();
  });

  test('while the discard pile is empty, only the stock can be drawn', () => {
    expect(new Table({ phase: 'draw', hand: '4S', discards: [] }).refusal(TAKE)).toBe('discard-empty');
  });

  test('an empty stock is made again from the discards under the top one', () => {
    const table = new Table({ phase: 'draw', hand: '4S', stock: [], discards: cards('3C 5D 7H') });
    expect(table.make(STOCK).heard).toEqual(['restocked', 'drew']);
    expect(table.view().shared).toMatchObject({ stockSize: 1, discardSize: 1, discard: '7H' });
  });

  test('with no stock and one discard, that discard is the only draw', () => {
    const table = new Table({ phase: 'draw', hand: '4S', stock: [], discards: cards('7H') });
    expect(table.refusal(STOCK)).toBe('stock-empty');
    expect([...thwart.legalMoves(table.view())]).toEqual([TAKE]);
  });
});

describe('laying down', () => {
  test.each([
    ['a set may be mostly wild', 'set3', '9C JK JK', undefined],
    ['a group needs a natural card', 'set3', 'JK JK 2C', 'needs-natural'],
    ['a set is of one rank', 'set3', '9C 9H 8C', 'wrong-rank'],
    ['a named set is of that rank', 'set2:K', 'QS QH', 'wrong-rank'],
    ['a group is at least its size', 'set3', '9C 9H', 'group-too-short'],
    ['a group may be laid larger', 'set2', '9C 9H 9S', undefined],
    ['wilds fill gaps in a run', 'run4', '5S JK 2D 8S', undefined],
    ['an ace is low', 'run3', 'AS JK 3S', undefined],
    ['or high', 'run3', 'QS KS AS', undefined],
    ['a run does not wrap', 'run5', 'QS KS AS JK 3S', 'not-in-sequence'],
    ['no wild stands below a low ace', 'run3', 'JK AS JK', 'not-in-sequence'],
    ['a two is wild even in its own place', 'run3:S', 'AS 2H 3S', undefined],
    ['a plain run is of one suit', 'run3', '5S 6H 7S', 'wrong-suit'],
    ['a named run is of that suit', 'run3:C', '5S 6S 7S', 'wrong-suit'],
    ['a mixed run may mix suits', 'run3:mixed', '5S 6H 7S', undefined],
    ['or happen to be of one', 'run3:mixed', '5S 6S 7S', undefined],
    ['a suit group is in no order', 'suit4:H', 'KH 3H JK 3H', undefined],
    ['a two is no natural card of its suit', 'suit2:H', '2H 2H', 'needs-natural'],
    ['a wild cannot stand for a specific card', 'card:8H', 'JK', 'not-the-card'],
    ['two groups may share a rank', 'set2 + set2', '9C 9H / 9S 9D', undefined],
    ['the whole contract goes down at once', 'set2 + set2', '9C 9H', 'whole-contract'],
    ['there are no groups beyond the contract', 'set2', '9C 9H / 4S 4H', 'whole-contract'],
  ])('%s', (_, contract, groups, code) => {
    expect(new Table({ hand: groups.replace('/', ''), contract }).refusal(play(groups))).toBe(code);
  });

  test('no card serves two groups', () => {
    const table = new Table({ hand: '8H 8S', contract: 'set2 + card:8H' });
    expect(table.refusal(play('8H 8S / 8H'))).toBe('not-in-hand');
  });

  test('wins the Thwart card and shows it, once', () => {
    const table = new Table({ hand: '9C 9H 4S 4H', contract: 'set2' }).make(play('9C 9H'));
    expect(table.view(1).shared.players[0]).toMatchObject({ down: true, won: ['set2'], handSize: 2 });
    expect(new Table({ hand: '4S 4H' }).refusal(play('4S 4H'))).toBe('already-down');
  });
});

describe('adding', () => {
  const clubs = [group('run3', '6C 7C 8C')];
  const TWELVE = 'JK 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC';

  test('on 6-7-8 of clubs add the 5, then the 4', () => {
    const table = new Table({ hand: '4C 5C KH', groups: clubs });
    expect(table.refusal(play('', '4C<0 5C<0'))).toBe('does-not-fit');
    expect(table.make(play('', '5C<0 4C<0')).view().shared.groups).toEqual([
      { ...group('run3', '4C 5C 6C 7C 8C'), newLow: 2 },
    ]);
  });

  test('or add the 5 in one turn and the 4 in the next', () => {
    const table = new Table({ hand: '4C 5C KH', groups: clubs, stock: cards('3D 9D') });
    table.make(play('', '5C<0'), STOCK, discard('9D'), STOCK, play('', '4C<0'));
    expect(table.view().shared.groups[0].cards).toEqual(cards('4C 5C 6C 7C 8C'));
  });

  test.each([
    ['a wild goes at either end of a run', 'run3', '6C 7C 8C', 'JK<0 2S>0', undefined],
    ['a wild stays where it was laid', 'run3', '6C 7C JK', '8C>0', 'does-not-fit'],
    ['a plain run keeps its suit', 'run3', '6C 7C 8C', '9H>0', 'does-not-fit'],
    ['a mixed run stays mixed, though laid in one suit', 'run3:mixed', '6C 7C 8C', '9H>0', undefined],
    ['nothing goes above a high ace', 'run3', 'QC KC AC', 'JK>0', 'does-not-fit'],
    ['a run holds 13 cards', 'run3', TWELVE, 'AC<0', undefined],
    ['and no more', 'run3', TWELVE, 'AC<0 AC>0', 'does-not-fit'],
    ['a set takes any number of its rank', 'set2', '9C JK', '9H>0 9H>0 2C>0', undefined],
    ['a set keeps its rank', 'set2', '9C JK', '8C>0', 'does-not-fit'],
    ['a suit group takes any card of its suit', 'suit2', '9C JK', '3C>0 9C>0', undefined],
    ['a specific card takes nothing', 'card:8H', '8H', '8H>0', 'does-not-fit'],
    ['there must be such a group', 'set2', '9C 9H', '9S>1', 'no-such-group'],
  ])('%s', (_, need, laid, additions, code) => {
    const move = play('', additions);
    const hand = move.additions.map(({ card }) => card).join(' ');
    expect(new Table({ hand, groups: [group(need, laid)] }).refusal(move)).toBe(code);
  });

  test('waits for the lay-down, but may come in the same play', () => {
    const table = new Table({ hand: '5C KH KS KD 4H', contract: 'set2', groups: clubs });
    expect(table.refusal(play('', '5C<0'))).toBe('lay-down-first');
    expect(table.make(play('KH KS', '5C<0 KD>1')).heard).toEqual(['laidDown', 'added', 'added']);
  });
});

test('a move that is huge or malformed is not read', () => {
  const table = new Table({ hand: '9C 9H', contract: 'set2' });
  const moves = [
    { ...play(''), groups: repeat([], 15) },
    { ...play(''), groups: [repeat('9C', 100_000)] },
    { ...play(''), additions: repeat(play('', '9C>0').additions[0], 15) },
    play('', '9C>-1'),
    play('9C 1H'),
    { type: 'play' },
    { type: 'discard', card: null },
  ];
  expect(moves.map((move) => table.refusal(move))).toEqual(moves.map(() => 'bad-move'));
});
