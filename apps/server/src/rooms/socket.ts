import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';

const POLICY_VIOLATION = 1008;

/** Counts what happens in each second. */
export class Tally {
  #second = 0;
  #count = 0;

  /** Returns the count so far in this second. */
  add(): number {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.#second) [this.#second, this.#count] = [second, 0];
    return ++this.#count;
  }
}

/** Holds a socket's writes until the work in hand is done, so that a patch and its acknowledgement are one packet. */
function gatherWrites(socket: Socket): void {
  if (socket.writableCorked) return;
  socket.cork();
  process.nextTick(() => socket.uncork());
}

/** The class of the server's sockets. It stands between a client's raw frames and Colyseus. */
export function guardedSocket(log: Log, framesASecond: number): typeof WebSocket {
  return class GuardedSocket extends WebSocket {
    declare readonly _socket: Socket;
    /** Seconds of silence, which the transport counts. */
    declare pingCount: number;
    readonly #frames = new Tally();

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event !== 'message' && event !== 'ping') return super.emit(event, ...args);
      if (this.readyState !== WebSocket.OPEN) return false;
      this.pingCount = 0;
      if (this.#frames.add() > framesASecond) {
        this.close(POLICY_VIOLATION, 'too-fast');
        return false;
      }
      try {
        return super.emit(event, ...args);
      } catch (err) {
        // Colyseus reads a frame's header outside any `try`, and a throw here would end the process.
        log.debug({ err }, 'unreadable frame');
        this.close(POLICY_VIOLATION, 'bad-request');
        return false;
      }
    }

    override send(data: unknown, options?: unknown, done?: unknown): void {
      if (this.bufferedAmount > LIMITS.unsentBytes) return this.terminate();
      gatherWrites(this._socket);
      super.send(data as Buffer, options as object, done as () => void);
    }
  } as typeof WebSocket;
}
