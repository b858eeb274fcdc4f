import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { messageOf, SetupFault } from '../fault.ts';
import type { Log } from '../log.ts';

const PATIENCE_MS = 2000;
const RECONNECT_MS = 250;

const ignore = (): void => {};

/** ioredis's own `socketTimeout` outlives its socket, and would drop the next one. */
function dropIfSilent(redis: Redis): void {
  const { status, stream } = redis;
  if (status === 'ready') redis.ping().catch(({ name }: Error) => name === 'ReplyError' || stream.destroy());
}

/**
 * Carries calls between processes. Colyseus leaves much of what it asks of Redis unawaited, and lets the rest hold
 * up a room, so here an outage fails nothing: a call just goes unanswered.
 */
export class TolerantPresence extends RedisPresence {
  #pinger: NodeJS.Timeout | undefined;

  get connected(): boolean {
    return this.pub.status === 'ready' && this.sub.status === 'ready';
  }

  async connect(): Promise<void> {
    await this.pub.connect();
    await this.sub.connect();
    this.#pinger = setInterval(
      () => ([this.pub, this.sub] as Redis[]).forEach(dropIfSilent),
      PATIENCE_MS / 2,
    );
  }

  /** The topic is remembered even if this fails, and subscribed to when the connection returns. */
  override async subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    await super.subscribe(...args).catch(ignore);
    return this;
  }

  override async unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    await super.unsubscribe(...args).catch(ignore);
    return this;
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(ignore);
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    clearInterval(this.#pinger);
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

/** Colyseus's list of rooms. Tables are found through the database, so nobody waits for this to be written. */
class Listings extends RedisDriver {
  override async persist(room: IRoomCache): Promise<boolean> {
    super.persist(room).catch(ignore);
    return true;
  }

  override async update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    super.update(...args).catch(ignore);
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    super.remove(roomId).catch(ignore);
    return true;
  }

  override cleanup(processId: string): Promise<void> {
    return super.cleanup(processId).catch(ignore);
  }

  /** It shares the presence's connection. */
  override async shutdown(): Promise<void> {}
}

function logOutages(redis: Redis, log: Log): void {
  redis.once('reconnecting', () => {
    log.warn('redis connection lost');
    redis.once('ready', () => {
      log.info('redis connection restored');
      logOutages(redis, log);
    });
  });
}

/** Throws a `SetupFault` if Redis cannot be used now. After a later outage it reconnects. */
export async function connectRedis(
  url: string,
  log: Log,
): Promise<{ presence: TolerantPresence; driver: RedisDriver }> {
  let presence: TolerantPresence | undefined;
  let cause: unknown;
  try {
    const redis = new Redis(url, {
      lazyConnect: true,
      connectTimeout: PATIENCE_MS,
      commandTimeout: PATIENCE_MS,
      // If a lost connection's greeting timed out later, ioredis would call itself ready and never reconnect.
      disableClientInfo: true,
      retryStrategy: () => RECONNECT_MS,
      // Nothing is saved up for later: by then its caller has given up.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      // The presence does this itself, from the topics that are still wanted.
      autoResubscribe: false,
    });
    // `connect` says only that the connection closed.
    redis.on('error', (error) => (cause ??= error));
    presence = new TolerantPresence(redis);
    await presence.connect();
    logOutages(redis, log);
    return { presence, driver: new Listings(redis) };
  } catch (error) {
    presence?.shutdown();
    throw new SetupFault(`Cannot use Redis at REDIS_URL: ${messageOf(cause ?? error)}`);
  }
}
