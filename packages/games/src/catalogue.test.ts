import { Catalogue } from '@facedown/engine';
import { expect, test } from 'vitest';
import { catalogue as shared } from './catalogue.ts';
import { games } from './index.ts';

test('the catalogue loads one game at a time, and agrees with the library’s list', async () => {
  // Other test files in this process may have loaded games into the shared one.
  const catalogue = new Catalogue(shared.entries);
  expect((await catalogue.load('skru')).id).toBe('skru');
  expect([await catalogue.load('skru', 99), await catalogue.load('snap')]).toEqual([undefined, undefined]);
  expect(catalogue.loaded.map(({ id }) => id)).toEqual(['skru']);

  expect(await catalogue.loadAll()).toEqual(games);
  expect(games).toMatchObject(catalogue.entries.map(({ id, seats }) => ({ id, seats })));
});
