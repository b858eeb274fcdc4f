import { Refusal } from '@facedown/engine';
import {
  MESSAGE_BYTES,
  type RequestType,
  type RoomState,
  type ServerMessages,
  type Ticket,
} from '@facedown/protocol';
import { Socket, socketFailure } from './socket.ts';

export interface ConnectionListener {
  /** `fresh` is true for the first state on a new socket, which has no step before it. */
  state(state: RoomState, fresh: boolean): void;
  message<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  /** `connected`, `stalled` or `ended` has changed. */
  status(): void;
}

/** After these, trying again is no use. */
const FINAL = ['seat-lost', 'no-such-table', 'table-broken'];
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;

/** A lasting connection to a table: whenever its socket dies it gets a new ticket and opens another. */
export class Connection {
  /** The latest ticket. */
  ticket: Ticket | undefined;
  connected = false;
  /** Why it will not connect again: `closed`, or the code of a refusal. */
  ended: string | undefined;
  readonly #url: string;
  readonly #getTicket: (last: Ticket | undefined) => Promise<Ticket>;
  readonly #listener: ConnectionListener;
  #socket: Socket | undefined;
  #hurry: (() => void) | undefined;
  #waiters: (() => void)[] = [];

  constructor(
    url: string,
    getTicket: (last: Ticket | undefined) => Promise<Ticket>,
    listener: ConnectionListener,
  ) {
    this.#url = url;
    this.#getTicket = getTicket;
    this.#listener = listener;
  }

  get stalled(): boolean {
    return this.#socket?.stalled ?? false;
  }

  /** The first connection. It is not tried again, unless it has already won a place that would be lost. */
  async open(): Promise<void> {
    try {
      await this.#connect();
    } catch (error) {
      if (!this.ticket) throw error;
      await this.#connect();
    }
  }

  /** Tries again now if it is waiting to, or else checks that the socket is alive. */
  wake(): void {
    this.#hurry?.();
    this.#socket?.probe();
  }

  /** Sends at once, or once connected. Rejects with `offline` if the socket dies before the answer. */
  async request(type: RequestType, payload: object): Promise<unknown> {
    // The server would close the socket on it, and a move would then be sent again for ever.
    const json = JSON.stringify(payload);
    const bytes = new TextEncoder().encode(json).length;
    if (bytes > MESSAGE_BYTES / 2) throw new Refusal('too-large', { max: MESSAGE_BYTES / 2 });
    while (!this.#socket && !this.ended) await new Promise<void>((resolve) => this.#waiters.push(resolve));
    if (!this.#socket) throw new Refusal(this.ended ?? 'closed');
    // What was measured is what is sent: the SDK's own encoding would take more, or choke on it.
    return this.#socket.request(type, JSON.parse(json) as object);
  }

  async close(reason = 'closed'): Promise<void> {
    const socket = this.#socket;
    this.#set(undefined, reason);
    this.#hurry?.();
    await socket?.leave();
  }

  async #connect(): Promise<void> {
    const ticket = (this.ticket = await this.#getTicket(this.ticket));
    await new Promise<void>((resolve, reject) => {
      let socket: Socket;
      const isCurrent = (): boolean => socket !== undefined && socket === this.#socket;
      Socket.open(this.#url, ticket, {
        patched: () => isCurrent() && this.#listener.state(socket.state, false),
        message: (type, message) => {
          // Closed while this socket was opening. Left open, it would keep the seat looking present.
          if (this.ended) return socket?.close();
          this.#listener.message(type, message);
          // The welcome follows the whole state, so from here on the table can be read.
          if (type !== 'welcome' || isCurrent()) return;
          this.#socket = socket;
          this.connected = true;
          this.#listener.state(socket.state, true);
          this.#set(socket, undefined);
          resolve();
        },
        stalled: () => isCurrent() && this.#listener.status(),
        closed: (farewell) => {
          if (!isCurrent()) return reject(farewell ? new Refusal(farewell) : socketFailure());
          this.#set(undefined, farewell);
          void this.#reconnect();
        },
      }).then((opened) => {
        socket = opened;
        if (this.ended) opened.close();
      }, reject);
    });
  }

  async #reconnect(): Promise<void> {
    for (let wait = FIRST_RETRY_MS; !this.ended; wait = Math.min(wait * 2, LAST_RETRY_MS)) {
      try {
        return await this.#connect();
      } catch (error) {
        if (error instanceof Refusal && FINAL.includes(error.code)) return this.#set(undefined, error.code);
      }
      await new Promise<void>((resolve) => {
        // Spread out, so that a restarted server is not met by every client at once.
        const timer = setTimeout(resolve, this.ended ? 0 : wait * (0.5 + Math.random() / 2));
        this.#hurry = () => (clearTimeout(timer), resolve());
      });
    }
  }

  #set(socket: Socket | undefined, ended: string | undefined): void {
    this.#socket = socket;
    this.connected = socket !== undefined;
    this.ended ??= ended;
    for (const waiter of this.#waiters.splice(0)) waiter();
    this.#listener.status();
  }
}
