import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: [
      'suites/cluster/*.test.ts',
      'apps/server/src/storage/*.test.ts',
      'apps/server/src/http/inbox.test.ts',
    ],
    globalSetup: 'suites/cluster/rig/setup.ts',
    // Each file has servers of its own, and one test holds a failover to ten seconds.
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 25 } },
  },
});
