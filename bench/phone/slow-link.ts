import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Link {
  readonly oneWayMs: number;
  readonly bitsASecond: number;
}

const PAYLOAD_BYTES = 1460;
const HEADER_BYTES = 40;

/** What one connection has yet to send. `null` is its end. */
interface Flow {
  readonly to: Socket;
  readonly packets: (Buffer | null)[];
}

/** One direction. The connections that have something to send take turns, a packet each. */
class Lane {
  readonly #link: Link;
  readonly #turns: Flow[] = [];
  readonly #travelling: { to: Socket; packet: Buffer | null; arrivesAt: number }[] = [];
  /** When the last packet will have left. */
  #freeAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  carry(from: Socket, to: Socket): void {
    const flow: Flow = { to, packets: [] };
    const send = (packet: Buffer | null): void => {
      if (this.#turns.length === 0) this.#freeAt = Math.max(this.#freeAt, performance.now());
      if (flow.packets.push(packet) === 1) this.#turns.push(flow);
    };
    from.on('data', (data: Buffer) => {
      for (let start = 0; start < data.length; start += PAYLOAD_BYTES)
        send(data.subarray(start, start + PAYLOAD_BYTES));
      this.#advance();
    });
    from.on('close', () => {
      send(null);
      this.#advance();
    });
  }

  #advance(): void {
    const now = performance.now();
    while (this.#freeAt <= now) {
      const flow = this.#turns.shift();
      if (!flow) break;
      const packet = flow.packets.shift() ?? null;
      if (flow.packets.length > 0) this.#turns.push(flow);
      this.#freeAt += (((packet?.length ?? 0) + HEADER_BYTES) * 8000) / this.#link.bitsASecond;
      this.#travelling.push({ to: flow.to, packet, arrivesAt: this.#freeAt + this.#link.oneWayMs });
    }
    for (let next = this.#travelling[0]; next && next.arrivesAt <= now; next = this.#travelling[0]) {
      this.#travelling.shift();
      if (!next.packet) next.to.end();
      else if (next.to.writable) next.to.write(next.packet);
    }
    const wakeAt = Math.min(
      this.#turns.length > 0 ? this.#freeAt : Infinity,
      this.#travelling[0]?.arrivesAt ?? Infinity,
    );
    clearTimeout(this.#timer);
    if (wakeAt < Infinity) this.#timer = setTimeout(() => this.#advance(), wakeAt - now);
  }
}

export interface SlowLink {
  readonly port: number;
  /** Ends every connection, as time away does. */
  hangUp(): void;
  close(): void;
}

/**
 * A TCP proxy to a port on loopback, so it slows a WebSocket as it does a request. A new connection costs a round
 * trip before its first byte. It loses no packet, and has no slow start.
 */
export async function openSlowLink(port: number, link: Link): Promise<SlowLink> {
  const [up, down] = [new Lane(link), new Lane(link)];
  const sockets = new Set<Socket>();
  const hold = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on('close', () => sockets.delete(socket)).on('error', () => {});
  };
  const proxy = createServer({ noDelay: true }, (browser) => {
    hold(browser);
    setTimeout(() => {
      if (browser.destroyed) return;
      const server = hold(connect({ port, host: '127.0.0.1', noDelay: true }));
      up.carry(browser, server);
      down.carry(server, browser);
    }, 2 * link.oneWayMs);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const hangUp = (): void => sockets.forEach((socket) => socket.destroy());
  return {
    port: (proxy.address() as AddressInfo).port,
    hangUp,
    close() {
      hangUp();
      proxy.close();
    },
  };
}
