import type { Server } from 'node:http';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { connectRedis } from './redis.ts';
import { guardedSocket } from './socket.ts';
import { Transport } from './transport.ts';

/** Of one message. They are all read in one turn of the event loop. */
const MOST_FRAGMENTS = 256;

/**
 * Starts Colyseus on our own HTTP server. Its `Server` class is not used: that would answer `/matchmake/*`, where
 * anyone could join a room without its code. Returns the way to stop.
 */
export async function startColyseus(
  server: Server,
  settings: Settings,
  log: Log,
): Promise<() => Promise<void>> {
  // What it prints is mostly about a client's bad frames, and may quote them.
  const note = (): void => log.debug('colyseus reported a fault');
  setLogger({ debug: note, error: note, info: note, trace: note, warn: note });
  const { presence, driver } = settings.redisUrl
    ? await connectRedis(settings.redisUrl, log)
    : { presence: new LocalPresence(), driver: new LocalDriver() };
  await matchMaker.setup(presence, driver);
  await matchMaker.accept();

  // Set apart because the types of `ws` do not have them all yet.
  const limits = {
    maxPayload: LIMITS.messageBytes,
    maxFragments: MOST_FRAGMENTS,
    closeTimeout: LIMITS.closeMs,
  };
  const transport = new Transport({
    ...limits,
    noServer: true,
    // One frame from each socket in a turn of the event loop, however many have arrived.
    allowSynchronousEvents: false,
    WebSocket: guardedSocket(log, settings.rateLimits === 'on' ? LIMITS.framesASecond : Infinity),
  });
  transport.attachToServer(server, {
    // Only an address that a reservation leads to. The rest have no use, and some would make the transport throw.
    filter(request) {
      const isOurs = /^[\w./~-]*\/[\w-]+\/[\w-]+\?sessionId=[\w-]+$/.test(request.url ?? '');
      if (!isOurs) request.socket.destroy();
      return isOurs;
    },
  });

  return async () => {
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
    presence.shutdown();
    await driver.shutdown();
  };
}

/** These change the whole process, so only the command calls this. */
export function logStrayErrors(log: Log): void {
  // Colyseus leaves some of its calls to Redis unawaited, and an outage rejects them.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  // Its decoder prints a line, past any logger, for each bad string that a client sends.
  console.error = () => log.debug('a library printed an error');
  // Its encoder prints advice whenever it enlarges a buffer.
  console.warn = () => log.debug('a library printed a warning');
}
