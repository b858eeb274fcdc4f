import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { COMMAND } from '../../process.ts';
import { makeAuthority } from './caddy.ts';
import { need } from './program.ts';
import { Postgres, postgresAt } from './stores.ts';

declare module 'vitest' {
  interface ProvidedContext {
    caddyHome: string;
    postgresUrl?: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  if (!existsSync(COMMAND)) throw new Error(`${COMMAND} is not built. Run npm run test:cluster.`);
  for (const name of ['redis-server', 'initdb', 'postgres', 'caddy', 'nginx']) need(name);

  const caddyHome = mkdtempSync(join(tmpdir(), 'facedown-caddy-'));
  project.provide('caddyHome', caddyHome);
  // Node reads this as it starts, so only the test workers trust Caddy's authority.
  process.env.NODE_EXTRA_CA_CERTS = makeAuthority(caddyHome);

  const postgres = await Postgres.start();
  project.provide('postgresUrl', postgresAt(postgres.port));

  return async () => {
    await postgres.stop();
    rmSync(caddyHome, { recursive: true, force: true });
  };
}
