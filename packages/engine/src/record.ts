import * as z from 'zod/mini';
import type { Result } from './game.ts';
import type { Step } from './match.ts';
import type { Options } from './options.ts';
import { canonical, hashText } from './hash.ts';
import type { Shuffle } from './seed.ts';

export const RECORD_FORMAT = 1;

/** What is settled before the first card is dealt. */
export interface MatchHeader {
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Options;
  readonly names: readonly string[];
  readonly shuffle: Shuffle;
}

export type Ending = { readonly how: 'played'; readonly result: Result } | { readonly how: 'stopped' };

/** A finished match, whole. It never holds a code, a key or a token. */
export interface MatchRecord extends MatchHeader {
  readonly steps: readonly Step[];
  readonly ending: Ending;
  /** A hash of all the rest. It detects an edit, unless the editor also recomputed it. */
  readonly checksum: string;
}

/** What is wrong with a record, in a sentence. */
export class RecordFault extends Error {
  override readonly name = 'RecordFault';
}

export function seal(record: Omit<MatchRecord, 'checksum'>): MatchRecord {
  return { ...record, checksum: hashText(canonical({ ...record, checksum: undefined })) };
}

/** The record in a file's text. Throws a `RecordFault` if it is not one. */
export function readRecord(text: string): MatchRecord {
  const data = parseJson(text);
  const format = (data as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > RECORD_FORMAT) {
    throw new RecordFault(`The record has format ${format}, which needs a newer Facedown.`);
  }
  const parsed = recordShape().safeParse(data);
  if (parsed.success) return parsed.data;
  const place = parsed.error.issues[0]?.path.join('.');
  throw new RecordFault(`This is not a match record${place ? `: "${place}" is missing or malformed` : ''}.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new RecordFault('This is not a match record: it is not valid JSON.');
  }
}

function recordShape(): z.ZodMiniType<MatchRecord> {
  const hash = z.string().check(z.regex(/^[0-9a-f]{64}$/));
  const seat = z.int().check(z.gte(0));
  const move = z.looseObject({ type: z.string() });
  const result = z.strictObject({ scores: z.array(z.number()), winners: z.array(seat) });
  return z.strictObject({
    format: z.literal(RECORD_FORMAT),
    game: z.string(),
    rulesVersion: z.int(),
    options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    names: z.array(z.string()),
    shuffle: z.strictObject({
      commitment: hash,
      serverSeed: hash,
      contributions: z.array(z.union([hash, z.literal('')])),
    }),
    steps: z.array(
      z.discriminatedUnion('by', [
        z.strictObject({ by: z.enum(['person', 'bot', 'clock']), seat, move }),
        z.strictObject({ by: z.literal('host') }),
      ]),
    ),
    ending: z.discriminatedUnion('how', [
      z.strictObject({ how: z.literal('played'), result }),
      z.strictObject({ how: z.literal('stopped') }),
    ]),
    checksum: hash,
  });
}
