import { Refusal } from '@facedown/engine';
import { doWhatIsDue, type TableDeps } from '@facedown/table';
import type { Registry } from '../storage/registry.ts';
import type { AwakeTables } from './awake-tables.ts';

interface DueTablesParts {
  readonly registry: Registry;
  readonly awakeTables: AwakeTables;
  readonly deps: TableDeps;
}

/** Kept awake at once for this alone. The rest wait for the next look. */
const MOST_AT_ONCE = 500;
const RETRY_BROKEN_MS = 3_600_000;

/**
 * Wakes the relaxed tables whose stored date has come. Every process of a cluster looks, and only a table's owner can
 * write, so what is due is done once.
 */
export class DueTables {
  readonly #parts: DueTablesParts;
  /** By code. */
  readonly #working = new Map<string, Promise<void>>();

  constructor(parts: DueTablesParts) {
    this.#parts = parts;
  }

  /** Resolves once the work on each has begun. */
  async look(signal?: AbortSignal): Promise<void> {
    const { registry, deps } = this.#parts;
    // Those that are being worked on, here or in another process, are still due.
    for (const code of await registry.due(deps.clock.date(), 2 * MOST_AT_ONCE)) {
      await deps.nextSlice();
      if (signal?.aborted || this.#working.size >= MOST_AT_ONCE) return;
      if (this.#working.has(code)) continue;
      const work = this.#wake(code).catch((error: unknown) => void (signal?.aborted || deps.report(error)));
      this.#working.set(
        code,
        work.finally(() => this.#working.delete(code)),
      );
    }
  }

  /** Resolves once the work that has begun is done. */
  async finished(): Promise<void> {
    await Promise.all(this.#working.values());
  }

  async #wake(code: string): Promise<void> {
    const { registry, awakeTables, deps } = this.#parts;
    try {
      await awakeTables.withTable(code, doWhatIsDue);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // After any other refusal, the next look tries again.
      if (error.code === 'table-broken') await registry.postpone(code, deps.clock.date() + RETRY_BROKEN_MS);
    }
  }
}
