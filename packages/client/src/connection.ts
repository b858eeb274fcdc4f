import { allSeats, Refusal } from '@facedown/engine';
import { decodeEvents, decodeTableView, gameStateIn, MESSAGE_BYTES, viewIn } from '@facedown/protocol';
import type { FirstView, RequestType, RoomState, Ticket } from '@facedown/protocol';
import { Socket, socketFailure } from './socket.ts';
import type { Transport, TransportListener, Update } from './transport.ts';

/** After these, trying again is no use. */
const FINAL = ['seat-lost', 'no-such-table', 'table-broken'];
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;

function seatsIn(bits: number, table: Update['table']): number[] {
  return allSeats(table.seats.length).filter((each) => bits & (1 << each));
}

function firstUpdateOf({ welcome, picture, step, waiting, deadline, view }: FirstView): Update {
  const sent = decodeTableView(picture);
  // The server counts this member as away until the socket opens.
  const members = sent.members.map((each) =>
    each.id === welcome.member ? { ...each, away: false, coverAt: undefined } : each,
  );
  const table = { ...sent, members };
  return { table, step, deadline, readStep: () => ({ view, events: [], waiting: seatsIn(waiting, table) }) };
}

function updateOf(state: RoomState): Update {
  const table = decodeTableView([...state.picture]);
  return {
    table,
    step: state.step,
    deadline: state.deadline,
    readStep(game, seat) {
      const gameState = gameStateIn(state, game);
      if (!gameState) return undefined;
      const mine = seat === undefined ? undefined : gameState.seats[seat];
      return {
        view: viewIn(gameState, game, seat),
        events: [...decodeEvents(game, state.events), ...decodeEvents(game, mine?.events)],
        waiting: seatsIn(state.waiting, table),
      };
    },
  };
}

/** The transport to a table on a server: whenever its socket dies it gets a new ticket and opens another. */
export class Connection implements Transport {
  /** The latest ticket. */
  ticket: Ticket | undefined;
  connected = false;
  opening = true;
  ended: string | undefined;
  readonly #url: string;
  readonly #getTicket: (last: Ticket | undefined) => Promise<Ticket>;
  readonly #listener: TransportListener;
  #socket: Socket | undefined;
  #retryNow: (() => void) | undefined;
  #waiters: (() => void)[] = [];

  constructor(
    url: string,
    getTicket: (last: Ticket | undefined) => Promise<Ticket>,
    listener: TransportListener,
  ) {
    this.#url = url;
    this.#getTicket = getTicket;
    this.#listener = listener;
  }

  get stalled(): boolean {
    return this.#socket?.stalled ?? false;
  }

  /** The first connection. It is not tried again, unless the server has already given a place, which would be lost. */
  async open(): Promise<void> {
    try {
      await this.#connect();
    } catch (error) {
      if (!this.ticket) throw error;
      await this.#connect();
    }
  }

  wake(): void {
    this.#retryNow?.();
    this.#socket?.probe();
  }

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
    this.#retryNow?.();
    await socket?.leave();
  }

  async #connect(): Promise<void> {
    const ticket = await this.#getTicket(this.ticket);
    this.ticket = ticket;
    if (ticket.firstView) this.#show(ticket.firstView);
    await new Promise<void>((resolve, reject) => {
      let socket: Socket;
      const isCurrent = (): boolean => socket !== undefined && socket === this.#socket;
      Socket.open(this.#url, ticket, {
        patched: () => isCurrent() && this.#listener.update(updateOf(socket.state), false),
        message: (type, message) => {
          // Closed while this socket was opening. Left open, it would keep the seat looking present.
          if (this.ended) return socket?.close();
          this.#listener.message(type, message);
          // The welcome follows the whole state, so from here on the table can be read.
          if (type !== 'welcome' || isCurrent()) return;
          this.#socket = socket;
          this.connected = true;
          this.#listener.update(updateOf(socket.state), true);
          this.#set(socket, undefined);
          resolve();
        },
        stalled: () => isCurrent() && this.#listener.status(),
        closed: (reason) => {
          if (!isCurrent()) return reject(reason ? new Refusal(reason) : socketFailure());
          this.#set(undefined, reason);
          void this.#reconnect();
        },
      }).then((opened) => {
        socket = opened;
        if (this.ended) opened.close();
      }, reject);
    });
  }

  #show(first: FirstView): void {
    this.#listener.message('welcome', first.welcome);
    this.#listener.update(firstUpdateOf(first), true);
    this.#listener.status();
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
        this.#retryNow = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  #set(socket: Socket | undefined, ended: string | undefined): void {
    this.#socket = socket;
    this.connected = socket !== undefined;
    this.opening = false;
    this.ended ??= ended;
    for (const waiter of this.#waiters.splice(0)) waiter();
    this.#listener.status();
  }
}
