import { reaches } from './driver/match-driver.ts';
import { recordOf } from './driver/record.ts';
import { expect, test } from './driver/test.ts';
import { LAPTOP } from './rig/visitor.ts';

test('two players and a spectator go from the home page to the winner of nine holes', async ({
  startMatch,
}) => {
  const { match, visitors, newVisitor, watchLink } = await startMatch(
    { game: 'golf6', seats: 2, options: {} },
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
  await expect(spectator.sheet('winner').locator('[data-seat="0"] td')).toHaveCount(9 + 1);
  expect(match.draggers).toEqual(new Set([0, 1]));
  expect((await recordOf(ada)).steps).toEqual(match.plan.steps);
});
