import { configDefaults, defineConfig } from 'vitest/config';
import { messages } from './apps/web/build/messages/plugin.ts';

const SHARING = [
  'apps/server/src/cli/commands.test.ts',
  'apps/server/src/{fixtures,settings}.test.ts',
  'apps/server/src/http/{app,inbox,seat-cookie}.test.ts',
  'apps/server/src/push/*.test.ts',
  'apps/server/src/storage/*.test.ts',
  'apps/server/src/integration/{changing-rules,chat,earlier-history,editions,leak-attempts,lifecycle,misbehaving,moves,relaxed,restarts,returning,seats,secrecy,storage}.test.ts',
  'apps/server/src/rooms/{awake-tables,large-tables,views}.test.ts',
];

/** Too long for every run. `TEST_SAMPLE=all`, as in the full checks, runs them. The cluster suite runs the outbox's too. */
const LONG = [
  'apps/web/src/features/league/year.test.ts',
  'apps/server/src/storage/{outbox,outbox-delivery,subscriptions}.test.ts',
];
const exclude = [...configDefaults.exclude, ...(process.env.TEST_SAMPLE === 'all' ? [] : LONG)];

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
        plugins: [messages()],
        test: {
          name: 'pure',
          setupFiles: ['apps/web/src/shared/testing/loadMessages.ts'],
          isolate: false,
          include: ['{packages,apps}/*/src/**/*.test.{ts,tsx}', '{scripts,apps/web/build}/**/*.test.ts'],
          exclude: [...exclude, 'apps/server/**'],
        },
      },
      { extends: true, test: { name: 'server', isolate: false, include: SHARING, exclude } },
      // Others lower the server's limits or replace its timers, so each has a process of its own.
      {
        extends: true,
        test: {
          name: 'server-apart',
          include: ['apps/server/src/**/*.test.ts'],
          exclude: [...exclude, ...SHARING],
        },
      },
    ],
  },
});
