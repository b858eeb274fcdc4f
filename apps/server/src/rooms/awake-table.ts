import { Refusal } from '@facedown/engine';
import { COME_BACK, type Refused, type Ticket } from '@facedown/protocol';
import { doWhatIsDue, isPlayingForSomeone, type JoinRequest, type Table } from '@facedown/table';
import { LIMITS } from '../limits.ts';
import { checkEdition, type WithEdition } from './editions.ts';
import { TableRoom, type RoomConfig } from './table-room.ts';
import type { Credential } from './viewers.ts';

/** What a client says of itself with a join. */
export interface Wants extends WithEdition {
  readonly firstView?: boolean;
}

export type Visitor = (JoinRequest | { readonly key: string }) & Wants;

export interface Admitted extends Pick<Ticket, 'reservation' | 'node' | 'firstView'> {
  /** The visitor brought a seat link, and is let in on their `freshTokenHash`. */
  readonly isFresh: boolean;
}

/** It may cross to another process, where a thrown refusal would lose its code. */
export type Admission = Admitted | { readonly refused: Refused } | 'retry';

/** A table in this process's memory. It sleeps once it has no room and no work is being done on it. */
export class AwakeTable {
  readonly code: string;
  readonly table: Table;
  /** Set from the moment that it starts to go to sleep. */
  sleeping: Promise<void> | undefined;
  readonly #roomConfig: RoomConfig;
  readonly #onAsleep: () => Promise<void>;
  #room: Promise<TableRoom> | undefined;
  /** One for the room, and one for each piece of work. */
  #users = 0;
  #isEvicted = false;

  constructor(code: string, table: Table, roomConfig: RoomConfig, onAsleep: () => Promise<void>) {
    this.code = code;
    this.table = table;
    this.#roomConfig = roomConfig;
    this.#onAsleep = onAsleep;
  }

  /** Keeps it awake during `work`. If nothing else does, it is asleep by the time that this resolves. */
  async use<T>(work: () => Promise<T>): Promise<T> {
    this.#users++;
    try {
      return await work();
    } finally {
      await this.#release();
    }
  }

  /** The only source of seat reservations. The first visitor who is let in opens the room. */
  admit(visitor: Visitor): Promise<Admission> {
    return this.use(async () => {
      try {
        const credential = await this.#credentialFor(visitor);
        if (this.#isEvicted || this.sleeping) return 'retry';
        this.#room ??= this.#openRoom();
        const room = await this.#room;
        const reservation = await room.reserve(credential);
        const isFresh = 'tokenHash' in visitor && credential.tokenHash !== visitor.tokenHash;
        const firstView =
          visitor.firstView && !isFresh ? room.firstView(credential.tokenHash ?? '') : undefined;
        return { reservation, node: this.#roomConfig.node, isFresh, firstView };
      } catch (error) {
        return error instanceof Refusal ? { refused: { code: error.code, detail: error.detail } } : 'retry';
      }
    });
  }

  /** Another process has the table now, so its clients are sent to find it again. */
  async evict(): Promise<void> {
    this.#isEvicted = true;
    const room = await this.#room;
    await room?.disconnect(COME_BACK);
  }

  sleep(): Promise<void> {
    this.sleeping ??= this.table.close().then(this.#onAsleep);
    return this.sleeping;
  }

  async #credentialFor(visitor: Visitor): Promise<Credential> {
    const { table } = this;
    if (!('key' in visitor)) {
      checkEdition(visitor, table);
      return { tokenHash: await table.admit(visitor), edition: visitor.edition };
    }
    if (visitor.key !== table.state.watchKey) throw new Refusal('no-such-table', { why: 'link-renewed' });
    checkEdition(visitor, table);
    if (table.attendance.spectators >= LIMITS.spectators) {
      throw new Refusal('too-many-spectators', { max: LIMITS.spectators });
    }
    return visitor;
  }

  async #openRoom(): Promise<TableRoom> {
    const closed = async (held?: Promise<void>): Promise<void> => {
      const { table } = this;
      this.#room = undefined;
      if (held) await held;
      if (!this.#isEvicted && !table.isClosed && isPlayingForSomeone(table))
        this.use(() => doWhatIsDue(table)).catch(table.deps.report);
      return this.#release();
    };
    this.#users++;
    try {
      return await TableRoom.open({ table: this.table, roomConfig: this.#roomConfig, closed });
    } catch (error) {
      this.table.deps.report(error);
      await closed();
      throw error;
    }
  }

  async #release(): Promise<void> {
    this.#users--;
    if (this.#users === 0) await this.sleep();
  }
}
