import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { messageOf, SetupFault } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import type { Settings } from '../settings.ts';
import { nextSlice } from '../time-slices.ts';

const CHECK_EVERY_MS = 1000;
/**
 * Connections that may wait to be accepted. When a server dies, all its players come at once, and past Node's default
 * of 511 they would be turned away and start again. The system may allow fewer: Linux has `net.core.somaxconn`.
 */
const BACKLOG = 16_384;
/** A proxy takes a slow health check for a dead server. So one in this long goes ahead of the requests that wait. */
const HEALTH_AHEAD_MS = 100;

/** Each connection holds a file descriptor, so one that is idle or half sent is soon dropped. */
export function createHttpServer(): Server {
  const server = createServer({
    headersTimeout: LIMITS.headersMs,
    requestTimeout: LIMITS.requestMs,
    keepAliveTimeout: LIMITS.keepAliveMs,
    connectionsCheckingInterval: CHECK_EVERY_MS,
  });
  // With no listener, a connection that cannot be accepted for want of a descriptor would end the process.
  server.on('error', () => {});
  return server.setTimeout(LIMITS.stalledMs);
}

/** Hundreds of requests may arrive at once, even on one connection, so each needs time in a slice. */
export function inTimeSlices(answer: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, number>();
  const count = (socket: Socket, change: 1 | -1): number => {
    const total = (unanswered.get(socket) ?? 0) + change;
    unanswered.set(socket, total);
    return total;
  };
  let wentAheadAt = -Infinity;
  const goesAhead = ({ url }: IncomingMessage): boolean => {
    if (url !== '/healthz' || performance.now() - wentAheadAt < HEALTH_AHEAD_MS) return false;
    wentAheadAt = performance.now();
    return true;
  };
  return async (request, response) => {
    const { socket } = request;
    if (count(socket, 1) > LIMITS.pipelinedRequests) return void socket.destroy();
    response.on('finish', () => count(socket, -1));
    if (!goesAhead(request)) await nextSlice();
    if (!socket.destroyed) answer(request, response);
  };
}

/** Resolves to the port. */
export async function listen(server: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new SetupFault(
      isTaken
        ? `Port ${port} is in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen at this HOST and PORT: ${messageOf(error)}`,
    );
  }
}
