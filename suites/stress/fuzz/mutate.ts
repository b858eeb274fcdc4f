import { pick, type Rng } from '@facedown/engine';

const NUMBERS = [0, -1, 1, 7, 255, 256, 0.5, -0, 2 ** 31, 2 ** 53, 1e308, NaN, Infinity];
const WORDS = ['', ' ', '__proto__', 'constructor', 'toString', 'length', 'then', 'type', 'null', '-1', '?'];
const TEXTS = [
  '\0',
  '\ud800',
  '\u202e',
  '٣',
  '👨‍👩‍👧‍👦',
  '%',
  '%00',
  '../',
  "';--",
  '<b>',
  '\r\n',
  '+',
  ':',
  '#',
  '♠',
  '=',
  '"',
  '\t',
  '\u0301',
  '\u200d',
  '８',
  'ﷺ',
];

export function randomBytes(rng: Rng, most: number): Buffer {
  return Buffer.from(Array.from({ length: rng.int(most + 1) }, () => rng.int(256)));
}

/** A value of any type, most often one at some edge. */
export function oddValue(rng: Rng, depth = 2): unknown {
  const few = <T>(make: () => T): T[] => Array.from({ length: rng.int(4) }, make);
  const nested = (): unknown => JSON.parse(`${'['.repeat(200)}${']'.repeat(200)}`);
  return pick<() => unknown>(
    [
      () => [null, undefined, true, false][rng.int(4)],
      () => pick(NUMBERS, rng),
      () => pick(WORDS, rng),
      () => pick(TEXTS, rng).repeat(pick([1, 2, 400], rng)),
      () => (depth > 0 ? few(() => oddValue(rng, depth - 1)) : nested()),
      () => Object.fromEntries(depth > 0 ? few(() => [pick(WORDS, rng), oddValue(rng, depth - 1)]) : []),
    ],
    rng,
  )();
}

export function mutateText(text: string, rng: Rng): string {
  const from = rng.int(text.length + 1);
  const to = Math.min(text.length, from + rng.int(4));
  const piece = pick<() => string>(
    [
      () => '',
      () => pick(TEXTS, rng),
      () => String(pick(NUMBERS, rng)),
      () => String.fromCharCode(32 + rng.int(95)),
      () => text.slice(rng.int(from + 1), to).slice(-50),
    ],
    rng,
  )();
  return text.slice(0, from) + piece + text.slice(to);
}

export function mutateBytes(bytes: Uint8Array, rng: Rng): Buffer {
  const from = rng.int(bytes.length + 1);
  const rest = rng.int(4) === 0 ? bytes.length : from + rng.int(3);
  return Buffer.concat([bytes.subarray(0, from), randomBytes(rng, 3), bytes.subarray(rest)]);
}

/** A copy with one thing wrong. Most are near enough to the original to get past the first check. */
export function mutate(value: unknown, rng: Rng): unknown {
  if (rng.int(8) === 0) return oddValue(rng);
  if (typeof value === 'string') return mutateText(value, rng);
  if (typeof value === 'number') return pick([value + 1, value - 1, String(value), pick(NUMBERS, rng)], rng);
  const entries = Object.entries(value ?? {});
  if (entries.length === 0) return oddValue(rng);
  const place = rng.int(entries.length);
  const [key, item] = entries[place] as [string, unknown];
  const how = rng.int(8);
  if (how === 0) entries.splice(place, 1);
  else if (how === 1) entries.push([pick(WORDS, rng), item]);
  else entries[place] = [key, mutate(item, rng)];
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

/** Nothing where `read` throws. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A copy with one thing changed that `read` still takes, or the original if a few tries find none. */
export function mutateWithin<T>(value: T, read: (input: unknown) => T | undefined, rng: Rng): T {
  for (let tries = 0; tries < 6; tries++) {
    const changed = attempt(() => read(mutate(value, rng)));
    if (changed !== undefined) return changed;
  }
  return value;
}

/** Text with one to three things wrong. */
export function mistype(text: string, rng: Rng): string {
  const typed = mutateText(text, rng);
  return rng.int(2) === 0 ? typed : mutateText(rng.int(2) === 0 ? typed : mutateText(typed, rng), rng);
}

/** A copy with one thing wrong, as it would be after being stored as JSON. */
export function mutateJson(value: unknown, rng: Rng): unknown {
  return JSON.parse(JSON.stringify(mutate(value, rng)) ?? 'null');
}
