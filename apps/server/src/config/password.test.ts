import { expect, onTestFinished, test } from 'vitest';
import { TestServer } from '../testing/server.ts';

test('a password matches however its accents and spaces are encoded', async () => {
  const server = await TestServer.start({ CREATE_PASSWORD: 'cafe\u0301\u00A0night' });
  onTestFinished(() => server.stop());
  const create = (password) =>
    fetch(`${server.url}/api/tables`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ game: 'golf6', name: 'Ada', password }),
    }).then(({ status }) => status);
  const tries = ['caf\u00E9 night', 'cafe\u0301\u00A0night', 'cafe night'];
  expect(await Promise.all(tries.map(create))).toEqual([201, 201, 403]);
});
