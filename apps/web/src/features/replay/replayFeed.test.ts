import { selfPlay } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { expect, test } from 'vitest';
import { ReplayFeed } from './replayFeed.ts';

async function feedOf(id, options) {
  const game = findGame(id);
  const players = ['normal', 'normal'];
  const { header, steps, positions } = selfPlay({
    game,
    bot: await game.loadBot(),
    players,
    options,
    seed: 'a',
  });
  return { feed: new ReplayFeed({ game, record: { ...header, steps }, positions }), positions };
}

test('after a jump, the latest moves are those of that round which led there', async () => {
  const { feed, positions } = await feedOf('golf6', { holes: 2 });
  const deal = positions.findLastIndex(({ events }) => events.some(({ type }) => type === 'dealt'));
  feed.seek(3);
  feed.seek(deal + 2);
  expect((await feed.recall()).steps.map(({ step }) => step)).toEqual([deal, deal + 1, deal + 2]);
});

test.for([
  ['skru', { rounds: 1 }],
  ['golf4', { holes: 1 }],
])('in %s a seat’s view shows the cards that it had seen, and no others', async ([id, options]) => {
  const { feed } = await feedOf(id, options);
  feed.seek(2, 0);
  const { marks } = feed.current().view.own;
  expect(marks.map((face) => face !== '?')).toEqual([false, false, true, true, false, false, false, false]);
});
