import type { Clock } from '@facedown/table';
import { sql } from 'kysely';
import type { Database } from './rows.ts';

const TICK_MS = 60_000;
/** A longer gap between ticks means that the machine slept or the process was suspended. */
const LONGEST_GAP_MS = 2 * TICK_MS;

/** The clock by which tables age. It is kept in the database, and advances only while a server runs on it. */
export class RunningTime {
  readonly #sql: Database['sql'];
  readonly #clock: Clock;
  /** The stored time as this process last saw it. */
  #seen: number | undefined;
  #unsavedMs = 0;
  #countedAt: number;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelTick: (() => void) | undefined;

  constructor(database: Database, clock: Clock) {
    this.#sql = database.sql;
    this.#clock = clock;
    this.#countedAt = clock.now();
  }

  start(): void {
    this.#count();
    this.#cancelTick = this.#clock.after(TICK_MS, () => this.start());
  }

  stop(): void {
    this.#cancelTick?.();
  }

  /** Stores the time that has passed, and returns the clock's reading. Time that cannot be stored does not count. */
  save(): Promise<number> {
    const saving = this.#queue.then(() => this.#save());
    this.#queue = saving.catch(() => {});
    return saving;
  }

  #count(): void {
    const now = this.#clock.now();
    this.#unsavedMs += Math.max(0, Math.min(now - this.#countedAt, LONGEST_GAP_MS));
    this.#countedAt = now;
  }

  async #save(): Promise<number> {
    this.#count();
    const [seen, passed] = [this.#seen, this.#unsavedMs];
    this.#unsavedMs = 0;
    // Whatever other servers have added since this one last looked is the same time, and is not added twice.
    const next =
      seen === undefined
        ? sql<number>`running_ms`
        : sql<number>`case when running_ms < ${seen} then running_ms + ${passed}
            when running_ms < ${seen + passed} then ${seen + passed} else running_ms end`;
    const { running_ms: stored } = await this.#sql
      .updateTable('service')
      .set({ running_ms: next })
      .returning('running_ms')
      .executeTakeFirstOrThrow();
    this.#seen = stored;
    // Another server's reading already covers the time that this call took.
    if (seen === undefined || stored > seen + passed) {
      this.#countedAt = this.#clock.now();
      this.#unsavedMs = 0;
    }
    return stored;
  }
}
