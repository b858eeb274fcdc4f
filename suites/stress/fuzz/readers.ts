import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { canonical, pick, readRecord, RecordFault, Refusal, verifyRecord } from '@facedown/engine';
import { games, thwart } from '@facedown/games';
import { mutate, mutateText } from './mutate.ts';
import type { Target } from './target.ts';

const FIXTURES = new URL('../../../apps/server/src/fixtures/format-1/', import.meta.url);
const fixture = (name: string): string => readFileSync(new URL(`${name}.json`, FIXTURES), 'utf8');
const sound = (JSON.parse(fixture('tables')) as { game: string }[]).map(({ game }) =>
  readRecord(fixture(game)),
);
const HAND = ['3H', '3S', '3D', '4H', '5H', '6H', '7C', 'KD', 'KS', '2C', 'JK'] as const;

/** A changed record gets a `RecordFault`. Only one that says the same as before may pass. */
export const records: Target = (rng) => {
  const original = pick(sound, rng);
  const text =
    rng.int(4) === 0 ? mutateText(JSON.stringify(original), rng) : JSON.stringify(mutate(original, rng));
  let record;
  try {
    record = readRecord(text ?? '');
    verifyRecord(games, record);
  } catch (error) {
    if (error instanceof RecordFault) return record ? 'unsound' : 'unreadable';
    throw error;
  }
  assert.equal(canonical(record), canonical(original), 'A changed record was found sound.');
  return 'unchanged';
};

/** A list is refused with its cause, or else has one spelling, which the solver can use. */
export const contracts: Target = (rng) => {
  let text = Array.from({ length: 1 + rng.int(3) }, () => pick(thwart.CONTRACTS, rng)).join('\n');
  for (let edits = 1 + rng.int(2); edits > 0; edits--) text = mutateText(text, rng);
  let list;
  try {
    list = thwart.readContractList(text);
  } catch (error) {
    if (error instanceof Refusal) return String(error.detail.cause);
    throw error;
  }
  assert.deepEqual(thwart.readContractList(list.join('\n')), list);
  for (const contract of list) thwart.solve(HAND, contract);
  return 'read';
};
