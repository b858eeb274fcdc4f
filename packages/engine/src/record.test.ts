import { describe, expect, test } from 'vitest';
import type { Game } from './game.ts';
import { at } from './lists.ts';
import { canonical, hashText } from './hash.ts';
import { readRecord, RecordFault, seal, type MatchRecord } from './record.ts';
import { verifyRecord } from './replay.ts';
import { commitTo } from './seed.ts';
import { selfPlay } from './selfplay.ts';
import { highCard, highCardBot } from './testing/high-card.ts';

const games = [highCard as unknown as Game];
const { header, steps, positions } = selfPlay({
  game: highCard,
  bot: highCardBot,
  players: ['normal', 'normal'],
  seed: 'record',
});
const result = at(positions, steps.length).result!;
const record = seal({ ...header, steps, ending: { how: 'played', result } });
const first = at(steps, 0);
const other = hashText('another seed');

function faultIn(text: string): string | undefined {
  try {
    verifyRecord(games, readRecord(text));
    return undefined;
  } catch (error) {
    if (error instanceof RecordFault) return error.message;
    throw error;
  }
}

const edited = (change: object): string => JSON.stringify({ ...record, ...change });
const shuffleWith = (change: object): object => ({ shuffle: { ...record.shuffle, ...change } });
const firstStepWith = (change: object): object => ({ steps: steps.with(0, { ...first, ...change }) });

describe('a record', () => {
  test('comes back from its text unchanged, and replays to the same positions', () => {
    const read = readRecord(JSON.stringify(record));
    expect(read).toEqual(record);
    expect(verifyRecord(games, read)).toEqual(positions);
  });

  test('survives an editor that reorders keys, indents and adds a byte order mark', () => {
    expect(faultIn(`\uFEFF${JSON.stringify(JSON.parse(canonical(record)), null, 2)}`)).toBeUndefined();
  });

  test('may be of a match that was stopped', () => {
    const stopped = seal({ ...header, steps: steps.slice(0, 3), ending: { how: 'stopped' } });
    expect(verifyRecord(games, readRecord(JSON.stringify(stopped)))).toHaveLength(4);
  });

  test("may hold the host's word that a round is the last", () => {
    const scores = at(positions, 2).state.sheet.flat();
    const ending = {
      how: 'played',
      result: { scores, winners: [scores.indexOf(Math.max(...scores))] },
    } as const;
    const short = seal({ ...header, steps: [{ by: 'host' }, ...steps.slice(0, 2)], ending });
    expect(faultIn(JSON.stringify(short))).toBeUndefined();
  });
});

describe('a file that is not a record', () => {
  test.each([
    ['is cut short', JSON.stringify(record).slice(0, -9), /not valid JSON/],
    ['holds only null', 'null', /not a match record\.$/],
    ['has a later format', edited({ format: 2 }), /format 2, which needs a newer/],
    ['lacks a field', edited({ names: undefined }), /"names" is missing or malformed/],
    ['has a field too many', edited({ token: 'x' }), /not a match record/],
    ['has a seed that is not one', edited(shuffleWith({ serverSeed: 'abc' })), /"shuffle.serverSeed"/],
    ['has a step with no move', edited(firstStepWith({ move: null })), /"steps.0.move"/],
  ])('is named as such if it %s', (_, text, fault) => {
    expect(faultIn(text)).toMatch(fault);
  });
});

describe('tampering', () => {
  const otherMove = { type: first.move.type === 'keep' ? 'change' : 'keep' };
  const WRONG_RESULT = /result is not what the seed and the steps give/;
  const beyondChecksum: [string, object, RegExp][] = [
    ['the game', { game: 'snap' }, /no game called "snap"/],
    ['the rules version', { rulesVersion: 7 }, /version 7 of the rules/],
    ["the server's seed", shuffleWith({ serverSeed: other }), /seed does not match the commitment/],
    ['the commitment', shuffleWith({ commitment: other }), /seed does not match the commitment/],
    ['both of those', shuffleWith({ serverSeed: other, commitment: commitTo(other) }), WRONG_RESULT],
    ['a contribution', shuffleWith({ contributions: [other, ''] }), WRONG_RESULT],
    ['the number of contributions', shuffleWith({ contributions: [''] }), /not one for each seat/],
    ['the number of players', { names: ['Ada'], ...shuffleWith({ contributions: [''] }) }, /not played by 1/],
    ['an option', { options: { rounds: 99 } }, /An option is not allowed: .*rounds/],
    ['who moved', firstStepWith({ seat: 1 }), /Step 1 is not allowed: not-your-turn/],
    ['a move, into nonsense', firstStepWith({ move: { type: 'peek' } }), /Step 1 is not allowed: bad-move/],
    ['a move, into another legal one', firstStepWith({ move: otherMove }), WRONG_RESULT],
    ['the steps, by dropping the last', { steps: steps.slice(0, -1) }, /stop before the match is over/],
    ['the steps, by adding one', { steps: [...steps, first] }, /Step 7 is not allowed: match-over/],
    ['the scores', { ending: { how: 'played', result: { ...result, scores: [99, 0] } } }, WRONG_RESULT],
    ['the winners', { ending: { how: 'played', result: { ...result, winners: [0, 1] } } }, WRONG_RESULT],
    ['the ending', { ending: { how: 'stopped' } }, WRONG_RESULT],
  ];

  test.each(beyondChecksum)('with %s is named, even under a fresh checksum', (_, change, fault) => {
    expect(faultIn(edited(change))).toMatch(fault);
    expect(faultIn(JSON.stringify(seal({ ...record, ...change } as MatchRecord)))).toMatch(fault);
  });

  test.each([
    ['a name', { names: ['Ada', 'Bo'] }],
    ['whether a bot moved', firstStepWith({ by: 'person' })],
  ])('with %s, which changes no card, is shown only by the checksum', (_, change) => {
    expect(faultIn(edited(change))).toMatch(/checksum does not match/);
    expect(faultIn(JSON.stringify(seal({ ...record, ...change } as MatchRecord)))).toBeUndefined();
  });
});
