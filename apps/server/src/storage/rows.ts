import type { Seat, Step } from '@facedown/engine';
import type { Generated, Kysely } from 'kysely';
import type { PushTables } from './push-schema.ts';
import type { ScreenTables } from './screens-schema.ts';
import type { SqliteFile } from './sqlite-file.ts';
import type { StepWriter } from './step-writer.ts';
import type { TransferTables } from './transfer-schema.ts';

/** The `visited_at` of a table that is being deleted. It cannot be found, woken or replayed. */
export const PURGING = -1;

export interface StepRow {
  mover: Step['by'];
  seat: number | null;
  /** JSON. */
  move: string | null;
}

export interface Tables extends PushTables, ScreenTables, TransferTables {
  format: { version: number };
  /** It has one row. */
  service: {
    /** Milliseconds on a clock that advances only while a server runs. See `RunningTime`. */
    running_ms: number;
    /** Rewritten to find out whether writes work. */
    probe: string;
  };
  tables: {
    code: string;
    watch_key: string;
    /** Rises each time the table is woken. Only the process that holds the latest may write. */
    epoch: number;
    /** The wake id and the process. Both are null while it sleeps, and left behind by a process that died. */
    room_id: string | null;
    owner: string | null;
    /** A `TableState`, as JSON. */
    state: string;
    /** The value of `service.running_ms` at the last visit, or `PURGING`. */
    visited_at: number;
    /** 1 if it is kept for `KEEP_TITLED_DAYS`, and 0 if for `KEEP_DAYS`. */
    lasting: Generated<number>;
    /** The date at which a relaxed match must be woken. */
    due_at: number | null;
  };
  /** `header`, `ending` and `summary` are JSON. A match with no ending is secret. */
  matches: {
    id: string;
    code: string;
    header: string;
    ending: string | null;
    /** Its place in the table's history, and its entry there. Both come with the ending. */
    number: number | null;
    summary: string | null;
    /** As for a step. It counts until there is a step that has its own. */
    waiting: number | null;
  };
  /** `member`, `kind` and `said_at` are the notice's, so that unread lines can be counted without reading them. */
  chat: { code: string; number: number; member: number; kind: string; said_at: number; notice: string };
  /** A cache: see `snapshots.ts`. */
  snapshots: { code: string; checksum: string; data: string };
  /** `waiting` has a bit for each seat that is awaited after the step. Format 2 did not keep it. */
  steps: StepRow & { match_id: string; number: number; waiting: number | null };
}

/** The right to write one table, until someone else wakes it. */
export interface Lease {
  readonly code: string;
  readonly epoch: number;
}

export interface Database {
  readonly sql: Kysely<Tables>;
  readonly kind: 'sqlite' | 'postgres';
  readonly stepWriter: StepWriter;
  readonly file?: SqliteFile;
}

export type Connection = Pick<Database, 'sql' | 'kind'>;

export function bitsOf(seats: readonly Seat[]): number {
  return seats.reduce((bits, seat) => bits | (1 << seat), 0);
}

export function rowOf(step: Step): StepRow {
  if (step.by === 'host') return { mover: step.by, seat: null, move: null };
  return { mover: step.by, seat: step.seat, move: JSON.stringify(step.move) };
}
