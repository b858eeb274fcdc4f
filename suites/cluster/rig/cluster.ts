import assert from 'node:assert/strict';
import { inject, vi } from 'vitest';
import { ServerProcess } from '../../process.ts';
import { TcpProxy } from './tcp-proxy.ts';
import { startCaddy } from './caddy.ts';
import { freePort, type Program } from './program.ts';
import { Postgres, postgresAt, redisAt, startRedis } from './stores.ts';

const PREFIX = '/cards';

export class Node extends ServerProcess {
  /** Its own proxies to the two stores. */
  proxies!: { redis: TcpProxy; postgres: TcpProxy };

  /** How many tables are in its memory. */
  async awake(): Promise<number> {
    const response = await fetch(`${this.url}/metrics`, { headers: { authorization: 'Bearer metrics' } });
    return Number(/^facedown_tables_awake (\d+)/m.exec(await response.text())?.[1]);
  }

  async health(): Promise<number> {
    return (await fetch(`${this.url}/healthz`, { method: 'HEAD' })).status;
  }

  /** How often it has logged a message. */
  logged(message: string): number {
    return this.stderr.split(`"msg":"${message}"`).length - 1;
  }
}

/** Redis, PostgreSQL, two servers, and Caddy in front of them with the configuration that is shipped. */
export class Cluster {
  /** Through Caddy. */
  url!: string;
  a!: Node;
  b!: Node;
  postgres!: Postgres;
  redis!: Program;
  caddy!: Program;
  readonly #stops: (() => unknown)[] = [];

  get nodes(): Node[] {
    return [this.a, this.b];
  }

  async start(): Promise<void> {
    const redisPort = await freePort();
    this.redis = await startRedis(redisPort);
    this.#stops.push(() => this.redis.kill());
    this.postgres = await Postgres.start();
    this.#stops.push(() => this.postgres.stop());

    const DOMAIN = `localhost:${await freePort()}`;
    this.url = `https://${DOMAIN}${PREFIX}`;
    [this.a, this.b] = await Promise.all([this.#node('a', redisPort), this.#node('b', redisPort)]);
    const servers = { SERVER_A: `127.0.0.1:${this.a.port}`, SERVER_B: `127.0.0.1:${this.b.port}` };
    this.caddy = await startCaddy(inject('caddyHome'), 'cluster.Caddyfile', { DOMAIN, PREFIX, ...servers });
    this.#stops.push(() => this.caddy.kill());
  }

  /** A table's lease. Its epoch counts the times that it has been woken or taken. */
  async lease(code: string): Promise<object | undefined> {
    return (await this.postgres.query('select epoch, owner from tables where code = $1', code))[0];
  }

  /** Resolves once both servers are healthy and hold their heartbeat locks. */
  async settled(): Promise<void> {
    const heartbeats = `select from pg_locks where locktype = 'advisory' and mode = 'ExclusiveLock' and granted`;
    const check = async (): Promise<void> => {
      for (const node of this.nodes) assert.equal(await node.health(), 200);
      assert.equal((await this.postgres.query(heartbeats)).length, 2);
    };
    await vi.waitFor(check, { timeout: 30_000 });
  }

  async stop(): Promise<void> {
    for (const stop of this.#stops.splice(0).toReversed()) await stop();
  }

  async #node(name: string, redisPort: number): Promise<Node> {
    const proxies = { redis: await TcpProxy.to(redisPort), postgres: await TcpProxy.to(this.postgres.port) };
    const node = new Node({
      PUBLIC_URL: this.url,
      NODE_URL: `${this.url}/node/${name}`,
      TRUST_PROXY: '1',
      REDIS_URL: redisAt(proxies.redis.port),
      DATABASE_URL: postgresAt(proxies.postgres.port),
      METRICS_TOKEN: 'metrics',
    });
    node.proxies = proxies;
    this.#stops.push(async () => {
      await node.stop();
      proxies.redis.close();
      proxies.postgres.close();
    });
    await node.start();
    return node;
  }
}
