import { describe, expect, test } from 'vitest';
import { after, arranged, DRAW_AND_DISCARD, handOf, refusalAt, viewAt } from './testing/arrange.ts';
import { testSpec } from './testing/spec.ts';

const REPLICATE = { type: 'replicate', slot: 0 } as const;

describe('a turn', () => {
  test('the centre card replaces one of yours, face down, and yours is discarded', () => {
    const position = after(arranged({ discards: 'green' }), { type: 'take', slot: 2 });
    expect(handOf(position, 0)).toBe('1 2 green 4');
    expect(viewAt(position).shared).toMatchObject({
      centre: '3',
      active: 1,
      last: { places: [{ seat: 0, slot: 2 }] },
    });
    expect(viewAt(position).shared.players[0]?.hand).toEqual(['?', '?', '?', '?']);
  });

  test('only the drawer sees a drawn card, and only until it is kept', () => {
    const drawn = after(arranged({ stock: '-1 5' }), { type: 'draw' });
    expect([0, 1].map((seat) => viewAt(drawn, seat).own.held)).toEqual(['-1', '']);
    const kept = after(drawn, { type: 'keep', slot: 0 });
    expect(handOf(kept, 0)).toBe('-1 2 3 4');
    expect(JSON.stringify([viewAt(kept), kept.events])).not.toContain('"-1"');
  });

  test('a drawn card must be placed before anything else', () => {
    expect(refusalAt(after(arranged(), { type: 'draw' }), { type: 'take', slot: 0 })).toBe('place-first');
  });

  test('a gap, or a slot past the end of the hand, cannot be played', () => {
    const position = arranged({ hands: ['_ 2', '1'] });
    expect([0, 2, 1e9].map((slot) => refusalAt(position, { type: 'take', slot }))).toEqual(
      Array(3).fill('no-such-card'),
    );
  });

  test('an empty stock is made again from the discards under the centre card', () => {
    const position = after(arranged({ stock: '', discards: '2 5 6' }), { type: 'draw' });
    expect(position.events.map(({ type }) => type)).toEqual(['restocked', 'drew']);
    expect(viewAt(position).shared).toMatchObject({ centre: '2', discardSize: 1, stockSize: 1 });
  });
});

describe('replicating', () => {
  test('a right card leaves a gap, and ends the turn', () => {
    const position = after(arranged({ discards: '1' }), REPLICATE);
    expect([handOf(position, 0), position.waiting]).toEqual(['_ 2 3 4', [1]]);
  });

  test.each([
    ['red', 'green', 'replicated'],
    ['green', 'red', 'missed'],
    ['swap', '10', 'missed'],
    ['eye', 'eye', 'replicated'],
  ])('%s on %s is %s', (card, discards, outcome) => {
    expect(after(arranged({ hands: [`${card} 1`, '1'], discards }), REPLICATE).events[0]?.type).toBe(outcome);
  });

  test('a wrong card goes back, and the centre card fills the first gap', () => {
    const position = after(arranged({ hands: ['1 _ 3 _', '5'], discards: '9 4' }), REPLICATE);
    expect([handOf(position, 0), viewAt(position).shared.centre, position.waiting]).toEqual([
      '1 9 3 _',
      '4',
      [1],
    ]);
  });

  test('without a gap the penalty takes a new slot', () => {
    expect(handOf(after(arranged({ discards: '9 4' }), REPLICATE), 0)).toBe('1 2 3 4 9');
  });

  test('everybody sees a wrong card until the next move', () => {
    const position = after(arranged(), REPLICATE);
    expect(viewAt(position, 2).shared.last.shown).toBe('1');
    expect(viewAt(after(position, { type: 'draw' }), 2).shared.last.shown).toBe('');
  });

  test('a penalty that empties the discard pile turns up a stock card', () => {
    const position = after(arranged({ discards: '9', stock: '7 5 5' }), REPLICATE);
    expect(viewAt(position).shared).toMatchObject({ centre: '7', stockSize: 2, phase: 'choose' });
  });

  test('penalties after the stock is drawn dry end the round once nothing is left, and lose no card', () => {
    const start = arranged({ stock: '3', discards: '4 4' });
    const dry = after(start, ...DRAW_AND_DISCARD, REPLICATE);
    expect(viewAt(dry).shared).toMatchObject({ stockSize: 0, discardSize: 2, phase: 'choose' });
    const end = after(dry, REPLICATE);
    expect(end.events.map(({ type }) => type)).toEqual(['missed', 'ranDry', 'scored']);
    expect(testSpec.cards(end.state).toSorted()).toEqual(testSpec.cards(start.state).toSorted());
  });

  test('a penalty that turns up the last stock card ends the round', () => {
    const { events } = after(arranged({ stock: '7', discards: '9' }), REPLICATE);
    expect(events.map(({ type }) => type)).toEqual(['missed', 'turnedUp', 'ranDry', 'scored']);
  });
});
