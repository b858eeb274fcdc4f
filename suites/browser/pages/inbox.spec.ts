import { reserveTable } from '@facedown/client/routes';
import { inspect } from './inspection.ts';
import { closeSheet, expect, fromMenu, hasTurn, playUntil, test, textPattern } from './test.ts';
import { storeSeats } from './stored-seats.ts';

test('home lists every table, those that wait first, and the badge follows the moves', async ({
  visit,
  api,
  server,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.addInitScript(() => (navigator.setAppBadge = async (count) => void (window.badge = count)));
  const badge = () => page.evaluate(() => window.badge);
  const host = await api.create('golf6');
  const ada = await api.join(host.code, 'Ada');
  await host.command({ type: 'configure', settings: { title: 'Fridays', pace: 'relaxed', turnHours: 30 } });
  await host.command({ type: 'say', text: 'Your go' });
  await host.start();
  await playUntil([ada, host], hasTurn);
  const quiet = [];
  for (let count = 0; count < 33; count++)
    quiet.push(await reserveTable(server.url, { game: 'skru', name: 'Ada' }));
  await storeSeats(visitor, [{ code: '00000000', token: 'gone' }, ...quiet, ada]);

  const rows = visitor.id('recent-table');
  await expect(rows.first()).toHaveText(/Fridays.*Golf.*Zed.*Your turn · 29 hours left/);
  await expect(visitor.id('inbox-unread')).toHaveAccessibleName('1 unread message');
  await expect(rows).toHaveCount(3);
  await expect.poll(badge).toBe(1);
  await inspect(visitor, 'home');
  await visitor.id('unfold').click();
  await expect(rows).toHaveCount(35);
  await expect(rows.last()).toContainText('Table or seat gone');

  await visitor.id('manage').click();
  await inspect(visitor, 'manage-list');
  await visitor.id('forget-ended').click();
  await visitor.id('put-away').first().click();
  await expect(rows).toHaveCount(33);
  await expect.poll(badge).toBe(0);
  await visitor.id('bring-back').click();
  await closeSheet(visitor);
  await expect.poll(badge).toBe(1);

  await rows.first().click();
  await visitor.seesTable();
  await playUntil([ada, host], () => !hasTurn(ada));
  await expect.poll(badge).toBe(0);

  // With no answer from the server, home shows what the table itself last said.
  await page.route('**/api/inbox', (route) => route.abort());
  await fromMenu(visitor, 'go-home');
  await expect(visitor.id('inbox-stale')).toBeVisible();
  await expect(rows.first()).toHaveText(textPattern('Waiting for Zed'));
  await expect(visitor.id('unfold')).toHaveText('Show all 34');
  await playUntil([ada, host], hasTurn);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(rows.first()).toContainText('Your turn');
  await expect(visitor.id('inbox-stale')).toBeHidden();
  await expect.poll(badge).toBe(1);
});
