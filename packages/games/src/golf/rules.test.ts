import { describe, expect, test } from 'vitest';
import { arranged, dealt, type Hole, type Layout } from './testing/arrange.ts';
import { golf6, golf9, golfSudden } from './game.ts';
import { own, shared } from './views.ts';

const SIX = 'KS 9H (7D) / (3C) (4S) (5D)';
const NINE = '5S 9H (7D) / 5H (4S) (6D) / (AC) (2C) (3C)';
const six: Layout = { grids: [SIX, SIX], stock: '8C 2H', discards: 'AD JD' };
const nine: Layout = { ...six, grids: [NINE, NINE] };

const gridOf = ({ state }: Hole, seat = 0): string | undefined => shared(state).players[seat]?.grid.join(' ');

describe('opening a hole', () => {
  test.each([golf6, golf9])('in $id a player turns any two cards up before their first draw', (game) => {
    const hole = dealt(game, 3);
    expect(hole.refusal('draw')).toBe('turn-up-first');
    expect(hole.play('flip 0').refusal('take')).toBe('turn-up-first');
    expect(hole.play('flip 0').refusal('flip 0')).toBe('already-face-up');
    expect(hole.play('flip 0, flip 3').refusal('flip 1')).toBe('draw-first');
  });

  test('each player does so on their own first turn, and not again', () => {
    const turn = 'flip 0, flip 1, draw, discard';
    const second = dealt(golf6, 2).play(turn);
    expect(gridOf(second, second.state.active)).toBe('? ? ? ? ? ?');
    expect(second.play(turn).state.phase).toBe('draw');
  });

  test('in golf-sudden nothing is turned up first', () => {
    expect(dealt(golfSudden, 2).refusal('flip 0')).toBe('draw-first');
  });
});

describe('a turn', () => {
  const hole = arranged(golf6, six);

  test('takes one card, and then places it', () => {
    expect(['swap 0', 'discard'].map((move) => hole.refusal(move))).toEqual(['draw-first', 'draw-first']);
    expect(hole.play('draw').refusal('take')).toBe('place-first');
  });

  test('belongs to one player, and passes to the left', () => {
    const three = arranged(golf6, { grids: [SIX, SIX, SIX] });
    expect(three.refusal('draw', 1)).toBe('not-your-turn');
    expect(three.play('draw, discard').waiting).toEqual([1]);
    expect(three.play('draw, discard, draw, discard, draw, discard').waiting).toEqual([0]);
  });

  test('swaps a card in face up, and discards the one that it replaces', () => {
    const after = hole.play('draw, swap 2');
    expect(gridOf(after)).toBe('KS 9H 8C ? ? ?');
    expect(after.state.discards).toEqual(['JD', 'AD', '7D']);
  });

  test('turns nothing up when the card is discarded', () => {
    const after = hole.play('draw, discard');
    expect([gridOf(after), shared(after.state).discard]).toEqual(['KS 9H ? ? ? ?', '8C']);
  });

  test('allows no look at a card before it is replaced', () => {
    expect(hole.play('draw').refusal('flip 2')).toBe('place-first');
  });

  test('cannot reach outside the grid', () => {
    expect(hole.play('draw').refusal('swap 6')).toBe('no-such-card');
    expect(hole.play('draw').refusal('swap -1')).toBe('bad-move');
  });

  test('may replace a face-up card, except in golf-sudden', () => {
    expect(gridOf(hole.play('take, swap 1'))).toBe('KS AD ? ? ? ?');
    expect(gridOf(arranged(golf9, nine).play('take, swap 1'))).toBe('5S AD ? 5H ? ? ? ? ?');
    expect(arranged(golfSudden, six).play('take').refusal('swap 1')).toBe('face-down-only');
  });

  test('may put the discard back, except in golf9', () => {
    expect(hole.play('take, discard').state.discards).toEqual(['JD', 'AD']);
    expect(arranged(golfSudden, six).play('take').refusal('discard')).toBeUndefined();
    expect(arranged(golf9, nine).play('take').refusal('discard')).toBe('must-swap');
    expect(arranged(golf9, nine).play('draw').refusal('discard')).toBeUndefined();
  });

  test('leaves a matched column on the table in golf9', () => {
    expect(gridOf(arranged(golf9, { ...nine, stock: '5C' }).play('draw, swap 6'))).toBe(
      '5S 9H ? 5H ? ? 5C ? ?',
    );
  });

  test('at an empty stock shuffles the discards under the top one into a new stock', () => {
    const { state, events } = arranged(golf6, { ...six, stock: '', discards: 'AD 2D 3D 4D' }).play('draw');
    expect(state.discards).toEqual(['AD']);
    expect([...state.stock, state.held?.card].toSorted()).toEqual(['2D', '3D', '4D']);
    expect(events.map(({ type }) => type)).toEqual(['restocked', 'drew']);
  });
});

describe('the options for a turn', () => {
  test('mustSwapDiscard overrides the variant either way', () => {
    const strict = arranged(golf6, { ...six, options: { mustSwapDiscard: true } });
    const lax = arranged(golf9, { ...nine, options: { mustSwapDiscard: false } });
    expect(strict.play('take').refusal('discard')).toBe('must-swap');
    expect(lax.play('take').refusal('discard')).toBeUndefined();
  });

  test('flipOnDiscard=may offers one card to turn up after a discard', () => {
    const hole = arranged(golf6, { ...six, options: { flipOnDiscard: 'may' } }).play('draw, discard');
    expect(hole.refusal('flip 0')).toBe('already-face-up');
    expect([gridOf(hole.play('flip 3')), hole.play('flip 3').waiting]).toEqual(['KS 9H ? 3C ? ?', [1]]);
    expect([gridOf(hole.play('pass')), hole.play('pass').waiting]).toEqual(['KS 9H ? ? ? ?', [1]]);
  });

  test('flipOnDiscard=must demands it, whichever pile the card came from, but not after a swap', () => {
    const hole = arranged(golf6, { ...six, options: { flipOnDiscard: 'must' } });
    expect(hole.play('draw, discard').refusal('pass')).toBe('must-turn-up');
    expect(hole.play('take, discard').refusal('pass')).toBe('must-turn-up');
    expect(hole.play('draw, swap 0').waiting).toEqual([1]);
  });
});

describe('who sees what', () => {
  test('a card from the stock is seen by the drawer alone', () => {
    const { state, events } = arranged(golf6, six).play('draw');
    expect(own(state, 0).held).toBe('8C');
    expect(JSON.stringify([shared(state), own(state, 1), events])).not.toContain('8C');
  });

  test('a card from the discard pile is seen by everybody', () => {
    expect(shared(arranged(golf6, six).play('take').state)).toMatchObject({ held: 'AD', discard: 'JD' });
  });

  test('a face-down card is not seen even by its owner', () => {
    const { state } = arranged(golf6, six);
    expect(JSON.stringify([shared(state), own(state, 0)])).not.toMatch(/7D|3C|4S|5D|8C|2H/);
  });
});
