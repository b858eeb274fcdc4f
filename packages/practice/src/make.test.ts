import 'fake-indexeddb/auto';
import { writeFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { openTab, playUntil, settled, specOf } from './testing/in-process.ts';
test('make', async () => {
  const all = {};
  for (const id of ['golf6', 'skru', 'thwart', 'routines']) {
    const { table } = await openTab(id, await specOf(id));
    await playUntil(table, () => table.step > 30);
    await table.takeBack(); await settled(table);
    all[id] = { saved: await (await openDB('facedown-practice')).get('matches', id), view: table.view };
  }
  writeFileSync(new URL('./fixtures/format-1.json', import.meta.url), JSON.stringify(all));
  expect(1).toBe(1);
});
