import { generateId } from '@colyseus/core';
import { Refusal } from '@facedown/engine';
import { Table, type Absence, type Store, type TableDeps } from '@facedown/table';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import { isUnreadable } from '../storage/errors.ts';
import type { Listing, Registry } from '../storage/registry.ts';
import type { Database, Lease } from '../storage/rows.ts';
import { TableStore } from '../storage/table-store.ts';
import { nextSlice } from '../time-slices.ts';
import { AwakeTable } from './awake-table.ts';
import { TableRoom, type RoomConfig } from './table-room.ts';

export interface AwakeTablesParts {
  readonly database: Database;
  readonly registry: Registry;
  readonly deps: TableDeps;
  readonly roomConfig: RoomConfig;
  readonly log: Log;
  /** Other processes share the tables, and can be called through Redis. */
  readonly clustered: boolean;
}

/** How often work looks for a table that others keep waking or putting to sleep. */
const TRIES = 6;
/** Equal counts can hide one lost table and one leftover lease, so the lists are compared after this many anyway. */
const COUNTS_IN_A_ROW = 15;

/** The tables that are awake in this process. */
export class AwakeTables {
  /** Stands for this process in the database. A restarted one is a new owner. */
  readonly id = generateId(16);
  readonly #parts: AwakeTablesParts;
  /** By wake id. */
  readonly #tables = new Map<string, AwakeTable>();
  /** By code. */
  readonly #waking = new Map<string, Promise<AwakeTable | undefined>>();
  /** By code, for the tables that have just gone to sleep. */
  readonly #absences = new Map<string, Absence>();
  #counts = 0;
  #isClosed = false;

  constructor(parts: AwakeTablesParts) {
    this.#parts = parts;
    TableRoom.register();
  }

  get size(): number {
    return this.#tables.size;
  }

  /**
   * Runs `work` on a table, with no room. A sleeping table is woken for it, and sleeps again afterwards unless somebody
   * has come. Resolves to false, with nothing done, if the table is awake in another process.
   */
  async withTable(code: string, work: (table: Table) => Promise<unknown>): Promise<boolean> {
    const { registry } = this.#parts;
    for (let tries = 0; tries < TRIES; tries++) {
      const listing = await registry.find('code', code);
      if (!listing) throw new Refusal('no-such-table');
      const owner = this.otherOwner(listing);
      if (owner && (await registry.isAlive(owner))) return false;
      const awake = await this.wake(listing);
      if (!awake || awake.sleeping) continue;
      await awake.use(() => work(awake.table));
      return true;
    }
    throw new Refusal('unavailable');
  }

  /** The other process of a cluster that has a table, or had it until it died. */
  otherOwner({ owner }: Listing): string | undefined {
    return this.#parts.clustered && owner !== null && owner !== this.id ? owner : undefined;
  }

  get(wakeId: string | null): AwakeTable | undefined {
    return wakeId === null ? undefined : this.#tables.get(wakeId);
  }

  /**
   * The listed table, taken over and woken if it is not here already. The caller must use it, or it stays awake.
   * Resolves to nothing if the listing is out of date.
   */
  async wake(listing: Listing): Promise<AwakeTable | undefined> {
    const { code, wakeId } = listing;
    const awake = this.get(wakeId);
    if (awake?.sleeping) return awake.sleeping.then(() => undefined);
    if (awake) return awake;
    const waking = this.#waking.get(code) ?? this.#wake(listing).finally(() => this.#waking.delete(code));
    this.#waking.set(code, waking);
    return waking;
  }

  /**
   * Evicts the tables that another process has taken: a write would find that out, but an idle table makes none.
   * Also gives up the leases that an outage left with no table, since no other process takes those while this one runs.
   */
  async reconcile(): Promise<void> {
    const { registry, deps } = this.#parts;
    for (const [code, { since }] of this.#absences) {
      if (deps.clock.now() - since >= deps.timing.awayMs) this.#absences.delete(code);
    }
    this.#counts++;
    if (this.#counts % COUNTS_IN_A_ROW > 0 && (await registry.countOwned(this.id)) === this.size) return;
    const here = [...this.#tables.keys()];
    const owned = await registry.leasesOf(this.id);
    for (const wakeId of here) if (!owned.has(wakeId)) this.#evict(wakeId);
    for (const [wakeId, lease] of owned) {
      await nextSlice();
      const isLeftOver = !this.#tables.has(wakeId) && !this.#waking.has(lease.code);
      if (isLeftOver) await registry.release(lease);
    }
  }

  /** For each table here that has anyone at it, how many people and spectators are connected. */
  connected(): Record<string, number> {
    const counts: Record<string, number> = {};
    for (const { code, table } of this.#tables.values()) {
      const { state, attendance } = table;
      const people = state.members.filter((member) => !member.bot && !attendance.isAway(member));
      if (people.length + attendance.spectators > 0) counts[code] = people.length + attendance.spectators;
    }
    return counts;
  }

  /** Sends away whoever is at a table that has been deleted. */
  drop(code: string): void {
    for (const [wakeId, awake] of this.#tables) if (awake.code === code) this.#remove(wakeId, awake);
  }

  /** Call once the rooms have closed. It puts to sleep the tables that work still keeps awake. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#waking.values());
    await Promise.all([...this.#tables.values()].map((awake) => awake.sleep()));
  }

  #evict(wakeId: string): void {
    const awake = this.#tables.get(wakeId);
    if (!awake) return;
    this.#parts.log.warn({ room: wakeId }, 'table taken over or deleted by another process');
    this.#remove(wakeId, awake);
  }

  #remove(wakeId: string, awake: AwakeTable): void {
    this.#tables.delete(wakeId);
    awake.evict().catch(this.#parts.deps.report);
  }

  async #wake({ code, epoch }: Lease): Promise<AwakeTable | undefined> {
    const { database, registry, deps, roomConfig, log } = this.#parts;
    if (this.#isClosed) throw new Refusal('unavailable');
    if (this.size >= LIMITS.awakeTables) throw new Refusal('server-full');
    const wakeId = generateId();
    const stored = await registry.claim({ code, epoch }, this.id, wakeId);
    if (stored === undefined) return undefined;
    const lease = { code, epoch: epoch + 1 };
    const release = (): Promise<void> => registry.release(lease).catch(deps.report);
    const store = new TableStore(database, lease, () => this.#evict(wakeId));
    const table = await this.#restore(stored, store, wakeId).catch(async (error: unknown) => {
      await release();
      throw error;
    });
    table.attendance.absence = this.#absences.get(code);
    this.#absences.delete(code);
    const awake = new AwakeTable(code, table, roomConfig, () => {
      this.#tables.delete(wakeId);
      if (table.attendance.absence) this.#absences.set(code, table.attendance.absence);
      log.debug({ room: wakeId }, 'table asleep');
      return release();
    });
    this.#tables.set(wakeId, awake);
    log.debug({ room: wakeId }, 'table awake');
    return awake;
  }

  /** What cannot be read or replayed is left in the database as it is, and takes down only this table. */
  async #restore(stored: string, store: Store, room: string): Promise<Table> {
    const { deps, log } = this.#parts;
    try {
      return await Table.wake(deps, store, JSON.parse(stored));
    } catch (error) {
      if (!isUnreadable(error)) throw error;
      log.error({ room, err: error }, 'table cannot be restored');
      throw new Refusal('table-broken');
    }
  }
}
