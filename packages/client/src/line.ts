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

export interface LineListener {
  /** The state has been patched. */
  patched(): void;
  message<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  /** With a reason, the server does not want this client back. */
  closed(farewell: string | undefined): void;
}

const OPENING_MS = 8000;
const PONG_MS = 3000;

/** The server gave a ticket, so it is there, but no socket gets through to it. */
export function socketFailure(): Refusal {
  return new Refusal('unreachable', { part: 'socket' });
}

/** One socket to one room. It never reconnects: a seat outlives it, and takes another. */
export class Line {
  readonly #room: Room;
  #listener: LineListener | undefined;
  #probe: ReturnType<typeof setTimeout> | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;

  private constructor(room: Room, listener: LineListener) {
    this.#room = room;
    this.#listener = listener;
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

  static open(url: string, { node, reservation }: Ticket, listener: LineListener): Promise<Line> {
    return new Promise((resolve, reject) => {
      let late = false;
      const fail = (): void => {
        late = true;
        clearTimeout(timer);
        reject(socketFailure());
      };
      const timer = setTimeout(fail, OPENING_MS);
      new Client(under(url, node ?? '').href).consumeSeatReservation(reservation).then((room) => {
        clearTimeout(timer);
        const line = new Line(room, listener);
        if (late) line.close();
        resolve(line);
      }, fail);
    });
  }

  get state(): RoomState {
    return this.#room.state as RoomState;
  }

  /** Rejects with the server's `Refusal`, or with `offline` if there was no answer. */
  async request(type: RequestType, payload: object): Promise<unknown> {
    try {
      return await this.#room.request(type, payload);
    } catch (error) {
      const { name, reason } = error as { name: string; reason: Refused };
      if (name === 'rejected') throw new Refusal(reason.code, reason.detail);
      this.#end(undefined);
      throw new Refusal('offline');
    }
  }

  /** A socket can look open long after its network has gone. This ends one that does not answer. */
  probe(): void {
    this.#probe ??= setTimeout(() => this.#end(undefined), PONG_MS);
    this.#room.ping(() => {
      clearTimeout(this.#probe);
      this.#probe = undefined;
      this.#heard();
    });
  }

  /** Resolves once the server has let go, or soon after if it does not answer. */
  async leave(): Promise<void> {
    this.#listener = undefined;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, PONG_MS);
      const left = (): void => (clearTimeout(timer), resolve());
      if (this.#room.connection.isOpen) this.#room.leave().then(left, left);
      else left();
    });
    this.close();
  }

  close(): void {
    this.#listener = undefined;
    clearTimeout(this.#probe);
    clearTimeout(this.#silence);
    this.#room.connection.close();
  }

  /** The server sends a beat before this runs out, so a sound socket seldom has to be asked. */
  #heard(): void {
    clearTimeout(this.#silence);
    if (this.#listener) this.#silence = setTimeout(() => this.probe(), SILENCE.probedAt * 1000);
  }

  #end(farewell: string | undefined): void {
    const listener = this.#listener;
    this.close();
    listener?.closed(farewell);
  }
}
