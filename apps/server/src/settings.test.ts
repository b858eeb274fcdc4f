import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { TABLE_LIMITS } from '@facedown/table';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { readSettings, SETTINGS } from './settings.ts';

test.for([
  ['PORT', ' 8080 ', { port: 8080 }],
  ['PORT', '', { port: 2567 }],
  ['RATE_LIMITS', 'OFF', { rateLimits: 'off' }],
  ['PUBLIC_URL', 'HTTPS://Example.org/cards//', { publicUrl: 'https://example.org/cards/' }],
  ['TRUST_PROXY', 'true', { trustProxy: 1 }],
  ['TRUST_PROXY', '10.0.0.0/8, loopback', { trustProxy: '10.0.0.0/8, loopback' }],
  ['PUSH_SERVICES', 'Off', { pushServices: [] }],
  ['PUSH_SERVICES', 'a.test; https://b.test/', { pushServices: ['a.test', 'b.test'] }],
  ['KEEP_DAYS', '0.5', { keepDays: 0.5 }],
  ['PORT', '"8080"', { port: 8080 }],
  ['PORT', '""', { port: 2567 }],
  ['PORT', '\u200F٨٠٨٠', { port: 8080 }],
  ['HOST', '[::1]', { host: '::1' }],
  ['HOST', "'127.0.0.1'", { host: '127.0.0.1' }],
  ['DATA_DIR', '~/tables', { dataDir: join(homedir(), 'tables') }],
  ['DATA_DIR', '"my tables"', { dataDir: resolve('my tables') }],
  ['DATA_DIR', '~tables', { dataDir: resolve('~tables') }],
  ['TRUST_PROXY', 'Loopback', { trustProxy: 'loopback' }],
  ['TRUST_PROXY', 'localhost 10.0.0.1; ::1', { trustProxy: 'loopback, 10.0.0.1, ::1' }],
  ['RATE_LIMITS', 'false', { rateLimits: 'off' }],
  ['RATE_LIMITS', '1', { rateLimits: 'on' }],
  ['LOG_LEVEL', 'WARNING', { logLevel: 'warn' }],
  ['AWAY_SECONDS', '90s', { awaySeconds: 90 }],
  ['AWAY_SECONDS', '1,5 min', { awaySeconds: 90 }],
  ['BOT_PACE_MS', '0.5s', { botPaceMs: 500 }],
  ['KEEP_DAYS', '2 Weeks', { keepDays: 14 }],
  ['KEEP_DAYS', '1,000', { keepDays: 1000 }],
  ['KEEP_DAYS', '1.000', { keepDays: 1 }],
  ['MAX_TABLES', '1,000', { maxTables: 1000 }],
  ['MAX_TABLES', '200\u00A0000', { maxTables: 200_000 }],
  ['BACKUP_KEEP', 'off', { backupKeep: 0 }],
  ['PUBLIC_URL', 'cards.test/t', { publicUrl: 'https://cards.test/t/' }],
  ['PUBLIC_URL', '192.168.1.20:2567', { publicUrl: 'http://192.168.1.20:2567/' }],
  ['PUBLIC_URL', 'pi.local:2567', { publicUrl: 'http://pi.local:2567/' }],
  ['PUBLIC_URL', '"wss://cards.test"', { publicUrl: 'https://cards.test/' }],
  ['DATABASE_URL', 'postgres://ada:a/b#c@db/x', { databaseUrl: 'postgres://ada:a%2Fb%23c@db/x' }],
  ['DATABASE_URL', 'postgres://ada:/b=@db/x', { databaseUrl: 'postgres://ada:%2Fb=@db/x' }],
  ['DATABASE_URL', 'postgres://ada:12#b@db:5432', { databaseUrl: 'postgres://ada:12%23b@db:5432' }],
  ['DATABASE_URL', 'postgres://ada:1?b@db/x?ssl=1', { databaseUrl: 'postgres://ada:1%3Fb@db/x?ssl=1' }],
  ['DATABASE_URL', 'postgres://:@db:5432/x', { databaseUrl: 'postgres://:@db:5432/x' }],
  ['DATABASE_URL', 'postgres://db:5432/a@b', { databaseUrl: 'postgres://db:5432/a@b' }],
  ['DATABASE_URL', 'postgres://db/x?user=a@b&host=/s', { databaseUrl: 'postgres://db/x?user=a@b&host=/s' }],
  ['DATABASE_URL', 'postgres://db:5432/x?user=a@b', { databaseUrl: 'postgres://db:5432/x?user=a@b' }],
  ['CREATE_PASSWORD', '"off"', { createPassword: '"off"' }],
])('%s=%j is read', ([name, text, read]) => {
  expect(readSettings({ [name]: text })).toMatchObject(read);
});

test.for([
  ['PORT', '65536'],
  ['PUBLIC_URL', 'cards.test:8443'],
  ['PUBLIC_URL', 'htps://cards.test'],
  ['PUBLIC_URL', 'https//cards.test'],
  ['PUBLIC_URL', '2567'],
  ['HOST', '0.0.0.0:2567'],
  ['MAX_TABLES', '1.000'],
  ['MAX_TABLES', '1,5'],
  ['KEEP_DAYS', '6m'],
  ['KEEP_DAYS', '6 moons'],
  ['PUBLIC_URL', 'https://cards.test/?a="'],
  ['TRUST_PROXY', 'caddy'],
  ['DATABASE_URL', 'mysql://ada:sesame@db'],
  ['REDIS_URL', 'redis://alone'],
  ['KEEP_DAYS', '-7'],
  ['PUSH_SERVICES', 'http://a.test'],
  ['LOG_LEVEL', 'loud'],
])('%s=%j is refused by name, without repeating it', ([name, text]) => {
  const read = () => readSettings({ [name]: text });
  expect(read).toThrow(new RegExp(`^${name} (must be|needs) `));
  expect(read).not.toThrow(text);
});

test('a data folder that was made with quotes or ~ in its name stays the one in use', () => {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), 'facedown-'))];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
  });
  for (const name of ["'tables'", join('~', 'tables')]) {
    mkdirSync(name, { recursive: true });
    expect(relative('.', readSettings({ DATA_DIR: name }).dataDir)).toBe(name);
  }
});

describe('docs/settings.md', () => {
  const page = readFileSync(new URL('../../../docs/settings.md', import.meta.url), 'utf8');
  const rowsUnder = (heading) =>
    page
      .split(/^## /m)
      .find((section) => section.startsWith(heading))
      .split('\n')
      .filter((line) => line.startsWith('| `'))
      .map((line) =>
        line
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim().replaceAll('`', '')),
      );

  test('lists every setting with its default', () => {
    // The number of threads depends on the machine.
    const shown = (name, fallback) => [name, name === 'BOT_THREADS' ? '' : [fallback].flat().join(', ')];
    expect(rowsUnder('Settings').map(([name, fallback]) => shown(name, fallback))).toEqual(
      Object.values(SETTINGS).map(({ name, fallback }) => shown(name, fallback)),
    );
  });

  test('lists every limit with its value', () => {
    const shown = (limit) => (limit.points ? `${limit.points} in ${limit.duration} s` : String(limit));
    expect(rowsUnder('Limits').map(([name, value]) => [name, value.replaceAll(',', '')])).toEqual(
      Object.entries({ ...LIMITS, ...TABLE_LIMITS }).map(([name, limit]) => [name, shown(limit)]),
    );
  });
});
