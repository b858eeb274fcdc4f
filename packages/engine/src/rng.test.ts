import { createCipheriv } from 'node:crypto';
import { hexToBytes } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import { at, repeat, sum } from './lists.ts';
import { cipherRng, quickRng, seededRng, type Rng } from './rng.ts';
import { rngFrom } from './uniform.ts';
import { allSeats } from './seats.ts';
import { hashText } from './hash.ts';
import { chanceOf } from './seed.ts';

const WORD = 2 ** 32;
type Shuffler = (items: readonly number[], rng: Rng) => number[];

const ours: Shuffler = (items, rng) => rng.shuffle(items);

function swapping(partner: (index: number, size: number, rng: Rng) => number): Shuffler {
  return (items, rng) => {
    const order = [...items];
    for (let index = order.length - 1; index >= 0; index--) {
      const other = partner(index, order.length, rng);
      [order[index], order[other]] = [at(order, other), at(order, index)];
    }
    return order;
  };
}

/** The two classic slips in writing Fisher-Yates. */
const BIASED = Object.entries({
  'swaps each card with any other': swapping((_, size, rng) => rng.int(size)),
  'never leaves a card in place': swapping((index, _, rng) => (index === 0 ? 0 : rng.int(index))),
});

function chiSquare(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - expected) ** 2 / expected));
}

/** A chi-square statistic as a normal deviate, by Wilson and Hilferty's approximation. */
function deviate(statistic: number, freedom: number): number {
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(statistic / freedom) - (1 - variance)) / Math.sqrt(variance);
}

/** A fair shuffle strays further than this, either way, once in a thousand seeds. */
const LIMIT = 3.29;

/** How unevenly each of 54 cards lands in each position. Each deal has its own stream, as in a match. */
function overPositions(shuffle: Shuffler): number {
  const size = 54;
  const deck = allSeats(size);
  const chance = chanceOf(hashText('positions'));
  const counts = repeat(0, size * size);
  for (let deal = 0; deal < 5400; deal++) {
    shuffle(deck, chance(deal)).forEach((card, position) => counts[card * size + position]!++);
  }
  // Every row and column of the table has a fixed sum, which inflates the statistic by size / (size - 1).
  return deviate((chiSquare(counts) * (size - 1)) / size, (size - 1) ** 2);
}

/** How unevenly the 120 orders of five cards come up. */
function overOrders(shuffle: Shuffler, rng = seededRng('orders')): number {
  const orders = 120;
  const counts = new Map<string, number>();
  for (let deal = 0; deal < orders * 200; deal++) {
    const order = shuffle([0, 1, 2, 3, 4], rng).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  return deviate(chiSquare([...counts.values(), ...repeat(0, orders - counts.size)]), orders - 1);
}

describe('the shuffle', () => {
  test('puts each card in each position equally often', () => {
    expect(Math.abs(overPositions(ours))).toBeLessThan(LIMIT);
  });

  test('gives every order of a small deck equally often', () => {
    expect(Math.abs(overOrders(ours))).toBeLessThan(LIMIT);
    expect(Math.abs(overOrders(ours, quickRng(seededRng('quick'))))).toBeLessThan(LIMIT);
  });

  test.each(BIASED)('would fail both checks if it %s', (_, biased) => {
    expect(overPositions(biased)).toBeGreaterThan(LIMIT);
    expect(overOrders(biased)).toBeGreaterThan(LIMIT);
  });

  test('keeps every item and leaves its input alone', () => {
    const deck = Object.freeze(['AS', 'JK', 'JK', '2H']);
    expect(seededRng('kept').shuffle(deck).toSorted()).toEqual(deck.toSorted());
    expect(seededRng('kept').shuffle([])).toEqual([]);
  });
});

describe('a draw', () => {
  test('passes over the words that would favour small results', () => {
    const words = [WORD - 1, WORD - 6, WORD - 7];
    expect(rngFrom(() => words.shift() ?? 0).int(10)).toBe(9);
    expect(words).toEqual([]);
  });

  test.each([0, -1, 1.5, NaN, WORD + 1])('below %d is refused', (bound) => {
    expect(() => seededRng('bounds').int(bound)).toThrow(RangeError);
  });
});

describe('the stream', () => {
  const keystream = (rng: Rng, bytes: number): string => {
    const buffer = Buffer.alloc(bytes);
    for (let offset = 0; offset < bytes; offset += 4) buffer.writeUInt32LE(rng.int(WORD), offset);
    return buffer.toString('hex');
  };

  test('is ChaCha20, by test vectors 1 and 2 of RFC 8439, appendix A.1', () => {
    expect(keystream(cipherRng(new Uint8Array(32)), 128)).toBe(
      '76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7' +
        'da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586' +
        '9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed' +
        '29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f',
    );
  });

  test("agrees with Node's own ChaCha20 across refills, with its number as the nonce", () => {
    const key = hexToBytes(hashText('key'));
    // Node takes the block counter and the nonce together, counter first.
    const start = Buffer.alloc(16);
    start.writeUInt32LE(70_000, 4);
    const expected = createCipheriv('chacha20', key, start).update(Buffer.alloc(1000));
    expect(keystream(cipherRng(key, 70_000), 1000)).toBe(expected.toString('hex'));
  });
});
