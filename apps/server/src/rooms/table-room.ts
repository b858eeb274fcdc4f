import { matchMaker, Room } from '@colyseus/core';
import { Refusal } from '@facedown/engine';
import {
  readCommand,
  readIntent,
  Stage,
  type Refused,
  type RoomSchema,
  type Ticket,
} from '@facedown/protocol';
import { perform, type Audience, type Notice, type Table } from '@facedown/table';
// Only types come from `colyseus` itself: loading it reads .env files, and brings a monitor and a playground.
import type { Client, IRoomCache, MessageContext } from 'colyseus';
import { LIMITS } from '../limits.ts';
import { LeanSerializer } from './serializer.ts';
import { Tally } from './socket.ts';
import { Viewers, type Badge } from './viewers.ts';

/** Someone at the door. With a pass, a name makes them a new member unless the pass is known. */
export type Visitor = Badge & { readonly name?: string };

/** It may cross to another process, where a thrown refusal would lose its code. */
export type Admission = Pick<Ticket, 'reservation' | 'node'> | { readonly refused: Refused } | 'closed';

/** What all the rooms of a process share. */
export interface Venue {
  readonly schema: RoomSchema;
  readonly node: string | undefined;
  readonly isRateLimited: boolean;
  /** An intent has been answered, with `ok` or a refusal's code. */
  answered(type: 'move' | 'command', outcome: string): void;
}

interface Tenancy {
  readonly table: Table;
  readonly venue: Venue;
  readonly listing: IRoomCache;
  closed(): Promise<void>;
}

/** Puts one table on the wire. It holds no rule: it reads intents for the table, and shows what the table stores. */
export class TableRoom extends Room implements Audience {
  /** Each change is sent as it happens, so the timer has nothing to do. `null` would start a faster one. */
  override patchRate = 3_600_000;
  #open: (Tenancy & { readonly stage: Stage; readonly viewers: Viewers }) | undefined;

  override onCreate(): void {
    this.onMessage('move', (client, input: unknown, context) =>
      this.#answer('move', client, context, (table, pass) => table.move(pass, readIntent(input))),
    );
    this.onMessage('command', (client, input: unknown, context) =>
      this.#answer('command', client, context, (table, pass) => perform(table, pass, readCommand(input))),
    );
    // Without this, an unknown message drops its sender.
    this.onMessage('*', () => {});
  }

  /** Colyseus calls this with its own serializer when `state` is set. */
  override setSerializer(): void {
    super.setSerializer(new LeanSerializer());
  }

  lay(tenancy: Tenancy): void {
    const stage = new Stage(tenancy.venue.schema);
    this.state = stage.state;
    this.#open = { ...tenancy, stage, viewers: new Viewers(tenancy.table, stage) };
    tenancy.table.open(this);
  }

  /** The only source of seat reservations. */
  async admit({ name, ...badge }: Visitor): Promise<Admission> {
    if (!this.#open) return 'closed';
    const { table, listing, venue } = this.#open;
    try {
      if (badge.pass !== undefined) await table.admit(badge.pass, name);
      else if (table.attendance.spectators >= LIMITS.spectators) {
        throw new Refusal('too-many-spectators', { max: LIMITS.spectators });
      }
      return { reservation: await matchMaker.reserveSeatFor(listing, {}, badge), node: venue.node };
    } catch (error) {
      return error instanceof Refusal ? { refused: { code: error.code, detail: error.detail } } : 'closed';
    }
  }

  override onJoin(client: Client): void {
    const badge = client.auth as Badge;
    // Reservations made together each saw room for one more.
    const isFull = badge.key && (this.#open?.table.attendance.spectators ?? 0) >= LIMITS.spectators;
    if (!this.#open || isFull) throw new Refusal('unavailable');
    client.userData = new Tally();
    this.#open.viewers.add(client, badge);
  }

  override onLeave(client: Client): void {
    this.#open?.viewers.delete(client);
  }

  override async onDispose(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    await open?.table.close();
    await open?.closed();
  }

  changed(what: 'step' | 'anything'): void {
    if (!this.#open) return;
    const { table, stage, viewers } = this.#open;
    if (what === 'anything') {
      stage.showTable(table);
      viewers.review();
    }
    stage.showStep(table);
    this.broadcastPatch();
  }

  heard(notice: Notice): void {
    this.#open?.viewers.tell(notice);
  }

  /** It never throws: Colyseus would send the error's text to the client, or end the process. */
  async #answer(
    type: 'move' | 'command',
    client: Client,
    context: MessageContext,
    act: (table: Table, pass: string) => Promise<string | void>,
  ): Promise<unknown> {
    if (!this.#open) return context.reject({ code: 'unavailable', detail: {} });
    const { table, venue } = this.#open;
    try {
      const { pass } = client.auth as Badge;
      if (venue.isRateLimited && (client.userData as Tally).add() > LIMITS.intentsASecond)
        throw new Refusal('too-fast');
      if (pass === undefined) throw new Refusal('spectator');
      const answer = await act(table, pass);
      venue.answered(type, 'ok');
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) table.world.report(error);
      const { code, detail } = error instanceof Refusal ? error : new Refusal('server-fault');
      venue.answered(type, code);
      return context.reject({ code, detail } satisfies Refused);
    }
  }
}
