import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { GameTypes } from '../game.ts';
import type { MoveStep } from '../match.ts';
import type { OptionSpec } from '../options.ts';
import { readRecord } from '../record.ts';
import { replay, verifyRecord } from '../replay.ts';
import { playthrough } from './playthrough.ts';
import type { TestSpec } from './spec.ts';

/**
 * Pins a rules version: a stored record must replay to the playthrough kept beside it. The moves come from the
 * record, not from a bot, so that improving a bot changes nothing here.
 */
export function testGolden<K extends GameTypes>(testSpec: TestSpec<K>, testUrl: string): void {
  const { id, rulesVersion } = testSpec.game;
  const stem = rulesVersion === 1 ? `fixtures/${id}` : `fixtures/${id}-v${rulesVersion}`;
  test(`${id} replays its stored record to the golden playthrough`, async () => {
    const record = readRecord(readFileSync(new URL(`${stem}.json`, testUrl), 'utf8'));
    const unmarked = Object.entries<OptionSpec>(testSpec.game.options).filter(
      ([name, { inOlderRecords }]) => !(name in record.options) && inOlderRecords === undefined,
    );
    expect(
      unmarked.map(([name]) => name),
      'A new option must be wrapped in `added`',
    ).toEqual([]);
    verifyRecord([testSpec.game as never], record);
    const positions = [...replay(testSpec.game, record, record.steps)];
    const text = playthrough(testSpec, { header: record, steps: record.steps as MoveStep<K>[], positions });
    await expect(text).toMatchFileSnapshot(`${stem}.txt`);
  });
}
