import { readFileSync } from 'node:fs';
import { TABLE_LIMITS } from '@facedown/table';
import { describe, expect, test } from 'vitest';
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
])('%s=%j is read', ([name, text, read]) => {
  expect(readSettings({ [name]: text })).toMatchObject(read);
});

test.for([
  ['PORT', '65536'],
  ['PUBLIC_URL', 'cards.test'],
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
