import { repeats } from '@facedown/engine/testing/sample';
import { itemise, scoreHole } from '@facedown/games/golf';
import { reaches } from './driver/match-driver.ts';
import { recordOf } from './driver/record.ts';
import { expect, test } from './driver/test.ts';
import { LAPTOP } from './rig/visitor.ts';

const HOLES = repeats(3, 9);

test(`two players and a spectator go from the home page to the winner of ${HOLES} holes`, async ({
  startMatch,
}) => {
  const { match, visitors, newVisitor, watchLink } = await startMatch(
    { game: 'golf6', seats: 2, options: { holes: HOLES } },
    { traits: [LAPTOP, { size: 'phone', sound: true }] },
  );
  const [ada, bo] = visitors;
  const spectator = await newVisitor({ size: 'landscape' });
  await spectator.watch(watchLink);
  await expect(ada.id('spectators')).toHaveText('1');

  await test.step('a reload returns to the seat, holding the drawn card that only its holder sees', async () => {
    await match.until(({ seat, view }) => seat === 1 && view.own.held && view.shared.held === '?');
    const held = await bo.piece('held').getAttribute('aria-label');
    await bo.page.reload();
    await expect(bo.piece('held')).toHaveAttribute('aria-label', held);
    expect(held).not.toContain('face down');
    for (const other of [ada, spectator]) {
      await reaches(other, match.step);
      await expect(other.piece('held')).toHaveAttribute('aria-label', /face down/);
    }
  });

  await match.finish();
  await match.expectWinner(spectator);
  await expect(spectator.sheet('winner').locator('[data-seat="0"] td')).toHaveCount(HOLES + 1);
  expect(match.draggers).toEqual(new Set([0, 1]));
  expect((await recordOf(ada)).steps).toEqual(match.plan.steps);
});

test('in Four-card Golf a look outlasts a reload, and once it is ended nothing on the page names its cards', async ({
  startMatch,
}) => {
  const { match, visitors } = await startMatch({
    game: 'golf4',
    seats: 2,
    options: { holes: 1, outPenalty: 'plus10' },
    kinds: ['swap'],
    only: ({ positions }) => {
      const { players, closer, rules } = positions.at(-1).state;
      const grids = players.map(({ grid }) => grid.map(({ card }) => card));
      return positions.length > 8 && scoreHole(grids, closer, rules)[closer].forGoingOut === 10;
    },
  });
  const [ada] = visitors;
  const nearest = ada.piece('card-0-2');
  await expect(nearest).toHaveAttribute('aria-label', / of /);
  const label = await nearest.getAttribute('aria-label');
  const [card] = label.match(/\w+ of \w+/);
  await ada.page.reload();
  await expect(nearest).toHaveAttribute('aria-label', label);

  await match.until(({ view }) => view.shared.phase === 'draw');
  await expect(nearest).toHaveAttribute('aria-label', /face down/);
  expect(await ada.page.content()).not.toContain(card);

  await match.until(({ view }) => view.shared.closer >= 0);
  await reaches(ada, match.step);
  await ada.action('history').click();
  await expect(ada.sheet('history')).toContainText('knocked');
  await expect(ada.sheet('history')).not.toContainText(/ of (spades|hearts|diamonds|clubs)/);
  await ada.page.keyboard.press('Escape');

  await match.finish();
  const { closer } = match.plan.positions.at(-1).state;
  await expect(ada.page.locator(`[data-breakdown="${closer}"]`)).toContainText(/Not lowest.*\+10/);
});

test(
  'Eight-card Golf is played to a total, and its scores show the bonus for two columns alike',
  { tag: '@full' },
  async ({ startMatch }) => {
    const blocksOf = ({ state: { players, rules } }) =>
      players.map(
        ({ grid }) =>
          itemise(
            grid.map(({ card }) => card),
            rules,
          ).blocks.length,
      );
    const { match, visitors } = await startMatch({
      game: 'golf8',
      seats: 2,
      options: { playTo: 25 },
      only: ({ positions }) => positions.at(-1).state.hole <= 2 && blocksOf(positions.at(-1)).includes(1),
    });
    const [ada] = visitors;
    await ada.action('scores').click();
    await expect(ada.sheet('scores')).toContainText('Hole 1, playing to 25');
    await ada.page.keyboard.press('Escape');

    await match.finish();
    await match.expectWinner(ada);
    const seat = blocksOf(match.plan.positions.at(-1)).indexOf(1);
    await expect(ada.page.locator(`[data-breakdown="${seat}"]`)).toContainText(/Two columns alike.*10/);
  },
);
