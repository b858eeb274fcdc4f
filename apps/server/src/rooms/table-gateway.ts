import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { Refusal } from '@facedown/engine';
import { CODE_DIGITS, type Created } from '@facedown/protocol';
import { addPerson, chooseGame, emptyTable, gameNamed, hashToken, type TableDeps } from '@facedown/table';
import type { Listing, Registry } from '../storage/registry.ts';
import type { AwakeTables } from './awake-tables.ts';
import { TolerantPresence } from '../colyseus/redis.ts';
import type { Admission, Admitted, AwakeTable, Visitor } from './awake-table.ts';
import { JoinQueue } from './join-queue.ts';

export interface TableGatewayParts {
  readonly registry: Registry;
  readonly awakeTables: AwakeTables;
  readonly deps: TableDeps;
}

const CODE_TRIES = 6;
const LOOKUPS = 25;
const CALL_MS = 800;
const RETRY_MS = 200;
/** Less than a client waits, so that it hears a refusal and tries again. */
const PATIENCE_MS = 5000;

/** The way in to every table, wherever it is. It asks the table's owner, and wakes the table if it has none. */
export class TableGateway {
  readonly #parts: TableGatewayParts;
  readonly #joins = new JoinQueue();
  /** The last process that neither answered nor had a heartbeat. Its other tables need not wait for a call to fail. */
  #deadOwner: string | undefined;

  constructor(parts: TableGatewayParts) {
    this.#parts = parts;
  }

  /** Stores a new table with its host. It sleeps until the host joins. */
  async create({ game, name, options }: { game: string; name: string; options?: object }): Promise<Created> {
    const { registry, deps } = this.#parts;
    const token = deps.secret('key');
    const empty = emptyTable(game, { watchKey: deps.secret('key'), seed: deps.secret('seed') });
    const state = addPerson(chooseGame(empty, gameNamed(deps.games, game), options), name, hashToken(token));
    for (let round = 0; round < CODE_TRIES; round++) {
      const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
      if (await registry.add(code, state)) return { code, token };
    }
    throw new Refusal('server-full');
  }

  admit(column: 'code' | 'watch_key', value: string, visitor: Visitor): Promise<Admitted> {
    const deadline = performance.now() + PATIENCE_MS;
    return this.#joins.run(() => this.#admit(column, value, visitor, deadline));
  }

  /** Answers the other processes of a cluster for the tables that are awake in this one. Colyseus must have started. */
  async answerCalls(): Promise<void> {
    const { awakeTables } = this.#parts;
    await subscribeIPC(matchMaker.presence, channelOf(awakeTables.id), (_method, args) => {
      const [wakeId, visitor] = args as [string, Visitor];
      return admitTo(awakeTables.get(wakeId), visitor);
    });
  }

  async #admit(
    column: 'code' | 'watch_key',
    value: string,
    visitor: Visitor,
    deadline: number,
  ): Promise<Admitted> {
    for (let round = 0; round < LOOKUPS && performance.now() < deadline; round++) {
      await this.#parts.deps.nextSlice();
      const listing = await this.#parts.registry.find(column, value);
      if (!listing) throw new Refusal('no-such-table');
      const admission = await this.#ask(listing, visitor);
      if (admission === 'retry') continue;
      if ('refused' in admission) throw new Refusal(admission.refused.code, admission.refused.detail);
      return admission;
    }
    throw new Refusal('unavailable');
  }

  async #ask(listing: Listing, visitor: Visitor): Promise<Admission> {
    const { awakeTables, registry } = this.#parts;
    const owner = awakeTables.otherOwner(listing);
    if (owner) {
      const admission = owner === this.#deadOwner ? 'retry' : await call(owner, listing, visitor);
      if (admission !== 'retry') return admission;
      // No answer proves nothing: the table may be waking, or Redis may be out of reach of either process.
      if (await registry.isAlive(owner)) {
        if (owner === this.#deadOwner) this.#deadOwner = undefined;
        if (!canCall()) throw new Refusal('unavailable');
        return pause(RETRY_MS, 'retry');
      }
      this.#deadOwner = owner;
    }
    return admitTo(await awakeTables.wake(listing), visitor);
  }
}

async function admitTo(awake: AwakeTable | undefined, visitor: Visitor): Promise<Admission> {
  return awake && !awake.sleeping ? awake.admit(visitor) : 'retry';
}

function channelOf(owner: string): string {
  return `facedown:${owner}`;
}

function canCall(): boolean {
  return matchMaker.presence instanceof TolerantPresence && matchMaker.presence.connected;
}

async function call(owner: string, { wakeId }: Listing, visitor: Visitor): Promise<Admission> {
  if (!canCall()) return 'retry';
  return requestFromIPC<Admission>(
    matchMaker.presence,
    channelOf(owner),
    'admit',
    [wakeId, visitor],
    CALL_MS,
  ).catch(() => 'retry');
}
