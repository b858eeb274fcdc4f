import type { Socket as TcpSocket } from 'node:net';
import { at, sum } from '../../packages/engine/src/index.ts';
import type { Move } from '../../packages/games/src/golf/moves.ts';
import type { Child } from '../harness/child.ts';
import { WebSocket } from './borrowed.mjs';
import { SCRIPT, SEATS } from './script.ts';

export type Socket = InstanceType<typeof WebSocket>;

/** A server, and the way to play Golf on it. */
export interface Contender {
  readonly name: string;
  start(): Promise<Child>;
  /** Seats four players, each on a socket of their own. */
  open(url: string): Promise<GolfTable>;
}

/** Four players who play the script. Each server's protocol is in a subclass. */
export abstract class GolfTable {
  protected readonly sockets: Socket[] = [];
  /** The moves made in this match. */
  protected step = SCRIPT.length;
  protected opener = 0;
  readonly #tcpSockets: TcpSocket[] = [];
  #awaited = 0;
  #arrived: (() => void) | undefined;

  get isOver(): boolean {
    return this.step === SCRIPT.length;
  }

  /** As counted by the TCP sockets. */
  get bytesPerClient(): number {
    return sum(this.#tcpSockets.map(({ bytesRead }) => bytesRead)) / this.#tcpSockets.length;
  }

  /** Starts a match. */
  async deal(): Promise<void> {
    this.step = 0;
  }

  /** Resolves once every client has the result. */
  async move(): Promise<void> {
    const { place, move } = at(SCRIPT, this.step);
    const everyone = this.expect(this.sockets.length);
    await this.send((this.opener + place) % SEATS.length, move);
    await everyone;
    this.step++;
  }

  close(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  protected abstract send(seat: number, move: Move): Promise<void> | void;

  protected connect(url: string, hear: (frame: Buffer, socket: Socket) => void): Socket {
    const socket = new WebSocket(url.replace('http', 'ws'), { perMessageDeflate: false });
    socket.on('upgrade', (response) => this.#tcpSockets.push(response.socket));
    socket.on('message', (frame: Buffer) => hear(frame, socket));
    this.sockets.push(socket);
    return socket;
  }

  /** Resolves after so many calls of `arrive`. */
  protected expect(count: number): Promise<void> {
    this.#awaited = count;
    return new Promise((resolve) => (this.#arrived = resolve));
  }

  protected arrive(): void {
    if (--this.#awaited === 0) this.#arrived?.();
  }
}
