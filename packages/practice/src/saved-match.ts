// A practice match as the device stores it.
import { LEVELS, RECORD_FORMAT, Refusal, type MatchHeader, type Move, type Step } from '@facedown/engine';
import * as z from 'zod/mini';
import { isPracticeId, type PracticeSetup } from './spec.ts';

export const SAVED_FORMAT = 1;

export interface SavedMatch {
  readonly format: typeof SAVED_FORMAT;
  readonly id: string;
  /** Goes up with each rematch and take-back, so that a move meant for the position before is stale. */
  readonly number: number;
  readonly header: MatchHeader;
  /** For each seat. The person's is empty. */
  readonly levels: readonly PracticeSetup['players'][number]['bot'][];
  readonly tag?: PracticeSetup['tag'];
  readonly script: readonly Move[];
  readonly steps: readonly Step[];
  /** How many of the steps came with the deal. */
  readonly given: number;
  readonly tookBack: boolean;
}

function savedShape(): z.ZodMiniType<SavedMatch> {
  const hash = z.string().check(z.regex(/^[0-9a-f]{64}$/));
  const count = z.int().check(z.gte(0));
  const move = z.looseObject({ type: z.string() });
  return z.object({
    format: z.literal(SAVED_FORMAT),
    id: z.string().check(z.refine(isPracticeId)),
    number: z.int().check(z.gte(1)),
    header: z.object({
      format: z.literal(RECORD_FORMAT),
      game: z.string(),
      rulesVersion: z.int(),
      options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
      names: z.array(z.string()),
      shuffle: z.object({
        commitment: hash,
        serverSeed: hash,
        contributions: z.array(z.union([hash, z.literal('')])),
      }),
    }),
    levels: z.array(z.enum(['', ...LEVELS])),
    tag: z.optional(z.object({ kind: z.enum(['lesson', 'daily', 'replay']), id: z.string() })),
    script: z.array(move),
    steps: z.array(
      z.discriminatedUnion('by', [
        z.object({ by: z.enum(['person', 'bot', 'clock']), seat: count, move }),
        z.object({ by: z.literal('host') }),
      ]),
    ),
    given: count,
    tookBack: z.boolean(),
  });
}

/** Checks the shape. Whether the steps are allowed shows when they are replayed. */
export function readSavedMatch(stored: unknown): SavedMatch {
  const format = (stored as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > SAVED_FORMAT) throw new Refusal('practice-newer');
  const { data } = savedShape().safeParse(stored);
  const isWhole =
    data &&
    data.levels.length === data.header.names.length &&
    data.levels.filter((level) => !level).length === 1 &&
    data.given <= data.steps.length;
  if (!isWhole) throw new Refusal('practice-damaged');
  return data;
}

export function personSeat({ levels }: SavedMatch): number {
  return levels.indexOf('');
}
