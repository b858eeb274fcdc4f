import { parseArgs } from 'node:util';

/** A stress test's `--count N` and `--seed TEXT`. */
export function readFlags(usualCount: number): { count: number; seed: string } {
  const { count, seed } = parseArgs({
    options: {
      count: { type: 'string', default: String(usualCount) },
      seed: { type: 'string', default: '1' },
    },
  }).values;
  if (!/^[1-9]\d*$/.test(count)) throw new Error('--count must be a whole number above 0.');
  return { count: Number(count), seed };
}
