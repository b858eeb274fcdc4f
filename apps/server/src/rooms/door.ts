import { randomInt } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { Refusal } from '@facedown/engine';
import { CODE_DIGITS, type Created, type Ticket } from '@facedown/protocol';
import { addPerson, chooseGame, emptyTable, gameNamed, passOf, type World } from '@facedown/table';
import type { Listing, Registry } from '../storage/registry.ts';
import type { House } from './house.ts';
import type { Admission, TableRoom, Visitor } from './table-room.ts';

export interface DoorParts {
  readonly registry: Registry;
  readonly house: House;
  readonly world: World;
  /** Other processes can be called through Redis. */
  readonly clustered: boolean;
}

const ROUNDS = 6;
/** An owner that misses this many calls in a row is taken for dead. One miss may be a room still waking. */
const CALLS = 3;
const CALL_MS = 800;

/** The way in to every table, wherever it is. It finds the room, and wakes the table if there is none. */
export class Door {
  readonly #parts: DoorParts;

  constructor(parts: DoorParts) {
    this.#parts = parts;
  }

  /** Stores a new table with its host. It sleeps until the host joins. */
  async create({ game, name, options }: { game: string; name: string; options?: object }): Promise<Created> {
    const { registry, world } = this.#parts;
    const token = world.secret('key');
    const empty = emptyTable(game, { watchKey: world.secret('key'), seed: world.secret('seed') });
    const state = addPerson(chooseGame(empty, gameNamed(world.games, game), options), name, passOf(token));
    for (let round = 0; round < ROUNDS; round++) {
      const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
      if (await registry.add(code, state, world.clock.now())) return { code, token };
    }
    throw new Refusal('server-full');
  }

  async admit(
    column: 'code' | 'watch_key',
    value: string,
    visitor: Visitor,
  ): Promise<Pick<Ticket, 'reservation' | 'node'>> {
    const { registry, house } = this.#parts;
    for (let round = 0; round < ROUNDS; round++) {
      const listing = await registry.find(column, value);
      if (!listing) throw new Refusal('no-such-table');
      const admission = await (house.room(listing.roomId)?.admit(visitor) ??
        this.#callOwner(listing, visitor));
      if (admission === 'closed') await house.wake(listing);
      else if ('refused' in admission) throw new Refusal(admission.refused.code, admission.refused.detail);
      else return admission;
    }
    throw new Refusal('unavailable');
  }

  async #callOwner({ roomId, owner }: Listing, visitor: Visitor): Promise<Admission> {
    const { clustered, house } = this.#parts;
    if (!clustered || roomId === null || owner === house.id) return 'closed';
    for (let call = 0; call < CALLS; call++) {
      const admission = await matchMaker
        .remoteRoomCall<TableRoom>(roomId, 'admit', [visitor], CALL_MS)
        .catch(() => 'closed');
      if (admission !== 'closed') return admission as Admission;
    }
    return 'closed';
  }
}
