import { generateId, matchMaker } from '@colyseus/core';
import { RecordFault, Refusal } from '@facedown/engine';
import { COME_BACK } from '@facedown/protocol';
import { Table, type Absence, type Store, type TableDeps } from '@facedown/table';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import { isCorruption } from '../storage/errors.ts';
import type { Registry } from '../storage/registry.ts';
import type { Database, Lease } from '../storage/rows.ts';
import { TableStore } from '../storage/table-store.ts';
import { nextSlice } from '../time-slices.ts';
import { TableRoom, type RoomConfig } from './table-room.ts';

export interface AwakeTablesParts {
  readonly database: Database;
  readonly registry: Registry;
  readonly deps: TableDeps;
  readonly roomConfig: RoomConfig;
  readonly log: Log;
}

const ROOM_TYPE = 'table';
/** A table lost and a lease left over would cancel out in a count, so every so often the lists are compared anyway. */
const COUNTS_IN_A_ROW = 15;

/** The tables that are awake in this process. */
export class AwakeTables {
  /** Stands for this process in the database. A restarted one is a new owner. */
  readonly id = generateId(16);
  readonly #parts: AwakeTablesParts;
  readonly #rooms = new Map<string, TableRoom>();
  /** By code. */
  readonly #waking = new Map<string, Promise<void>>();
  /** By code, for the tables that have just gone to sleep. */
  readonly #absences = new Map<string, Absence>();
  #counts = 0;

  constructor(parts: AwakeTablesParts) {
    this.#parts = parts;
    matchMaker.defineRoomType(ROOM_TYPE, TableRoom);
  }

  get size(): number {
    return this.#rooms.size;
  }

  room(roomId: string | null): TableRoom | undefined {
    return roomId === null ? undefined : this.#rooms.get(roomId);
  }

  /** Tries to take a table over as it was found. Whoever has it afterwards, the database says. */
  wake(found: Lease): Promise<void> {
    const waking =
      this.#waking.get(found.code) ?? this.#wake(found).finally(() => this.#waking.delete(found.code));
    this.#waking.set(found.code, waking);
    return waking;
  }

  /**
   * Closes the rooms whose tables another process has taken: a write would find that out, but an idle room makes
   * none. And gives up leases that have no room, left by an outage: nobody takes those from a living process.
   */
  async reconcile(): Promise<void> {
    const { registry, deps } = this.#parts;
    for (const [code, { since }] of this.#absences) {
      if (deps.clock.now() - since >= deps.timing.awayMs) this.#absences.delete(code);
    }
    if (++this.#counts % COUNTS_IN_A_ROW > 0 && (await registry.countOwned(this.id)) === this.size) return;
    const open = [...this.#rooms.keys()];
    const owned = await registry.roomsOf(this.id);
    for (const roomId of open) if (!owned.has(roomId)) this.#evict(roomId);
    for (const [roomId, lease] of owned) {
      await nextSlice();
      const isVacant = !this.#rooms.has(roomId) && !this.#waking.has(lease.code);
      if (isVacant) await registry.release(lease);
    }
  }

  #evict(roomId: string): void {
    const room = this.#rooms.get(roomId);
    if (!room) return;
    this.#parts.log.warn({ room: roomId }, 'table taken over by another process');
    this.#rooms.delete(roomId);
    room.disconnect(COME_BACK).catch(this.#parts.deps.report);
  }

  async #wake({ code, epoch }: Lease): Promise<void> {
    const { database, registry, deps, roomConfig, log } = this.#parts;
    if (this.size >= LIMITS.awakeTables) throw new Refusal('server-full');
    const roomId = generateId();
    const stored = await registry.claim({ code, epoch }, this.id, roomId);
    if (stored === undefined) return;
    const lease = { code, epoch: epoch + 1 };
    const release = (): Promise<void> => registry.release(lease).catch(deps.report);
    try {
      const table = await this.#restore(
        stored,
        new TableStore(database, lease, () => this.#evict(roomId)),
        roomId,
      );
      table.attendance.absence = this.#absences.get(code);
      this.#absences.delete(code);
      const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, {}, undefined, roomId);
      const room = matchMaker.getLocalRoomById(roomId) as TableRoom;
      const closed = (): Promise<void> => {
        this.#rooms.delete(roomId);
        if (table.attendance.absence) this.#absences.set(code, table.attendance.absence);
        log.debug({ room: roomId }, 'table asleep');
        return release();
      };
      room.lay({ table, roomConfig, listing, closed });
      this.#rooms.set(roomId, room);
      log.debug({ room: roomId }, 'table awake');
    } catch (error) {
      await release();
      throw error;
    }
  }

  /** What cannot be read or replayed is left in the database as it is, and takes down only this table. */
  async #restore(stored: string, store: Store, room: string): Promise<Table> {
    const { deps, log } = this.#parts;
    try {
      return await Table.wake(deps, store, JSON.parse(stored));
    } catch (error) {
      const isUnreadable = [RecordFault, SyntaxError, TypeError, RangeError, Refusal].some(
        (kind) => error instanceof kind,
      );
      // Anything else is the database's trouble, which will pass.
      if (!isUnreadable && !isCorruption(error)) throw error;
      log.error({ room, err: error }, 'table cannot be restored');
      throw new Refusal('table-broken');
    }
  }
}
