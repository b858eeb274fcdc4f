import type { Visitor } from '../rig/visitor.ts';
import {
  expect,
  expectToast,
  fromMenu,
  isBetween,
  openMember,
  playUntil,
  textPattern,
  test,
} from './test.ts';

/** Joins by the invitation and has the match dealt. Gives the host, and the cards that only this seat can see. */
async function dealThwart(visitor: Visitor, api) {
  const host = await api.create('thwart');
  await visitor.page.goto(`t/${host.code}`);
  await visitor.giveName();
  await visitor.id('member').first().waitFor();
  await host.start();
  return { host, hand: await handOf(visitor) };
}

async function handOf(visitor: Visitor): Promise<string[]> {
  await visitor.seesTable();
  const cards = visitor.page.locator('[data-piece^="hand-"], [data-piece="contract"]');
  const names = await cards.evaluateAll((all) => all.map((card) => card.ariaLabel ?? ''));
  expect(names.length).toBeGreaterThan(5);
  return names.toSorted();
}

test('the cookie keeps a seat when script storage has been erased', async ({ visit, api }) => {
  const visitor = await visit();
  const { host, hand } = await dealThwart(visitor, api);
  await visitor.page.goto('./');
  await visitor.page.evaluate(() => localStorage.clear());
  await visitor.page.goto(`t/${host.code}`);

  expect(await handOf(visitor)).toEqual(hand);
  expect(host.table.members).toHaveLength(2);
});

test('with storage and cookies blocked, a game is playable until the tab closes', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await visitor.create('golf6');
  await visitor.addBots(1);
  await visitor.start();
  await page.locator('[data-piece][data-lit]').first().press('Enter');
  await expect(page.locator('[data-piece][data-lit]')).toHaveCount(5);

  await fromMenu(visitor, 'go-home');
  await page.context().clearCookies();
  await visitor.id('recent-table').click();
  await expect(page.locator('[data-piece][data-lit]')).toHaveCount(5);
});

test('with storage full, a new table is still entered as its host', async ({ visit }) => {
  const visitor = await visit();
  await visitor.create('golf6');
  await fromMenu(visitor, 'go-home');
  await visitor.page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half of it.
      }
    }
  });
  await visitor.id('create-skru').click();
  await expect(visitor.id('member')).toHaveText([/you · host/]);
});

test('a private link moves a seat to another device, and the first lets go', async ({ visit, api }) => {
  const [phone, laptop] = [await visit(), await visit({ size: 'desktop' })];
  const { host, hand } = await dealThwart(phone, api);
  await fromMenu(phone, 'move-seat');
  await expect(phone.id('qr')).toBeVisible();
  await laptop.page.goto(await phone.id('move-link').inputValue());

  expect(await handOf(laptop)).toEqual(hand);
  expect(new URL(laptop.page.url()).hash).toBe('');
  await expect(phone.id('error')).toHaveAttribute('data-code', 'seat-lost');
  await phone.page.reload();
  await expect(phone.id('seat-lost')).toBeVisible();
  expect(host.table.members).toHaveLength(2);
});

test('the host hands an absent seat to its owner in another browser', async ({ visit, api }) => {
  const [page, returning] = [await visit(), await visit({ name: 'Bo again' })];
  const [host, lost] = await api.host(page, 'thwart');
  await page.start();
  await lost.close();
  await returning.join(host.code);
  await expectToast(page, 'Bo again joined the table.');
  await expect(returning.id('bar-note')).toHaveText('You are in the next match');

  await fromMenu(page, 'people');
  await openMember(page, 'away');
  await page.id('hand-over').click();
  await page.id('confirm-yes').click();

  await expect(returning.piece('contract')).toBeAttached();
  await returning.id('chat').click();
  await expect(returning.sheet('chat')).toContainText(textPattern('Ada handed Bo’s seat to Bo again.'));
  await page.page.goto('./');
  await page.page.context().clearCookies();
  await page.page.evaluate(() => localStorage.clear());
  await page.page.goto(`t/${host.code}#seat=${lost.token}`);
  await expect(page.screen('link-spent')).toBeVisible();
});

test('a latecomer watches, then takes a bot’s seat between rounds', async ({ visit, api }) => {
  const [late, host] = [await visit(), await api.create('golf6', { holes: 2 })];
  await host.addBot();
  await host.addBot();
  await host.start();
  await late.join(host.code);
  await expect(late.id('bar-note')).toHaveText('Take a bot’s seat between rounds');
  await playUntil([host], isBetween);
  await late.id('take-seat').click();
  await late.id('take-seat-1').click();

  await expect(late.id('bar-note')).toBeHidden();
  await playUntil([host], (player) => !isBetween(player) && player.frame.waiting.includes(1));
  await expect(late.page.locator('[data-piece][data-lit]')).toHaveCount(6);
});

test('when the host leaves, the next person is told and has the controls', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  await visitor.join(host.code);
  await expect(visitor.id('start')).toBeHidden();
  await host.leave();
  await expectToast(visitor, 'You are the host now.');
  await expect(visitor.id('start')).toBeVisible();

  await fromMenu(visitor, 'leave', 'confirm-yes');
  await expect(visitor.screen('home')).toBeVisible();
  await expect(visitor.id('recent-table')).toHaveCount(0);
});
