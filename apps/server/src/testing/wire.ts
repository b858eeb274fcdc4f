import { once } from 'node:events';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { CLIENT_EDITION, type Ticket } from '@facedown/protocol';
import { WebSocket } from 'ws';
import { BEAT_FRAME } from '../colyseus/transport.ts';

export interface Answer {
  readonly ok: boolean;
  /** The payload as it came, in which a refusal's code can be read as text. */
  readonly text: string;
}

export function post(url: string, path: string, body: unknown, headers: object = {}): Promise<Response> {
  return fetch(`${url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

export function requestFrame(type: string, payload: unknown): Buffer {
  const body = getMessageBytes.raw(Protocol.ROOM_DATA, type, payload).subarray(1);
  return Buffer.concat([Buffer.of(Protocol.ROOM_REQUEST, 0), body]);
}

/** A client with no SDK between it and the socket. It keeps every byte that it receives, and sends what it is told to. */
export class Wire {
  readonly frames: Buffer[] = [];
  readonly socket: WebSocket;
  readonly ticket: Ticket;
  readonly closed: Promise<number>;
  readonly #answers: ((answer: Answer) => void)[] = [];

  private constructor(url: string, ticket: Ticket) {
    const { processId, roomId, sessionId } = ticket.reservation;
    this.ticket = ticket;
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=${sessionId}`);
    this.closed = new Promise((resolve) => this.socket.on('close', resolve).on('error', () => {}));
    this.socket.on('message', (frame: Buffer) => {
      // Where a beat falls depends on the time alone.
      if (!frame.equals(BEAT_FRAME)) this.frames.push(frame);
      if (frame[0] === Protocol.JOIN_ROOM) this.socket.send(Buffer.of(Protocol.JOIN_ROOM));
      if (frame[0] !== Protocol.ROOM_RESPONSE) return;
      this.#answers.shift()?.({ ok: frame[2] === 0, text: frame.subarray(3).toString('latin1') });
    });
  }

  /** Takes a ticket from a route, and resolves once welcomed. */
  static async open(url: string, path: string, body: object): Promise<Wire> {
    const response = await post(url, path, { edition: CLIENT_EDITION, ...body });
    const wire = new Wire(url, (await response.json()) as Ticket);
    while (!wire.frames.some((frame) => frame.includes('welcome'))) {
      const heard = await Promise.race([once(wire.socket, 'message'), wire.closed]);
      if (typeof heard === 'number') throw new Error(`The socket closed with ${heard} before its welcome.`);
    }
    return wire;
  }

  /** Answers are taken to come in the order asked. */
  request(type: string, payload: unknown): Promise<Answer> {
    this.socket.send(requestFrame(type, payload));
    return new Promise((resolve) => this.#answers.push(resolve));
  }

  /** Resolves once all that the server has sent so far has arrived. */
  async drain(): Promise<void> {
    this.socket.ping();
    await once(this.socket, 'pong');
  }

  /** Resolves once the room has seen it go. */
  async leave(): Promise<void> {
    this.socket.send(Buffer.of(Protocol.LEAVE_ROOM));
    await this.closed;
  }
}
