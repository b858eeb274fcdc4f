import { expect, test } from 'vitest';
import { isWaiting } from '../../shared/stored/inbox.ts';
import { places } from '../../shared/stored/places.ts';
import { stubStorage } from '../../shared/testing/browserStorage.ts';
import { keepNews } from './news.ts';

/** Whether Bo's stored place waits for him. He and Ada, the owner, are playing, and Cy has no seat. */
function waitsForBo({ pace = 'relaxed', between = false, waiting = [], host = 0, claims }): boolean {
  stubStorage({ places: [{ code: '1', token: 'bo', member: 1, company: [] }] });
  const members = [
    { id: 0, name: 'Ada' },
    { id: 1, name: 'Bo' },
    { id: 2, name: 'Cy', claims },
  ];
  keepNews({
    code: '1',
    table: { phase: 'playing', settings: { pace, title: '' }, seats: [0, 1], owner: 0, host, members },
    frame: { waiting, view: {} },
    game: { progress: () => ({ between }) },
    onChange: () => {},
  });
  return isWaiting(places()[0]);
}

test.for([
  ['a turn', { waiting: [1] }, true],
  ['a live score screen', { pace: 'live', between: true, waiting: [1] }, true],
  ['a relaxed score screen', { between: true, waiting: [1] }, false],
  ['a claim to the host’s place, for the stand-in', { host: 1, claims: { id: 0, name: 'Ada' } }, true],
  ['a claim to another place, for the stand-in', { host: 1, claims: { id: 9, name: 'Di' } }, false],
])('whether an open table counts as waiting: %s', ([, situation, waits]) => {
  expect(waitsForBo(situation)).toBe(waits);
});
