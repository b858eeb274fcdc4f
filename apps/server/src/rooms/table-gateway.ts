import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { Refusal } from '@facedown/engine';
import { CODE_DIGITS, type Created } from '@facedown/protocol';
import { addPerson, chooseGame, emptyTable, gameNamed, passOf, type TableDeps } from '@facedown/table';
import type { Listing, Registry } from '../storage/registry.ts';
import type { AwakeTables } from './awake-tables.ts';
import { TolerantPresence } from './redis.ts';
import type { Admission, Admitted, TableRoom, Visitor } from './table-room.ts';

export interface TableGatewayParts {
  readonly registry: Registry;
  readonly awakeTables: AwakeTables;
  readonly deps: TableDeps;
  /** Other processes can be called through Redis. */
  readonly clustered: boolean;
}

const ROUNDS = 6;
const CALL_MS = 800;
/** Less than a client waits, so that it hears a refusal and tries again. */
const PATIENCE_MS = 5000;

/** The way in to every table, wherever it is. It finds the room, and wakes the table if there is none. */
export class TableGateway {
  readonly #parts: TableGatewayParts;

  constructor(parts: TableGatewayParts) {
    this.#parts = parts;
  }

  /** Stores a new table with its host. It sleeps until the host joins. */
  async create({ game, name, options }: { game: string; name: string; options?: object }): Promise<Created> {
    const { registry, deps } = this.#parts;
    const token = deps.secret('key');
    const empty = emptyTable(game, { watchKey: deps.secret('key'), seed: deps.secret('seed') });
    const state = addPerson(chooseGame(empty, gameNamed(deps.games, game), options), name, passOf(token));
    for (let round = 0; round < ROUNDS; round++) {
      const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
      if (await registry.add(code, state)) return { code, token };
    }
    throw new Refusal('server-full');
  }

  async admit(column: 'code' | 'watch_key', value: string, visitor: Visitor): Promise<Admitted> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let round = 0; round < ROUNDS && performance.now() < deadline; round++) {
      await this.#parts.deps.nextSlice();
      const listing = await this.#parts.registry.find(column, value);
      if (!listing) throw new Refusal('no-such-table');
      const admission = await this.#askRoom(listing, visitor);
      if (admission === 'closed') continue;
      if ('refused' in admission) throw new Refusal(admission.refused.code, admission.refused.detail);
      return admission;
    }
    throw new Refusal('unavailable');
  }

  /** Asks the table's room. If there is none, it wakes the table, and the caller must look again. */
  async #askRoom(listing: Listing, visitor: Visitor): Promise<Admission> {
    const { clustered, awakeTables, registry } = this.#parts;
    const { roomId, owner } = listing;
    const room = awakeTables.room(roomId);
    if (room) {
      const admission = await room.admit(visitor);
      if (admission !== 'closed') return admission;
    } else if (clustered && roomId !== null && owner !== null && owner !== awakeTables.id) {
      const admission = await call(roomId, visitor);
      if (admission !== 'closed') return admission;
      // Silence proves nothing: the room may be waking, or Redis may be out of reach of either process.
      if (await registry.isAlive(owner)) {
        if (!canCall()) throw new Refusal('unavailable');
        return pause(CALL_MS / 4, 'closed');
      }
    }
    await awakeTables.wake(listing);
    return 'closed';
  }
}

function canCall(): boolean {
  return matchMaker.presence instanceof TolerantPresence && matchMaker.presence.connected;
}

async function call(roomId: string, visitor: Visitor): Promise<Admission> {
  if (!canCall()) return 'closed';
  return matchMaker.remoteRoomCall<TableRoom>(roomId, 'admit', [visitor], CALL_MS).then(
    (admission) => admission as Admission,
    () => 'closed',
  );
}
