// The only file that uses the Colyseus SDK, and so the home of the client's workarounds for it.
import { Client, type Room } from '@colyseus/sdk';
import { Refusal } from '@facedown/engine';
import {
  BEAT,
  FAREWELLS,
  SILENCE,
  type Refused,
  type RequestType,
  type RoomState,
  type ServerMessages,
  type Ticket,
} from '@facedown/protocol';
import { under } from './routes.ts';

export interface SocketListener {
  /** The state has been patched. */
  patched(): void;
  message<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  /** `stalled` has changed. */
  stalled(): void;
  /** With a reason, the server does not want this client back. */
  closed(reason: string | undefined): void;
}

const OPENING_MS = 8000;
/** A socket is pinged after this much silence, while a request waits for its answer. */
const QUIET_MS = 1000;
/** A ping that has gone unanswered for this long is reported. */
const STALL_MS = 1500;
const PONG_MS = 3000;
/** How long a server that answers pings may take over a request. */
const ANSWER_MS = 30_000;

/** The server gave a ticket, so it is there, but no socket gets through to it. */
export function socketFailure(): Refusal {
  return new Refusal('unreachable', { part: 'socket' });
}

/** The SDK hands a room over only once it is joined, which is too late to close a socket that never opens. */
class Opener extends Client {
  room: Room | undefined;

  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom<State>(name);
    this.room = room;
    return room;
  }
}

/** One socket to one room. It never reconnects: a seat outlives it, and takes another. */
export class Socket {
  /** A ping is overdue. The socket is kept a little longer, since the network may only be slow. */
  stalled = false;
  readonly #room: Room;
  /** How long a ping may go unanswered. */
  readonly #patience: number;
  /** Gives up each request that awaits its answer. The SDK would wait for a dead socket to finish closing. */
  readonly #requests = new Set<() => void>();
  #listener: SocketListener | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #probing = false;
  /** Other messages may have been on their way before the ping was sent, so they do not clear this. */
  #awaitsPong = false;

  private constructor(room: Room, listener: SocketListener, openingMs: number) {
    this.#room = room;
    this.#listener = listener;
    // A network on which one socket was given up too soon is slow to open the next, which then waits longer.
    this.#patience = Math.max(PONG_MS, 2 * openingMs);
    this.#after(OPENING_MS, () => this.#end(undefined));
    // The SDK's own reconnection covers neither a reload nor a restart, and would send old taps again.
    room.reconnection.enabled = false;
    room.onStateChange(() => {
      this.#heard();
      this.#listener?.patched();
    });
    room.onMessage('*', (type, message) => {
      this.#heard();
      if (type !== BEAT) this.#listener?.message(type as keyof ServerMessages, message);
    });
    room.onLeave((code) => this.#end(Object.entries(FAREWELLS).find(([, each]) => each === code)?.[0]));
  }

  static open(url: string, { node, reservation }: Ticket, listener: SocketListener): Promise<Socket> {
    return new Promise((resolve, reject) => {
      const opener = new Opener(under(url, node ?? '').href);
      const began = performance.now();
      const fail = (): void => {
        clearTimeout(timer);
        // A browser opens one socket to a host at a time, so this one would hold up the next for minutes.
        opener.room?.connection?.close();
        reject(socketFailure());
      };
      const timer = setTimeout(fail, OPENING_MS);
      opener.consumeSeatReservation(reservation).then((room) => {
        clearTimeout(timer);
        resolve(new Socket(room, listener, performance.now() - began));
      }, fail);
    });
  }

  get state(): RoomState {
    return this.#room.state as RoomState;
  }

  /** Rejects with the server's `Refusal`, or with `offline` if there was no answer. */
  request(type: RequestType, payload: object): Promise<unknown> {
    if (this.#requests.size === 0 && !this.#probing) this.#after(QUIET_MS, () => this.probe());
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Refusal('offline'));
      const answered = (): void => {
        this.#requests.delete(giveUp);
        this.#heard();
      };
      this.#requests.add(giveUp);
      this.#room.request(type, payload, { timeout: ANSWER_MS }).then(
        (answer) => {
          answered();
          resolve(answer);
        },
        ({ name, reason }: { name: string; reason: Refused }) => {
          if (name !== 'rejected') return this.#end(undefined);
          answered();
          reject(new Refusal(reason.code, reason.detail));
        },
      );
    });
  }

  /** A socket can look open long after its network has gone. This ends one that does not answer. */
  probe(): void {
    if (this.#probing) return;
    this.#probing = true;
    this.#awaitsPong = true;
    this.#room.ping(() => {
      this.#awaitsPong = false;
      this.#heard();
    });
    this.#after(STALL_MS, () => {
      this.#after(this.#patience - STALL_MS, () => this.#end(undefined));
      this.#setStalled(true);
    });
  }

  /** Resolves once the server has let go, or soon after if it does not answer. */
  async leave(): Promise<void> {
    this.#listener = undefined;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, PONG_MS);
      const left = (): void => {
        clearTimeout(timer);
        resolve();
      };
      if (this.#room.connection.isOpen) this.#room.leave().then(left, left);
      else left();
    });
    this.close();
  }

  close(): void {
    this.#listener = undefined;
    clearTimeout(this.#timer);
    this.#room.connection.close();
    for (const giveUp of this.#requests) giveUp();
  }

  /** The server sends a beat before this runs out, so a sound socket seldom has to be asked. */
  #heard(): void {
    this.#probing = false;
    const isWaiting = this.#requests.size > 0 || this.#awaitsPong;
    this.#after(isWaiting ? QUIET_MS : SILENCE.probedAt * 1000, () => this.probe());
    this.#setStalled(false);
  }

  #setStalled(stalled: boolean): void {
    if (stalled === this.stalled) return;
    this.stalled = stalled;
    this.#listener?.stalled();
  }

  /** There is one timer, and this replaces it. */
  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    if (this.#listener) this.#timer = setTimeout(act, ms);
  }

  #end(reason: string | undefined): void {
    const listener = this.#listener;
    this.close();
    listener?.closed(reason);
  }
}
