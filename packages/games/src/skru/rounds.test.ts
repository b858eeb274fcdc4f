import { apply, begin, chanceOf, hashText } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { after, arranged, DRAW_AND_DISCARD, lookAt, refusalAt, viewAt } from './testing/arrange.ts';
import { lapsUntilCalls, skru } from './index.ts';

const CALL = { type: 'call' } as const;
const END_LOOK = { type: 'endLook' } as const;
const READY = { type: 'ready' } as const;
const chance = chanceOf(hashText('rounds'));

describe('the deal', () => {
  const dealt = begin(skru, arranged().state.rules, 3, chance);

  test('everybody looks at their two rightmost cards at once', () => {
    expect(dealt.waiting).toEqual([0, 1, 2]);
    expect(viewAt(dealt, 1).own.look).toEqual(skru.exposed(dealt.state, 1).slice(2));
    expect(viewAt(dealt).shared).toMatchObject({ discardSize: 1, stockSize: 44 });
  });

  test('the seat left of the dealer opens once all have finished looking', () => {
    const one = after(dealt, END_LOOK);
    expect([one.waiting, viewAt(one).own.look]).toEqual([[1, 2], []]);
    expect(refusalAt(one, { type: 'draw' })).toBe('end-look-first');
    expect(after(one, END_LOOK, END_LOOK).waiting).toEqual([(dealt.state.dealer + 1) % 3]);
  });

  test('passes left when all are ready', () => {
    const next = after(arranged({ hands: ['2', '3'] }), { type: 'replicate', slot: 0 }, READY, READY);
    expect(viewAt(next).shared).toMatchObject({ round: 2, dealer: 1, active: 0, phase: 'opening' });
  });
});

describe('calling Skru', () => {
  const two = { hands: ['1 2', '5 6'], turnsTaken: 6 };

  test('opens on the fourth lap', () => {
    const positions = [0, 3, 8, 9].map((turnsTaken) => arranged({ turnsTaken }));
    expect(positions.map((position) => lapsUntilCalls(viewAt(position).shared))).toEqual([3, 2, 1, 0]);
    expect(positions.slice(2).map((position) => refusalAt(position, CALL))).toEqual([
      'too-early-to-call',
      undefined,
    ]);
  });

  test('opens on the fourth turn if the host says so', () => {
    const positions = [2, 3].map((turnsTaken) =>
      arranged({ turnsTaken, options: { callAfter: 'threeTurns' } }),
    );
    expect(positions.map((position) => refusalAt(position, CALL))).toEqual(['too-early-to-call', undefined]);
  });

  test('gives each other player one more turn, in which they cannot call', () => {
    const last = after(arranged({ turnsTaken: 9 }), CALL, ...DRAW_AND_DISCARD);
    expect(refusalAt(last, CALL)).toBe('already-called');
    const end = after(last, ...DRAW_AND_DISCARD);
    expect(end.events.at(-1)).toEqual({ type: 'scored', scores: [0, 26, 64] });
    expect(viewAt(end).shared.players[1]?.hand).toEqual(['5', '6', '7', '8']);
  });

  test("leaves the caller's cards open to a swap", () => {
    const power = after(arranged({ ...two, stock: 'swap 1' }), CALL, ...DRAW_AND_DISCARD);
    const end = after(power, { type: 'swap', slot: 1, otherSeat: 0, otherSlot: 0 });
    expect(end.events.at(-1)).toEqual({ type: 'scored', scores: [16, 0] });
  });

  test("with the shield, the caller's cards can be looked at but not swapped", () => {
    const start = arranged({ turnsTaken: 9, stock: 'swap 9 1', options: { shieldCaller: true } });
    const power = after(start, CALL, ...DRAW_AND_DISCARD);
    expect(refusalAt(power, { type: 'swap', slot: 0, otherSeat: 0, otherSlot: 0 })).toBe('caller-shielded');
    expect(refusalAt(after(power, { type: 'decline' }, ...DRAW_AND_DISCARD), lookAt([0, 0]))).toBeUndefined();
  });

  test('a swap with nobody to swap with is skipped', () => {
    const start = arranged({ ...two, stock: 'swap 1', options: { shieldCaller: true } });
    expect(viewAt(after(start, CALL, ...DRAW_AND_DISCARD)).shared.phase).toBe('between');
  });
});

describe('the end', () => {
  const GO_OUT = { type: 'replicate', slot: 0 } as const;

  test('an empty hand ends the round at once, and a caller beaten that way is doubled', () => {
    const { events } = after(arranged({ hands: ['1', '2', '9'], turnsTaken: 9 }), CALL, GO_OUT);
    expect(events.slice(1)).toEqual([
      { type: 'wentOut', seat: 1 },
      { type: 'scored', scores: [2, 0, 9] },
    ]);
  });

  test('a round is scored after 40 laps', () => {
    const lastTurn = after(arranged({ turnsTaken: 118 }), ...DRAW_AND_DISCARD);
    const { events } = after(lastTurn, ...DRAW_AND_DISCARD);
    expect(events.map(({ type }) => type)).toEqual(['discarded', 'lapLimit', 'scored']);
  });

  test('a call in the last lap is still played out', () => {
    expect(after(arranged({ turnsTaken: 119 }), CALL).waiting).toEqual([1]);
  });

  test('the fifth round ends the match, and equal lowest totals share the win', () => {
    const { result } = after(arranged({ hands: ['2', 'green', '9'], round: 5 }), GO_OUT);
    expect(result).toEqual({ scores: [0, 0, 9], winners: [0, 1] });
  });

  test('the host may have the last round doubled, and no other', () => {
    const ends = [4, 5].map((round) =>
      after(arranged({ hands: ['2', '9'], round, options: { doubleLastRound: true } }), GO_OUT),
    );
    expect(ends.map(({ state }) => state.players[1]?.scores)).toEqual([[9], [18]]);
  });

  test('a match that the host cuts short has no doubled round', () => {
    const start = arranged({ hands: ['2', '9'], options: { doubleLastRound: true } });
    expect(after(apply(skru, start, { by: 'host' }, chance), GO_OUT).result?.scores).toEqual([0, 9]);
  });
});
