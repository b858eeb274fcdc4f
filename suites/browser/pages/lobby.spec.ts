import type { RemoteTable } from '@facedown/client';
import { Network } from '../rig/network.ts';
import {
  closeSheet,
  expect,
  expectToast,
  fromMenu,
  isOver,
  openSeat,
  playUntil,
  test,
  textPattern,
} from './test.ts';

const seated = ({ table }: RemoteTable) =>
  table.seats.map((seat) => table.members.find(({ id }) => id === seat)?.name);

test('the owner gives a title, which everybody sees as text, with how long the table is kept', async ({
  visit,
  api,
}) => {
  const [owner, guest] = [await visit(), await visit()];
  const [host, bo] = await api.host(owner, 'golf6');
  await openSeat(guest, bo);
  await expect(guest.id('kept')).toHaveText('Kept for 30 days after the last visit');
  await owner.id('edit-title').click();
  await expect(owner.id('title-help')).toContainText('kept for 400 days');
  await owner.id('title').fill('x'.repeat(41));
  await owner.id('save-title').click();
  await expect(owner.sheet('title').getByRole('alert')).toContainText('at most 40');
  await expect(owner.id('title')).toHaveValue('x'.repeat(41));
  await owner.id('title').fill('\u00a0 <b>Friday</b>\t  cards 🎲 ');
  await owner.id('title').press('Enter');

  await expect(guest.id('table-title')).toHaveText('<b>Friday</b> cards 🎲');
  await expect(guest.page.getByRole('heading', { level: 1 })).toHaveText('<b>Friday</b> cards 🎲');
  await expect(guest.id('bar-note')).toContainText('Golf');
  await expect(guest.id('kept')).toContainText('400 days');
  await expect(guest.id('edit-title')).toHaveCount(0);

  await owner.start();
  await fromMenu(owner, 'settings', 'edit-title', 'remove-title');
  await expect(guest.page.getByRole('heading', { level: 1 })).toContainText('Golf');
  expect(host.table.settings.title).toBe('');
});

test('a relaxed table swaps the clock for a limit, which a stand-in cannot change, and calls nobody away', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const [host, bo] = await api.host(visitor, 'golf6');
  await expect(visitor.id('setting-turnHours')).toHaveCount(0);
  await visitor.id('setting-pace').selectOption({ label: 'Relaxed' });
  await visitor.id('setting-turnHours').selectOption({ label: '2 days' });
  await expect.poll(() => host.table.settings).toMatchObject({ pace: 'relaxed', turnHours: 48 });
  await expect(visitor.id('setting-turnSeconds')).toHaveCount(0);
  await expect(visitor.id('kept')).toContainText('400 days');

  const guest = await visit();
  await openSeat(guest, bo);
  await expect(guest.id('lobby-status')).toContainText('You can close this page');
  await expect(guest.id('member').first()).toContainText('here now');
  await visitor.page.goto('about:blank');
  await host.close();
  await expect(guest.id('start')).toBeVisible();
  await expect(guest.id('member')).toHaveText([/^Adahost$/, /^Boyou$/]);
  await expect(guest.id('setting-turnHours')).toHaveText('2 days');
  await expect(guest.id('setting-pace')).toHaveText('Relaxed');

  await guest.id('lobby-notifications').click();
  await guest.sheet('notifications').waitFor();
  await closeSheet(guest);
  await guest.id('start').click();
  await expect(guest.sheet('deal')).toContainText('They need not be here');
  await expect(guest.id('deal')).toHaveText('Deal everyone in');
  await guest.id('deal').click();
  await expect.poll(() => seated(bo)).toEqual(['Ada', 'Bo']);
});

test('a live deal leaves out those who are away, unless they are back or wanted, and so does a rematch', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const [host, bo, cy, di] = await api.host(visitor, 'golf6', { holes: 1 }, ['Bo', 'Cy', 'Di']);
  await Promise.all([bo.close(), cy.close(), di.close()]);
  await expect(visitor.id('member').filter({ hasText: 'away' })).toHaveCount(3);
  await visitor.id('start').click();
  // Without them there would be no match.
  await expect(visitor.id('deal')).toHaveText('Deal everyone in');
  for (const each of await visitor.id('absentee').all()) await each.click();
  await expect(visitor.id('deal-fault')).toContainText('One more player needed');
  const back = await api.rejoin(bo);
  await expect(visitor.id('absentee')).toHaveText([/Cy.*Left out/, /Di.*Left out/]);
  await visitor.id('deal').click();
  await expect.poll(() => seated(host)).toEqual(['Ada', 'Bo']);

  await playUntil([host, back], isOver);
  await visitor.sheet('winner').getByTestId('rematch').click();
  await expect(visitor.id('deal')).toHaveText('Deal without these 2 players');
  await visitor.id('deal-everyone').click();
  await expect.poll(() => seated(host)).toEqual(['Ada', 'Bo', 'Cy', 'Di']);
  await expect(visitor.sheet('deal')).toHaveCount(0);
});

test('a company too large for the game can be dealt without those who are away', async ({ visit, api }) => {
  const visitor = await visit();
  const [host, bo] = await api.host(visitor, 'routines', { firstPlayer: 6 }, [
    'Bo',
    'Cy',
    'Di',
    'Ed',
    'Flo',
    'Gus',
  ]);
  await api.join(host.code, 'Hal');
  await expect(visitor.id('start')).toHaveAttribute('aria-disabled', 'true');
  await bo.close();
  await visitor.id('start').click();
  await expect(visitor.id('deal')).toHaveText('Deal without this player');
  await expect(visitor.id('deal-everyone')).toHaveCount(0);
  await visitor.id('deal').click();
  await expect.poll(() => seated(host)).toEqual(['Ada', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']);
});

test('a sheet that is slow says so, one that fails costs one reload, and neither loses the table', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  await api.host(visitor, 'golf6');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/SeatOrder-*.js', (route) => held.then(() => route.continue()));
  await visitor.id('seat-order').click();
  await expect(visitor.id('opening')).toBeVisible();
  release();
  await expect(visitor.id('seat-row')).toHaveCount(2);
  await closeSheet(visitor);

  await page.route('**/assets/TitleSheet-*.js', (route) => route.abort());
  await Promise.all([page.waitForEvent('load'), visitor.id('edit-title').click()]);
  await visitor.id('edit-title').click();
  await expectToast(visitor, 'That could not be loaded.');
  await expect(visitor.id('member')).toHaveText([textPattern('Ada'), textPattern('Bo')]);
});

test('a sheet asked for with no connection opens once that is back, with no reload', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const network = await Network.of(visitor);
  await api.host(visitor, 'golf6');
  await visitor.page.evaluate(() => (window.isFirstLoad = true));
  await network.drop();
  await visitor.id('menu').click();
  await network.restore();
  await visitor.sheet('menu').waitFor();
  expect(await visitor.page.evaluate(() => window.isFirstLoad)).toBe(true);
});
