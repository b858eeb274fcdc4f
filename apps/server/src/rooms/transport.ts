import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';

/** In seconds of silence. A client checks its own socket sooner than the first, unless its tab is hidden. */
export const SILENCE = { pingedAt: 20, droppedAt: 30 } as const;

/** The transport sets the count to 0 on a pong, and the socket itself on any other frame. */
type CountedSocket = WebSocket & { pingCount: number };

/** Pings only a socket that has gone quiet. Pinging thousands at once, as the parent does, holds every table up. */
export class Transport extends WebSocketTransport {
  protected override autoTerminateUnresponsiveClients(): void {
    this.pingInterval = setInterval(() => {
      for (const socket of this.wss.clients as Set<CountedSocket>) {
        const seconds = ++socket.pingCount;
        if (seconds === SILENCE.pingedAt) socket.ping();
        else if (seconds >= SILENCE.droppedAt) socket.terminate();
      }
    }, 1000);
  }
}
