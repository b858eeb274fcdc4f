import { Visitor } from '../rig/visitor.ts';
import { inspect } from './inspection.ts';
import { storeSeats } from './stored-seats.ts';
import { expect, fromMenu, test, textPattern } from './test.ts';

async function expectSeatOf(visitor: Visitor, name: string): Promise<void> {
  await expect(visitor.id('member').filter({ hasText: 'you' })).toContainText(name);
}

async function playAs(visitor: Visitor, name: string): Promise<void> {
  await visitor.id('play-as').filter({ hasText: name }).click();
  await expectSeatOf(visitor, name);
}

test('two people at one table in one browser are never put into each other’s seat', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit(), await api.create('thwart')];
  const { page } = visitor;
  const table = `t/${host.code}`;
  await visitor.join(host.code);
  await fromMenu(visitor, 'add-player');
  await expect(visitor.id('name')).toHaveValue('');
  await visitor.id('name').fill('Bo');
  await visitor.id('submit-name').click();
  await expectSeatOf(visitor, 'Bo');

  const tab = new Visitor(await page.context().newPage(), 'Ada', {});
  await tab.page.goto(table);
  await inspect(tab, 'who');
  await playAs(tab, 'Ada');
  await page.reload();
  await expectSeatOf(visitor, 'Bo');
  await tab.page.close();

  await fromMenu(visitor, 'go-home');
  await expect(visitor.id('person')).toHaveText(['Ada', 'Bo']);
  await visitor.id('recent-table').click();
  await playAs(visitor, 'Bo');
  await fromMenu(visitor, 'switch-seat');
  await playAs(visitor, 'Ada');

  // A notification's link names the seat, each time that it is tapped.
  const places = JSON.parse(await page.evaluate(() => localStorage['facedown.places']));
  for (let time = 0; time < 2; time++) {
    await page.goto(`${table}#seat=${places.find(({ name }) => name === 'Bo').token}`);
    await expectSeatOf(visitor, 'Bo');
    await fromMenu(visitor, 'switch-seat');
    await playAs(visitor, 'Ada');
  }

  await page.goto('./');
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
  await page.goto(table);
  await expect(visitor.id('play-as')).toHaveText(['Ada', 'Bo']);
  await playAs(visitor, 'Bo');

  await host.command({ type: 'remove', member: host.table.members[2].id });
  await visitor.id('retry').click();
  await expect(visitor.id('name')).toBeVisible();
  await page.reload();
  await expect(visitor.id('name')).toBeVisible();
  expect(host.table.members.map(({ name }) => name)).toEqual(['Zed', 'Ada']);
});

test('at different tables each has their own name and inbox, and one can be taken off the device', async ({
  visit,
  api,
}) => {
  const [visitor, golf] = [await visit(), await api.create('golf6', {}, 'Ada')];
  await storeSeats(visitor, [golf]);
  await expect(visitor.id('recent-table')).toHaveCount(1);
  await expect(visitor.id('person')).toHaveCount(0);
  await visitor.id('manage').click();
  await visitor.id('add-person').click();
  await visitor.id('name').fill('Bo');
  await visitor.id('submit-name').click();
  await expect(visitor.id('recent-table')).toHaveCount(0);
  await visitor.id('create-skru').click();
  await expectSeatOf(visitor, 'Bo');
  const skru = visitor.page.url();

  await visitor.page.goto(`t/${golf.code}`);
  await expect(visitor.id('join-as')).toHaveText(textPattern('Join as Bo'));
  await visitor.id('join-as').click();
  await expect(visitor.id('name')).toHaveValue('Bo');
  await visitor.id('home').click();
  await expect(visitor.id('recent-table')).toHaveText([/Skru/]);
  await visitor.id('person').first().click();
  await inspect(visitor, 'home');
  await visitor.id('recent-table').click();
  await expectSeatOf(visitor, 'Ada');

  await fromMenu(visitor, 'go-home');
  await visitor.id('person').last().click();
  for (const id of ['manage', 'remove-person', 'confirm-yes']) await visitor.id(id).click();
  await expect(visitor.id('person')).toHaveCount(0);
  await expect(visitor.id('recent-table')).toHaveText([/Golf/]);
  await visitor.page.goto(skru);
  await expect(visitor.id('name')).toHaveValue('Ada');
});
