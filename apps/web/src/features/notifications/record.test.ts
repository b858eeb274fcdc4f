import { expect, onTestFinished, test, vi } from 'vitest';
import { readRecord } from './record.ts';

test('a damaged seat costs no other its notifications', async () => {
  const seat = { code: '12345678', token: 'token', id: 'id' };
  vi.stubGlobal('caches', { match: async () => Response.json({ seats: [null, { id: 'id' }, seat] }) });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await readRecord('https://cards.example/')).toEqual({ seats: [seat] });
});
