import { expect, test } from 'vitest';
import { stubStorage } from '../../shared/testing/browserStorage.ts';
import { seenMatchOf, sighted, witnessTable } from './witnesses.ts';

const lobby = (match, commitment) => ({
  code: '1',
  table: { phase: 'lobby', match, commitment },
  replays: [],
});
const dealt = (match, commitment) => ({
  ...lobby(match, commitment),
  table: { phase: 'playing', match, commitment },
  frame: { step: 0, view: { shared: {} } },
});
const commitmentsAfter = (...looks) =>
  Object.fromEntries(looks.reduce(sighted, []).map(({ match, witness }) => [match, witness.commitment]));

test('the first commitment seen for a match stands, whatever the server shows later', () => {
  expect(commitmentsAfter(lobby(0, 'first'), lobby(0, 'redrawn'), dealt(1, 'redrawn'))).toEqual({
    1: 'first',
  });
});

test('a server that has gone back to a backup is not blamed for its new seeds', () => {
  const evening = [lobby(0, 'a'), dealt(1, 'a'), lobby(1, 'b')];
  expect(commitmentsAfter(...evening, lobby(0, 'a'), dealt(1, 'a'), lobby(1, 'c'))).toEqual({
    1: 'a',
    2: 'c',
  });
});

test('a damaged witness is dropped, and the match goes on', () => {
  const witness = { commitment: 'a', spans: [], bots: 7 };
  stubStorage({ witnesses: [{ table: '1', match: 1, early: true, witness }] });
  witnessTable({ ...dealt(1, 'a'), connected: true, replays: [{ id: 'replay', match: 1 }] });
  expect(seenMatchOf('replay')).toMatchObject({ early: false, witness: { bots: [] } });
});
