import { setTimeout as sleep } from 'node:timers/promises';
import { startCaddy } from '../../suites/cluster/rig/caddy.ts';
import { freePort, type Program } from '../../suites/cluster/rig/program.ts';
import { postgresAt, redisAt, startRedis, type Postgres } from '../../suites/cluster/rig/stores.ts';
import type { Child } from '../harness/child.ts';
import { dataFolder, startFacedown } from '../harness/facedown.ts';
import { durablePostgres } from './stores.ts';

/** Caddy asks for a server's health once a second. */
const NOTICED_MS = 1100;
const LOG_LINES = 10;

/** PostgreSQL, Redis, and Caddy with the shipped configuration for two servers, over plain HTTP. */
export interface Site {
  readonly url: string;
  readonly postgres: Postgres;
  readonly redis: Program;
  readonly caddy: Program;
  /** With its rate limits on. Resolves once Caddy sends it requests. */
  startServer(name: 'a' | 'b'): Promise<Child>;
  stop(): Promise<void>;
}

export async function startSite(): Promise<Site> {
  const ports = { site: await freePort(), redis: await freePort(), a: await freePort(), b: await freePort() };
  const url = `http://127.0.0.1:${ports.site}`;
  const servers = { SERVER_A: `127.0.0.1:${ports.a}`, SERVER_B: `127.0.0.1:${ports.b}` };
  const [postgres, redis, caddy] = await Promise.all([
    durablePostgres(),
    startRedis(ports.redis),
    // With a prefix, it can say that it is ready before any server is.
    startCaddy(dataFolder(), 'cluster.Caddyfile', { DOMAIN: url, PREFIX: '/cards', ...servers }),
  ]);
  const showLog = (): void => console.error(caddy.output.trimEnd().split('\n').slice(-LOG_LINES).join('\n'));
  // A client is not told why the proxy failed it.
  process.on('uncaughtExceptionMonitor', showLog);
  return {
    url: `${url}/cards`,
    postgres,
    redis,
    caddy,
    async startServer(name) {
      const server = await startFacedown({
        PORT: String(ports[name]),
        PUBLIC_URL: `${url}/cards`,
        NODE_URL: `${url}/cards/node/${name}`,
        TRUST_PROXY: '1',
        RATE_LIMITS: 'on',
        REDIS_URL: redisAt(ports.redis),
        DATABASE_URL: postgresAt(postgres.port),
      });
      await sleep(NOTICED_MS);
      return server;
    },
    async stop() {
      process.off('uncaughtExceptionMonitor', showLog);
      await Promise.all([caddy.kill(), redis.kill(), postgres.stop()]);
    },
  };
}
