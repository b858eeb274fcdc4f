import type { Socket } from 'node:net';
import { getMessageBytes, Protocol, type Client } from '@colyseus/core';
import { WebSocket } from 'ws';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import { nextSlice } from '../time-slices.ts';
import { isPlainFrame } from './plain-frame.ts';

const POLICY_VIOLATION = 1008;

/** What is counted for each socket. */
export interface CountedSocket extends WebSocket {
  /** Seconds of silence. The transport sets it to 0 on a pong, and the socket itself on any other frame. */
  pingCount: number;
  secondsJoining: number;
  /** What Colyseus keeps for it until it has joined. */
  heldBytes: number;
  readonly hasJoined: boolean;
}

/** Counts what happens in each second. */
export class RateCounter {
  #second = 0;
  #count = 0;

  /** Returns the count so far in this second. */
  add(): number {
    const second = Math.floor(performance.now() / 1000);
    this.#count = second === this.#second ? this.#count + 1 : 1;
    this.#second = second;
    return this.#count;
  }
}

/** Holds a socket's writes until the work in hand is done, so that a patch and its acknowledgement are one packet. */
function gatherWrites(socket: Socket): void {
  if (socket.writableCorked) return;
  socket.cork();
  process.nextTick(() => socket.uncork());
}

/** In place of `client.send`, which keeps any amount for a client that has not acknowledged its join. */
export function sendTo(clients: readonly Client[], type: string, payload: unknown): void {
  const frame = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
  for (const client of clients) {
    const socket = client.ref as unknown as CountedSocket;
    if (!socket.hasJoined) socket.heldBytes += frame.length;
    if (socket.heldBytes > LIMITS.unsentBytes) socket.terminate();
    else client.enqueueRaw(frame);
  }
}

/** The class of the server's sockets. It stands between a client's raw frames and Colyseus. */
export function guardedSocket(log: Log, framesASecond: number): typeof WebSocket {
  return class GuardedSocket extends WebSocket implements CountedSocket {
    declare readonly _socket: Socket;
    declare pingCount: number;
    secondsJoining = 0;
    heldBytes = 0;
    hasJoined = false;
    readonly #frames = new RateCounter();
    /** What this socket has still to do, while it waits for a time slice. */
    #waiting: (() => void)[] | undefined;

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event === 'close') return this.#inTurn(() => super.emit(event, ...args));
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...args);
      if (this.readyState !== WebSocket.OPEN) return false;
      this.pingCount = 0;
      if (this.#frames.add() > framesASecond) {
        this.close(POLICY_VIOLATION, 'too-fast');
        return false;
      }
      // `ws` has answered the ping without going through `send`.
      if (event === 'ping' && this.bufferedAmount > LIMITS.unsentBytes) this.terminate();
      if (event !== 'message') return super.emit(event, ...args);
      return this.#inTurn(() => this.#deliver(args[0] as Buffer));
    }

    override send(data: unknown, options?: unknown, done?: unknown): void {
      if (this.bufferedAmount > LIMITS.unsentBytes) return this.terminate();
      // Colyseus sends the whole state when it has accepted the acknowledgement of a join.
      this.hasJoined ||= (data as Buffer)[0] === Protocol.ROOM_STATE;
      gatherWrites(this._socket);
      // A patch is a small typed array, which V8 would move off its heap for `ws`. A copy in Node's pool costs less.
      const bytes = Buffer.isBuffer(data) ? data : Buffer.from(data as Uint8Array);
      super.send(bytes, options as object, done as () => void);
    }

    /** Hundreds of sockets may speak or close at once, so each piece of work needs time in a slice. */
    #inTurn(work: () => void): true {
      if (this.#waiting) this.#waiting.push(work);
      else {
        const turn = nextSlice();
        if (turn) void this.#workThrough([work], turn);
        else work();
      }
      return true;
    }

    /** Nothing more is read from the network meanwhile, so only what has been read already can join the queue. */
    async #workThrough(queue: (() => void)[], firstTurn: Promise<void>): Promise<void> {
      this.#waiting = queue;
      this.pause();
      await firstTurn;
      for (let work = queue.shift(); work; work = queue.shift()) {
        work();
        if (queue.length > 0) await nextSlice();
      }
      this.#waiting = undefined;
      this.resume();
    }

    #deliver(frame: Buffer): void {
      if (this.readyState !== WebSocket.OPEN) return;
      // The answer to anything else would only be queued, out of reach of the limit on unsent bytes.
      if (!this.hasJoined && frame[0] !== Protocol.JOIN_ROOM && frame[0] !== Protocol.LEAVE_ROOM) return;
      try {
        if (isPlainFrame(frame)) super.emit('message', frame);
        else this.close(POLICY_VIOLATION, 'bad-request');
      } catch (err) {
        // Colyseus reads a frame's header outside any `try`, and a throw here would end the process.
        log.debug({ err }, 'unreadable frame');
        this.close(POLICY_VIOLATION, 'bad-request');
      }
    }
  } as typeof WebSocket;
}
