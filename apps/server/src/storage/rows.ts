import type { Step } from '@facedown/engine';
import type { Kysely } from 'kysely';
import type { StepWriter } from './step-writer.ts';

/** The `visited_at` of a table that is being deleted. It cannot be found, woken or replayed. */
export const PURGING = -1;

export interface StepRow {
  mover: Step['by'];
  seat: number | null;
  /** JSON. */
  move: string | null;
}

export interface Tables {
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
  };
  /** `header` and `ending` are JSON. A match with no ending is secret. */
  matches: { id: string; code: string; header: string; ending: string | null };
  /** A cache: see `snapshots.ts`. */
  snapshots: { code: string; checksum: string; data: string };
  steps: StepRow & { match_id: string; number: number };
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
}

export function rowOf(step: Step): StepRow {
  if (step.by === 'host') return { mover: step.by, seat: null, move: null };
  return { mover: step.by, seat: step.seat, move: JSON.stringify(step.move) };
}
