import { eventsFor, viewOf } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { after, arranged, DRAW_AND_DISCARD, handOf, lookAt, refusalAt, viewAt } from './testing/arrange.ts';
import { handsInView, markedHands, skru } from './index.ts';

const withPower = (card: string, more: Parameters<typeof arranged>[0] = {}) =>
  after(arranged({ stock: `${card} 5 5 5 5 5 5`, ...more }), ...DRAW_AND_DISCARD);

const SWAP = { type: 'swap', slot: 0, otherSeat: 1, otherSlot: 3 } as const;

describe('a power', () => {
  test('does not fire from a card that leaves a hand', () => {
    const start = arranged({ hands: ['7 1', '1'], discards: '7' });
    const ways = [
      after(start, { type: 'take', slot: 0 }),
      after(start, { type: 'replicate', slot: 0 }),
      after(start, { type: 'draw' }, { type: 'keep', slot: 0 }),
    ];
    expect(ways.map(({ waiting }) => waiting)).toEqual([[1], [1], [1]]);
  });

  test('may be declined', () => {
    expect(after(withPower('swap'), { type: 'decline' }).waiting).toEqual([1]);
  });

  test('cannot be used as another', () => {
    const moves = [SWAP, { type: 'shed', slot: 0 } as const];
    expect(moves.map((move) => refusalAt(withPower('7'), move))).toEqual(['wrong-power', 'wrong-power']);
    expect(refusalAt(withPower('swap'), lookAt([0, 0]))).toBe('wrong-power');
  });
});

describe('looking', () => {
  test.each(['7', '8'])('a %s shows one card of your own', (card) => {
    expect(viewAt(after(withPower(card), lookAt([0, 1]))).own.look).toEqual(['2']);
    expect(refusalAt(withPower(card), lookAt([1, 1]))).toBe('look-at-one-own');
  });

  test.each(['9', '10'])("a %s shows one card of an opponent's", (card) => {
    expect(handsInView(viewAt(after(withPower(card), lookAt([2, 3]))))[2]).toEqual(['?', '?', '?', 'red']);
    expect(refusalAt(withPower(card), lookAt([0, 1]))).toBe('look-at-one-opponent');
  });

  test('an eye shows one card of each opponent, or two of your own', () => {
    const position = withPower('eye');
    expect(viewAt(after(position, lookAt([2, 0], [1, 3]))).own.look).toEqual(['9', '8']);
    expect(viewAt(after(position, lookAt([0, 0], [0, 3]))).own.look).toEqual(['1', '4']);
  });

  test('an eye shows no fewer, no mixture and no card twice', () => {
    const looks = [
      lookAt(),
      lookAt([0, 0]),
      lookAt([1, 0]),
      lookAt([0, 0], [1, 0]),
      lookAt([0, 0], [0, 0]),
      lookAt([1, 0], [1, 1]),
    ];
    expect(new Set(looks.map((look) => refusalAt(withPower('eye'), look)))).toEqual(
      new Set(['look-at-two-or-each']),
    );
  });

  test('an eye shows your only card', () => {
    expect(refusalAt(withPower('eye', { hands: ['_ 3', '1'] }), lookAt([0, 1]))).toBeUndefined();
  });

  test('everybody sees which card is looked at, and only the looker what it is', () => {
    const position = after(withPower('9'), lookAt([2, 3]));
    expect(viewAt(position, 2).shared.players[0]?.looking).toEqual([{ seat: 2, slot: 3 }]);
    expect(JSON.stringify([viewAt(position, 1), viewAt(position, 2), position.events])).not.toContain(
      '"red"',
    );
  });

  test('a finished look leaves no value in any view or event', () => {
    const looking = after(withPower('9'), lookAt([2, 3]));
    const { state, events } = after(looking, { type: 'endLook' });
    const left = [undefined, 0, 1, 2].map((viewer) => [
      viewOf(skru, state, viewer),
      eventsFor([...looking.events, ...events], viewer),
    ]);
    expect(JSON.stringify(viewAt(looking))).toContain('"red"');
    expect(JSON.stringify(left)).not.toContain('"red"');
  });
});

describe('swapping and shedding', () => {
  test('a swap exchanges two cards unseen', () => {
    const position = after(withPower('swap'), SWAP);
    expect([handOf(position, 0), handOf(position, 1)]).toEqual(['8 2 3 4', '5 6 7 1']);
    expect(JSON.stringify([viewAt(position), position.events])).not.toMatch(/"[18]"/);
    expect(refusalAt(withPower('swap'), { ...SWAP, otherSeat: 0 })).toBe('swap-with-opponent');
    expect(refusalAt(withPower('swap'), { ...SWAP, otherSeat: 9 })).toBe('no-such-card');
  });

  test('the arrow of a swap stays for a lap', () => {
    const later = after(withPower('swap'), SWAP, ...DRAW_AND_DISCARD, ...DRAW_AND_DISCARD);
    expect(viewAt(later).shared.arrows).toEqual([{ seat: 0, slot: 0, otherSeat: 1, otherSlot: 3 }]);
    expect(viewAt(after(later, ...DRAW_AND_DISCARD)).shared.arrows).toEqual([]);
  });

  test('a card shed by a replica lands on top of it, and has no power', () => {
    const position = after(withPower('replica', { hands: ['7 1', '1'] }), { type: 'shed', slot: 0 });
    expect([handOf(position, 0), position.state.discards.slice(-2), position.waiting]).toEqual([
      '_ 1',
      ['replica', '7'],
      [1],
    ]);
  });
});

describe('the memory aid', () => {
  const options = { memoryAid: true };

  test('marks a card for the seat that saw it, and follows it through a swap', () => {
    const seen = after(withPower('7', { options, stock: '7 swap 5' }), lookAt([0, 1]), { type: 'endLook' });
    const position = after(seen, ...DRAW_AND_DISCARD, { type: 'swap', slot: 3, otherSeat: 0, otherSlot: 1 });
    expect(markedHands(viewAt(position)).map((hand) => hand.join(''))).toEqual(['????', '???2', '????']);
    expect(new Set(viewAt(position, 1).own.marks)).toEqual(new Set(['?']));
  });

  test('marks a card taken from the centre for everybody', () => {
    const position = after(arranged({ options }), { type: 'take', slot: 0 });
    expect(markedHands(viewAt(position, 2))[0]).toEqual(['2', '?', '?', '?']);
  });

  test('is the only way to have hints', () => {
    expect([arranged(), arranged({ options })].map(({ state }) => skru.allowsHints(state.rules))).toEqual([
      false,
      true,
    ]);
  });
});
