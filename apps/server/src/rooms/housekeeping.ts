import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { World } from '@facedown/table';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { BEAT_EVERY_MS, Pulse } from '../storage/pulse.ts';
import type { Registry } from '../storage/registry.ts';
import type { House } from './house.ts';

const DAY_MS = 86_400_000;
const SWEEP_EVERY_MS = 3_600_000;
const OWNERSHIP_EVERY_MS = 2000;

/** The server's chores: deleting idle tables, counting the rest, noticing a table taken over, and showing life. */
export class Housekeeping {
  /** As of the last sweep, with those made here since. Counting them for each new one would be slow. */
  storedTables = 0;
  readonly #registry: Registry;
  readonly #house: House;
  readonly #world: World;
  readonly #log: Log;
  readonly #keepMs: number;
  readonly #pulse: Pulse | undefined;
  readonly #timers = new Set<NodeJS.Timeout>();
  #stopped = false;

  constructor(parts: { registry: Registry; house: House; world: World; log: Log; settings: Settings }) {
    this.#registry = parts.registry;
    this.#house = parts.house;
    this.#world = parts.world;
    this.#log = parts.log;
    const { keepDays, redisUrl, databaseUrl } = parts.settings;
    this.#keepMs = keepDays * DAY_MS;
    this.#pulse = redisUrl && databaseUrl ? new Pulse(databaseUrl, parts.house.id) : undefined;
  }

  start(): void {
    this.#repeat(Math.min(SWEEP_EVERY_MS, this.#keepMs / 4), () => this.sweep());
    this.#repeat(OWNERSHIP_EVERY_MS, () => this.#house.reconcile());
    const pulse = this.#pulse;
    if (pulse) this.#repeat(BEAT_EVERY_MS, () => pulse.beat());
  }

  stop(): void {
    this.#stopped = true;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#pulse?.stop();
  }

  async sweep(): Promise<void> {
    const now = this.#world.clock.now();
    await this.#registry.touch(this.#house.id, now);
    let deleted = 0;
    for (let batch = 1; batch > 0 && !this.#stopped; deleted += batch) {
      batch = await this.#registry.deleteSome(now - this.#keepMs);
      // SQLite works on this thread, so moves get their turn between batches.
      await yieldToOthers();
    }
    if (deleted > 0) this.#log.info({ deleted }, 'idle tables deleted');
    if (!this.#stopped) this.storedTables = await this.#registry.count();
  }

  #repeat(ms: number, chore: () => Promise<void>): void {
    const again = (): void => {
      if (this.#stopped) return;
      const timer = setTimeout(() => (this.#timers.delete(timer), this.#repeat(ms, chore)), ms);
      this.#timers.add(timer);
    };
    void chore().catch(this.#world.report).then(again);
  }
}
