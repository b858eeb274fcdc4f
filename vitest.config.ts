import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 10 } },
    projects: [
      // These files share their workers, so the rules are loaded and compiled once.
      {
        extends: true,
        test: {
          name: 'pure',
          isolate: false,
          include: ['{packages,apps}/*/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
          exclude: [...configDefaults.exclude, 'apps/server/**'],
        },
      },
      // Colyseus allows one server in a process, and some tests lower its limits.
      { extends: true, test: { name: 'server', include: ['apps/server/src/**/*.test.ts'] } },
    ],
  },
});
