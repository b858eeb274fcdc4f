import { matchMaker, Room } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { Refusal } from '@facedown/engine';
import {
  encodeEvents,
  readCommand,
  readIntent,
  readQuery,
  Stage,
  type Answers,
  type Refused,
  type RequestType,
  type RoomSchema,
  type Ticket,
} from '@facedown/protocol';
import { perform, type Audience, type JoinRequest, type Notice, type Table } from '@facedown/table';
// Only types come from `colyseus` itself: loading it reads .env files, and brings a monitor and a playground.
import type { Client, IRoomCache, MessageContext } from 'colyseus';
import { LIMITS } from '../limits.ts';
import { CommandBudget } from './command-budget.ts';
import { Tally } from './socket.ts';
import { Viewers, type Badge } from './viewers.ts';

// State that outgrows its buffer arrives corrupt. `views.test.ts` holds this against the largest table.
Encoder.BUFFER_SIZE = 32 * 1024;

export type Visitor = JoinRequest | { readonly key: string };

export interface Admitted extends Pick<Ticket, 'reservation' | 'node'> {
  /** The visitor brought a seat link, and is let in on their `freshPass`. */
  readonly isFresh: boolean;
}

/** It may cross to another process, where a thrown refusal would lose its code. */
export type Admission = Admitted | { readonly refused: Refused } | 'closed';

/** What all the rooms of a process share. */
export interface Venue {
  readonly schema: RoomSchema;
  readonly node: string | undefined;
  readonly isRateLimited: boolean;
  /** An intent has been answered, with `ok` or a refusal's code. */
  answered(type: RequestType, outcome: string): void;
}

interface Tenancy {
  readonly table: Table;
  readonly venue: Venue;
  readonly listing: IRoomCache;
  closed(): Promise<void>;
}

function passOf({ auth }: Client): string {
  const { pass } = auth as Badge;
  if (pass === undefined) throw new Refusal('spectator');
  return pass;
}

const ANSWERS: { readonly [Type in keyof Answers]: (table: Table, asker: Badge) => Answers[Type] } = {
  time: ({ world }) => world.clock.now(),
  departed: ({ state }) => state.departed,
  recent(table, { pass }) {
    const { match } = table;
    if (!match) throw new Refusal('no-match');
    const { steps, isWhole } = table.recall(pass);
    const encoded = steps.map((step) => ({ ...step, events: encodeEvents(match.game, step.events) }));
    return { match: table.state.matches, steps: encoded, isWhole };
  },
};

/** Puts one table on the wire. It holds no rule: it reads intents for the table, and shows what the table stores. */
export class TableRoom extends Room implements Audience {
  /** Each change is sent as it happens, so the timer has nothing to do. `null` would start a faster one. */
  override patchRate = 3_600_000;
  #open: (Tenancy & { readonly stage: Stage; readonly viewers: Viewers }) | undefined;
  /** By member. Spectators share one, so a crowd of them costs no more than one player. */
  readonly #budgets = new Map<number | undefined, CommandBudget>();

  override onCreate(): void {
    this.onMessage('move', (client, input: unknown, context) =>
      this.#answer('move', client, context, (table) => table.move(passOf(client), readIntent(input))),
    );
    this.onMessage('command', (client, input: unknown, context) =>
      this.#answer('command', client, context, (table) => perform(table, passOf(client), readCommand(input))),
    );
    this.onMessage('query', (client, input: unknown, context) =>
      this.#answer('query', client, context, async (table) =>
        ANSWERS[readQuery(input).type](table, client.auth as Badge),
      ),
    );
    // Without this, an unknown message drops its sender.
    this.onMessage('*', () => {});
  }

  lay(tenancy: Tenancy): void {
    const stage = new Stage(tenancy.venue.schema);
    this.state = stage.state;
    this.#open = { ...tenancy, stage, viewers: new Viewers(tenancy.table, stage) };
    tenancy.table.open(this);
  }

  /** The only source of seat reservations. */
  async admit(visitor: Visitor): Promise<Admission> {
    if (!this.#open) return 'closed';
    const { table, listing, venue } = this.#open;
    try {
      if ('key' in visitor && visitor.key !== table.state.watchKey) {
        throw new Refusal('no-such-table', { why: 'link-renewed' });
      }
      if ('key' in visitor && table.attendance.spectators >= LIMITS.spectators) {
        throw new Refusal('too-many-spectators', { max: LIMITS.spectators });
      }
      const badge: Badge = 'key' in visitor ? visitor : { pass: await table.admit(visitor) };
      const isFresh = 'pass' in visitor && badge.pass !== visitor.pass;
      return { reservation: await matchMaker.reserveSeatFor(listing, {}, badge), node: venue.node, isFresh };
    } catch (error) {
      return error instanceof Refusal ? { refused: { code: error.code, detail: error.detail } } : 'closed';
    }
  }

  /** This is awaited before the socket is among the room's clients, so nothing is sent to it meanwhile. */
  override async onAuth(client: Client): Promise<boolean> {
    const { pass } = client.auth as Badge;
    try {
      if (pass !== undefined) await this.#open?.table.arrive(pass);
      return true;
    } catch {
      // The client asks for another ticket, and hears the reason there.
      return false;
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

  #budgetOf(table: Table, { auth }: Client): CommandBudget {
    const id = table.holder((auth as Badge).pass ?? '')?.id;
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
    const { table, venue } = this.#open;
    try {
      if (venue.isRateLimited) {
        if ((client.userData as Tally).add() > LIMITS.intentsASecond) throw new Refusal('too-fast');
        if (type !== 'move') await this.#budgetOf(table, client).spend();
      }
      if (!this.#open) throw new Refusal('unavailable');
      const answer = await act(table);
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
