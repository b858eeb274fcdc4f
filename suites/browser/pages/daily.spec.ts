import { finish, GOLF_DAY, move, setDate } from './daily-golf.ts';
import { inspect } from './inspection.ts';
import { expect, test } from './test.ts';

test('today’s deal is finished after midnight, set beside the hard bot’s, shared, and played once', async ({
  visit,
}) => {
  const visitor = await visit({
    context: { timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] },
  });
  const { page } = visitor;
  await setDate(visitor, `${GOLF_DAY}T23:59`);
  await page.goto('./');
  await expect(visitor.id('today')).toContainText('Today’s deal · Six-card Golf');
  await visitor.id('today').click();
  await move(visitor);
  await visitor.action('hint').press('Enter');
  await expect(page.locator('.toast')).toContainText('With a hint');
  await setDate(visitor, '2027-01-02T00:01');
  await page.reload();
  await finish(visitor);
  await expect(visitor.id('day-streak')).toHaveText('1');
  await expect(visitor.id('result-note')).toHaveText(
    'Played with a hint, so it does not count toward bests.',
  );
  await visitor.id('share-day').click();
  await expect(visitor.id('share-day')).toHaveText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Facedown, Jan 1: Six-card Golf · [\w ]*hard bot[\w ]* · with a hint\nhttp:[\d./:]+$/,
  );
  await inspect(visitor, 'winner');
  const score = await visitor.id('day-score').innerText();

  await visitor.id('go-home').click();
  await expect(visitor.id('today')).toContainText(/Skru.*the same cards for everyone · 1-day streak/);
  await setDate(visitor, `${GOLF_DAY}T20:00`);
  await page.reload();
  await visitor.id('today').click();
  await expect(visitor.id('day-score')).toHaveText(score);
  await expect(visitor.id('latest')).toHaveCount(1);
  await expect(visitor.id('best')).toHaveCount(0);
  await inspect(visitor, 'results');
});
