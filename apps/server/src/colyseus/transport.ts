import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { WebSocketTransport, type TransportOptions } from '@colyseus/ws-transport';
import { BEAT, SILENCE } from '@facedown/protocol';
import type { WebSocket } from 'ws';
import { signProbeSocket } from '../http/probe.ts';
import { LIMITS } from '../limits.ts';
import type { CountedSocket } from './socket.ts';

export const BEAT_FRAME = Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, BEAT));
const BEATS_IN_A_ROW = 64;

/** A page cannot see a ping, so a message goes with it, and one exchange shows each side that the other is there. */
async function beat(sockets: readonly WebSocket[]): Promise<void> {
  for (const [place, socket] of sockets.entries()) {
    socket.send(BEAT_FRAME);
    socket.ping();
    if ((place + 1) % BEATS_IN_A_ROW === 0) await yieldToOthers();
  }
}

/** Pings only a socket that has gone quiet. Pinging thousands at once, as the parent does, holds every table up. */
export class Transport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super(options);
    this.wss.on('headers', signProbeSocket);
  }

  protected override autoTerminateUnresponsiveClients(): void {
    this.pingInterval = setInterval(() => {
      const quiet: WebSocket[] = [];
      for (const socket of this.wss.clients as Set<CountedSocket>) {
        socket.pingCount++;
        if (!socket.hasJoined) socket.secondsJoining++;
        if (socket.secondsJoining > LIMITS.joinSeconds || socket.pingCount >= SILENCE.droppedAt)
          socket.terminate();
        else if (socket.pingCount === SILENCE.pingedAt) quiet.push(socket);
      }
      void beat(quiet);
    }, 1000);
  }
}
