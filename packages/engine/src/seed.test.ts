import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { hashText } from './hash.ts';
import { botKey, chanceOf, commitTo, matchSeed } from './seed.ts';

const serverSeed = hashText('server');
const [a, b, c, other] = [hashText('a'), hashText('b'), hashText('c'), hashText('other')];
const seedOf = (...contributions: string[]): string => matchSeed({ serverSeed, contributions });
const sha256 = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex');
const allDiffer = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

describe("a match's seed", () => {
  test('can be worked out with any SHA-256, as can the commitment', () => {
    expect(seedOf(a, '', c)).toBe(sha256(`facedown match:${serverSeed}:${a}::${c}`));
    expect(commitTo(serverSeed)).toBe(sha256(Buffer.from(serverSeed, 'hex')));
  });

  test("depends on the server's seed", () => {
    expect(matchSeed({ serverSeed: other, contributions: [a, b] })).not.toBe(seedOf(a, b));
  });

  test('depends on each contribution', () => {
    const seeds = [seedOf(a, b, c), seedOf(other, b, c), seedOf(a, other, c), seedOf(a, b, other)];
    expect(allDiffer([...seeds, seedOf(a, b, '')])).toBe(true);
  });

  test('depends on their order, and on which seat gave none', () => {
    expect(allDiffer([seedOf(a, b), seedOf(b, a), seedOf(a, ''), seedOf('', a)])).toBe(true);
  });

  test('gives each step a stream of its own, the same every time', () => {
    const first = (step: number): number => chanceOf(seedOf(a, b))(step).int(2 ** 32);
    expect(allDiffer([0, 1, 2, 256].map(first))).toBe(true);
    expect(first(2)).toBe(first(2));
  });

  test('gives bots a different key for each seat and step', () => {
    const seed = seedOf(a, b);
    const keys = [botKey(seed, 1, 11), botKey(seed, 11, 1), botKey(seed, 1, 12), botKey(other, 1, 11)];
    expect(allDiffer([seed, ...keys])).toBe(true);
  });
});
