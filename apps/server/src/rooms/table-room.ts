import { matchMaker } from '@colyseus/core';
import { Refusal } from '@facedown/engine';
import { COME_BACK, type FirstView, type Refused, type RequestType, type Ticket } from '@facedown/protocol';
import { perform, type Audience, type Notice, type Table } from '@facedown/table';
// Only types come from `colyseus` itself: loading it reads .env files, and brings a monitor and a playground.
import type { Client, IRoomCache, MessageContext } from 'colyseus';
import { ManualRoom } from '../colyseus/room.ts';
import { LIMITS } from '../limits.ts';
import { readCommand, readIntent, readLook, readQuery } from '../requests.ts';
import { answerQuery } from './answers.ts';
import { CommandBudget } from './command-budget.ts';
import type { RoomSchema } from './room-schema.ts';
import { mostSharedBytes, StateSync } from './state-sync.ts';
import { RateCounter } from '../colyseus/socket.ts';
import { Viewers, type Credential } from './viewers.ts';

/** What all the rooms of a process share. */
export interface RoomConfig {
  readonly schema: RoomSchema;
  readonly node: string | undefined;
  readonly isRateLimited: boolean;
  /** An intent has been answered, with `ok` or a refusal's code. */
  answered(type: RequestType, outcome: string): void;
}

interface RoomBinding {
  readonly table: Table;
  readonly roomConfig: RoomConfig;
  /** The next visitor needs another room. The table stays awake at least until `held` has resolved. */
  closed(held?: Promise<void>): Promise<void>;
}

interface OpenRoom extends RoomBinding {
  readonly listing: IRoomCache;
  readonly sync: StateSync;
  readonly viewers: Viewers;
}

const ROOM_TYPE = 'table';
/** How long the members of a room that has been replaced still count as present. */
const RETURN_MS = 5000;

function senderOf({ auth }: Client): string {
  const { tokenHash } = auth as Credential;
  if (tokenHash === undefined) throw new Refusal('spectator');
  return tokenHash;
}

/** Resolves after `ms`, or when the table closes. */
function waitWhileOpen(table: Table, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (table.isClosed) finish();
    };
    const finish = (): void => {
      cancel();
      table.watchers.delete(check);
      resolve();
    };
    const cancel = table.deps.clock.after(ms, finish);
    table.watchers.add(check);
    check();
  });
}

/** Puts one table on the wire. It holds no rule: it reads intents for the table, and shows what the table stores. */
export class TableRoom extends ManualRoom implements Audience {
  #open: OpenRoom | undefined;
  /** By member. Spectators share one, so a crowd of them costs no more than one player. */
  readonly #budgets = new Map<number | undefined, CommandBudget>();

  /** Call once, before any room is opened. */
  static register(): void {
    matchMaker.defineRoomType(ROOM_TYPE, TableRoom);
  }

  static async open(binding: RoomBinding): Promise<TableRoom> {
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, {});
    const room = matchMaker.getLocalRoomById(listing.roomId) as TableRoom;
    const sync = new StateSync(binding.roomConfig.schema);
    room.holdState(sync.state, mostSharedBytes(binding.table));
    // With the spread first, Node 20 would give each room's object a hidden class of its own, and read it slowly.
    room.#open = { listing, sync, viewers: new Viewers(binding.table, sync), ...binding };
    binding.table.setAudience(room);
    return room;
  }

  override onCreate(): void {
    super.onCreate();
    this.onMessage('move', (client, input: unknown, context) =>
      this.#answer('move', client, context, (table) => table.move(senderOf(client), readIntent(input))),
    );
    this.onMessage('command', (client, input: unknown, context) =>
      this.#answer('command', client, context, (table) =>
        perform(table, senderOf(client), readCommand(input)),
      ),
    );
    this.onMessage('query', (client, input: unknown, context) =>
      this.#answer('query', client, context, async (table) =>
        answerQuery(table, client.auth as Credential, readQuery(input)),
      ),
    );
    this.onMessage('look', (client, input: unknown, context) =>
      this.#answer('look', client, context, async () => this.#open?.viewers.look(client, readLook(input))),
    );
  }

  /** A reservation for one socket. It fails if the room has begun to close. */
  reserve(credential: Credential): Promise<Ticket['reservation']> {
    if (!this.#open || this.#closeIfOutgrown(this.#open)) throw new Error('The room has closed.');
    return matchMaker.reserveSeatFor(this.#open.listing, {}, credential);
  }

  firstView(tokenHash: string): FirstView | undefined {
    return this.#open?.viewers.firstView(tokenHash);
  }

  /** This is awaited before the socket is among the room's clients, so nothing is sent to it meanwhile. */
  override async onAuth(client: Client): Promise<boolean> {
    const { tokenHash } = client.auth as Credential;
    try {
      if (tokenHash !== undefined) await this.#open?.table.arrive(tokenHash);
      return true;
    } catch {
      // The client asks for another ticket, and hears the reason there.
      return false;
    }
  }

  override onJoin(client: Client): void {
    const credential = client.auth as Credential;
    // Reservations made together each saw room for one more.
    const isFull = credential.key && (this.#open?.table.attendance.spectators ?? 0) >= LIMITS.spectators;
    if (!this.#open || isFull) throw new Refusal('unavailable');
    client.userData = new RateCounter();
    this.#open.viewers.add(client, credential);
  }

  override onLeave(client: Client): void {
    this.#open?.viewers.delete(client);
  }

  override onDispose(): Promise<void> {
    return this.#close();
  }

  changed(what: 'step' | 'anything'): void {
    if (!this.#open) return;
    const { table, sync, viewers } = this.#open;
    if (this.hasJoiningClient && this.#closeIfOutgrown(this.#open)) return;
    if (what === 'anything') {
      sync.showTable(table);
      viewers.review();
    }
    sync.showStep(table);
    this.broadcastPatch();
  }

  heard(notice: Notice): void {
    this.#open?.viewers.tell(notice);
  }

  async #close(held?: Promise<void>): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    open?.table.setAudience(undefined);
    await open?.closed(held);
  }

  /**
   * Its clients come back by themselves, to a room that is large enough. Members count as present meanwhile: with all
   * of them away, the turn clock would start again and a relaxed match would skip its score screen.
   */
  #closeIfOutgrown({ table, viewers }: OpenRoom): boolean {
    if (mostSharedBytes(table) <= this.capacity) return false;
    const clients = [...this.clients];
    const held = waitWhileOpen(table, RETURN_MS).then(() => {
      for (const client of clients) viewers.delete(client);
    });
    // Colyseus would dispose of the room only when its unused reservations had run out.
    Promise.all([this.#close(held), this.disconnect(COME_BACK)]).catch(table.deps.report);
    // Counted twice, spectators could fill the table.
    for (const client of clients) if ((client.auth as Credential).key) viewers.delete(client);
    return true;
  }

  #budgetOf(table: Table, { auth }: Client): CommandBudget {
    const id = table.holder((auth as Credential).tokenHash ?? '')?.id;
    const budget = this.#budgets.get(id) ?? new CommandBudget();
    this.#budgets.set(id, budget);
    return budget;
  }

  /** It never throws: Colyseus would send the error's text to the client, or end the process. */
  async #answer(
    type: RequestType,
    client: Client,
    context: MessageContext,
    act: (table: Table) => Promise<unknown>,
  ): Promise<unknown> {
    if (!this.#open) return context.reject({ code: 'unavailable', detail: {} });
    const { table, roomConfig } = this.#open;
    try {
      if (roomConfig.isRateLimited) {
        if ((client.userData as RateCounter).add() > LIMITS.intentsASecond) throw new Refusal('too-fast');
        if (type !== 'move') await this.#budgetOf(table, client).spend();
      }
      if (!this.#open) throw new Refusal('unavailable');
      const answer = await act(table);
      roomConfig.answered(type, 'ok');
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) table.deps.report(error);
      const { code, detail } = error instanceof Refusal ? error : new Refusal('server-fault');
      roomConfig.answered(type, code);
      return context.reject({ code, detail } satisfies Refused);
    }
  }
}
