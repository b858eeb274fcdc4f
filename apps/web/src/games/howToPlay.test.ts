import { resolveOptions } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { beforeEach, expect, test } from 'vitest';
import { locale } from '../shared/words/locale.ts';
import { ROUTINES, UIS } from './testMatches.ts';

beforeEach(() => void (locale.value = 'en'));

test.for([
  ['thwart', {}, /either discard or play.*An empty hand ends it.*are gifts/, /all are down/],
  ['thwart', { discardAfterPlay: true }, /then discard/, /either/],
  ['thwart', { endWhenAllDown: true }, /all are down/, /An empty hand/],
  ['thwart', { freeScores: false }, /only bring another/, /gifts/],
  ['thwart', { freeCards: 0 }, /next hand\.$/, /FREE/],
  ['routines', {}, /gives the loser a card/, /loses the guess draws/],
  ['routines', { guessPenalty: 'draw' }, /loses the guess draws/, /gives/],
])('how to play %s with %j tells of those rules alone', async ([id, chosen, told, untold]) => {
  const topics = (await UIS[id].loadHowToPlay()).topics(resolveOptions(findGame(id).options, chosen, 3));
  const text = topics.map((topic) => topic.text).join(' ');
  expect(text).toMatch(told);
  expect(text).not.toMatch(untold);
});

test('the tips of Routines promise no gift of a card where the loser of a guess always draws', () => {
  const { ui, positions, tableAt } = ROUTINES;
  const tips = positions.slice(0, -1).map(({ step, waiting }) => ui.tip(tableAt(step, waiting[0]))?.text);
  expect(tips.join(' ')).toContain('makes them draw a card');
  expect(tips.join(' ')).not.toMatch(/give them/);
});
