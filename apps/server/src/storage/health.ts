import { randomBytes } from 'node:crypto';
import type { Log } from '../log.ts';
import type { Database } from './rows.ts';

/** However often health is asked for, one answer serves for this long. */
const ANSWER_KEPT_MS = 250;
/** A nearly full disk may take a small write and still refuse a move, so recovery is shown by a large one. */
const RECOVERY_BYTES = 65_536;

/** Whether moves can be stored, found by writing. It logs when that changes, and not for each failure. */
export class StorageHealth {
  readonly #sql: Database['sql'];
  readonly #log: Log;
  #isFailing = false;
  #knownAt = -Infinity;
  #probing: Promise<boolean> | undefined;

  constructor({ sql }: Database, log: Log) {
    this.#sql = sql;
    this.#log = log;
  }

  get isFailing(): boolean {
    return this.#isFailing;
  }

  async canStore(): Promise<boolean> {
    if (performance.now() - this.#knownAt < ANSWER_KEPT_MS) return !this.#isFailing;
    this.#probing ??= this.#probe().finally(() => (this.#probing = undefined));
    return this.#probing;
  }

  failed(err: unknown): void {
    if (this.#isFailing) return;
    this.#log.error({ err }, 'moves cannot be stored');
    this.#isFailing = true;
    this.#knownAt = performance.now();
  }

  async #probe(): Promise<boolean> {
    const wasFailing = this.#isFailing;
    try {
      if (wasFailing) await this.#write(RECOVERY_BYTES);
      await this.#write(16);
      if (wasFailing) {
        this.#isFailing = false;
        this.#log.warn('moves can be stored again');
      }
    } catch (error) {
      this.failed(error);
    }
    this.#knownAt = performance.now();
    return !this.#isFailing;
  }

  /** The text is random, or else the database could skip or compress it. */
  async #write(bytes: number): Promise<void> {
    const probe = randomBytes(bytes / 2).toString('hex');
    await this.#sql.updateTable('service').set({ probe }).execute();
  }
}
