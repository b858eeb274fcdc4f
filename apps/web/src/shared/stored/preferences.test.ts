import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

async function load(stored) {
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored[key],
    setItem: (key, text) => (stored[key] = text),
  });
  vi.resetModules();
  return (await import('./preferences.ts')).preferences;
}

test('a browser that stored only large mode goes on confirming moves, even once large mode is off', async () => {
  const stored = { 'facedown.large': 'true' };
  const { large, confirm } = await load(stored);
  expect(confirm.value).toBe(true);
  large.value = false;
  expect((await load(stored)).confirm.value).toBe(true);
});

test('turning large mode on does not turn confirmation on, then or after a reload', async () => {
  const stored = {};
  const { large, confirm } = await load(stored);
  large.value = true;
  expect(confirm.value).toBe(false);
  expect((await load(stored)).confirm.value).toBe(false);
});
