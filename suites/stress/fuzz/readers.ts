// The readers of files and links that come from other people.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { begin, canonical, chanceOf, pick, readChoices, readRecord, RecordFault } from '@facedown/engine';
import { resolveOptions, verifyRecord } from '@facedown/engine';
import { findGame, games, thwart } from '@facedown/games';
import { seal, unseal, type Carried } from '../../../apps/web/src/features/devices/payload.ts';
import { decodeRuleSet, encodeRuleSet } from '../../../apps/web/src/shared/stored/ruleSets.ts';
import { readSavedMatch, SAVED_FORMAT, type SavedMatch } from '../../../packages/practice/src/saved-match.ts';
import { attempt, mistype, mutate, mutateJson, mutateText } from './mutate.ts';
import { someRules, TYPED_LISTS } from './rules.ts';
import { outcomeOf, type Target } from './target.ts';

const FIXTURES = fileURLToPath(new URL('../../../apps/server/src/fixtures/', import.meta.url));

/** One for each released format. */
export const FIXTURE_FOLDERS = readdirSync(FIXTURES)
  .filter((name) => name.startsWith('format-'))
  .map((name) => join(FIXTURES, name));

export const SOUND_RECORDS = FIXTURE_FOLDERS.flatMap((folder) => {
  const fixture = (name: string): string => readFileSync(join(folder, `${name}.json`), 'utf8');
  return (JSON.parse(fixture('tables')) as { game: string }[]).map(({ game }) => readRecord(fixture(game)));
});
const HAND = ['3H', '3S', '3D', '4H', '5H', '6H', '7C', 'KD', 'KS', '2C', 'JK'] as const;

/** A changed record gets a `RecordFault`. Only one that says the same as before may pass. */
export const records: Target = (rng) => {
  const original = pick(SOUND_RECORDS, rng);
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
  const inNotation = Array.from({ length: 1 + rng.int(3) }, () => pick(thwart.CONTRACTS, rng)).join('\n');
  return outcomeOf(mistype(rng.int(3) === 0 ? inNotation : pick(TYPED_LISTS, rng), rng), (text) => {
    const list = thwart.readContractList(text);
    assert.deepEqual(
      attempt(() => thwart.readContractList(list.join('\n'))),
      list,
    );
    for (const contract of list) thwart.solve(HAND, contract);
    return 'read';
  });
};

/** A link's rule set is no rule set, or is refused by its game, or can be sent on and dealt. */
export const ruleSets: Target = (rng) => {
  const sent = pick(games, rng);
  const sound = { name: 'Ours, at Nana’s', game: sent.id, options: someRules(sent, rng) };
  const link =
    rng.int(4) === 0
      ? mutateText(encodeRuleSet(sound), rng)
      : Buffer.from(JSON.stringify(mutateJson(sound, rng))).toString('base64url');
  return outcomeOf(link, (text) => {
    const set = decodeRuleSet(text);
    const game = set && findGame(set.game);
    if (!game) return set ? 'unknown-game' : 'unreadable';
    assert.deepEqual(decodeRuleSet(encodeRuleSet(set)), set);
    const options = resolveOptions(game.options, readChoices(game, set.options), 4);
    begin(game, options, 4, chanceOf('a'.repeat(64)));
    return 'dealt';
  });
};

/** Anyone can encrypt anything for a link that brings tables. Only places come out. */
export const parcels: Target = (rng) => {
  const secret = 'a'.repeat(32);
  const place = { code: '12345678', token: 'a'.repeat(22), game: 'skru', chatRead: 3, isPutAway: true };
  const sound = [{ name: 'Ada', places: [place, { ...place, code: '87654321' }] }];
  const data =
    attempt(() => seal(secret, mutate(sound, rng) as Carried[])) ?? mutateText(seal(secret, sound), rng);
  return outcomeOf(data, (text) => {
    for (const { name, places } of unseal(secret, text)) {
      assert.equal(typeof name, 'string');
      for (const { code, token, game } of places)
        assert.match(`${code} ${token} ${game}`, /^\d{8} [\w-]+ [\w-]*$/);
    }
    return 'read';
  });
};

/** A practice match as the device stores it. */
export const savedMatches: Target = (rng) => {
  const { steps, ending: _, checksum: __, ...header } = pick(SOUND_RECORDS, rng);
  const sound: SavedMatch = {
    format: SAVED_FORMAT,
    id: `practice-${'a'.repeat(32)}`,
    number: 1,
    header,
    levels: header.names.map((_name, seat) => (seat === 0 ? '' : 'normal')),
    tag: { kind: 'daily', id: '2030-01-01' },
    script: [{ type: 'ready' }],
    steps: steps.slice(0, 5),
    given: 2,
    tookBack: false,
  };
  return outcomeOf(mutate(sound, rng), (stored) => {
    const saved = readSavedMatch(stored);
    assert.deepEqual(
      attempt(() => readSavedMatch(structuredClone(saved))),
      saved,
    );
    return 'read';
  });
};
