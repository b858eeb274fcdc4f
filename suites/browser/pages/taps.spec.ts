import { doubleTapAt } from '../rig/double-tap.ts';
import { closeSheet, expect, fromMenu, hasTurn, isBetween, playUntil, test } from './test.ts';

test('what is typed outlasts its sheet, Back and a reload', async ({ visit, api }) => {
  const visitor = await visit();
  const { page } = visitor;
  const other = await api.create('golf6');
  await page.goto('./');
  await visitor.id('create-golf6').click();
  await visitor.id('name').fill('Adal');
  await page.goBack();
  await expect(visitor.sheet('new-table')).toBeHidden();
  await visitor.id('code-input').fill(`Code: ${other.code}`);
  await page.reload();
  await visitor.id('code-join').click();
  await expect(visitor.id('name')).toHaveValue('Adal');

  const [host] = await api.host(visitor, 'thwart');
  const boxes = { chat: 'chat-input', 'option-contracts': 'option-text' };
  for (const [opener, box] of Object.entries(boxes)) {
    await visitor.id(opener).click();
    await visitor.id(box).fill('set3 + ru');
    for (const leave of [
      () => (box === 'chat-input' ? page.mouse.click(180, 4) : closeSheet(visitor)),
      () => page.goBack(),
      () => page.reload(),
    ]) {
      await leave();
      await expect(visitor.id(box)).toBeHidden();
      await visitor.id(opener).click();
      await expect(visitor.id(box)).toHaveValue('set3 + ru');
    }
    await closeSheet(visitor);
  }
  await visitor.id('option-contracts').click();
  await visitor.id('option-revert').click();
  await expect(visitor.id('option-text')).toHaveValue(host.options.contracts);
});

test('Back closes a sheet or a close-up, and with none open leaves the table in one step', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.create('golf6');
  await visitor.addBots(1);
  await visitor.start();
  await visitor.id('menu').click();
  await page.goBack();
  await expect(page.locator('dialog')).toHaveCount(0);
  await visitor.piece('seat-1').press('Enter');
  await visitor.piece('close-up-backdrop').waitFor();
  await page.goBack();
  await expect(visitor.piece('close-up-backdrop')).toHaveCount(0);
  await expect(visitor.board).toBeVisible();

  await visitor.action('scores').click();
  await closeSheet(visitor);
  await page.evaluate(() => history.back());
  await visitor.id('recent-table').click();
  await fromMenu(visitor, 'go-home');
  await page.goBack();
  await expect(visitor.board).toBeVisible();
});

test('the second half of a slow double tap does not close the sheet that the first opened', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  await api.host(visitor, 'golf6');
  const { x, y } = await visitor.id('chat').boundingBox();
  await doubleTapAt(visitor, { x: x + 20, y: y + 20 }, () => visitor.sheet('chat').waitFor());
  await expect(visitor.sheet('chat')).toBeVisible();
  await visitor.page.touchscreen.tap(x + 20, y + 20);
  await expect(visitor.sheet('chat')).toBeHidden();
});

test('the chat stays where it is scrolled, and marks what has not been read, even across a reload', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const [, ...guests] = await api.host(visitor, 'golf6', {}, ['Bo', 'Cy', 'Di', 'Ed']);
  let count = 0;
  const say = (text) => guests[count++ % guests.length].command({ type: 'say', text });
  await visitor.id('chat').click();
  // Lines that come before the chat's code does are unread, and it would open at the first of them.
  await visitor.id('chat-input').waitFor();
  for (let line = 0; line < 10; line++) await say('Again');
  await expect(visitor.id('chat-line')).toHaveCount(10);
  await expect(visitor.id('chat-line').last()).toBeInViewport();

  await page.setViewportSize({ width: 360, height: 400 });
  await expect(visitor.id('chat-line').last()).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 360, height: 640 });

  const log = page.locator('.chat-log');
  await expect(log).toHaveJSProperty('clientHeight', 304);
  await log.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.scrollTo(0, 0);
        requestAnimationFrame(() => requestAnimationFrame(resolve));
      }),
  );
  await say('Meanwhile');
  await expect(visitor.id('chat-more')).toHaveText('1 unread');
  expect(await log.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await visitor.id('chat-more').click();
  await expect(page.locator('.chat-new + .chat-line')).toContainText('Meanwhile');
  await expect(visitor.id('chat-more')).toBeHidden();

  const address = page.url();
  await page.goto('./');
  for (const text of ['While away', 'Again']) await say(text);
  await page.goto(address);
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat, 2 unread');
  await visitor.id('chat').click();
  await expect(page.locator('.chat-new + .chat-line')).toContainText('While away');
  await expect(visitor.id('chat-new')).toBeInViewport();
});

test('lines that come while the chat is being fetched are unread, and it opens at the first', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const [, ...guests] = await api.host(visitor, 'golf6', {}, ['Bo', 'Cy']);
  await visitor.page.route('**/assets/Conversation-*.js', async (route) => {
    for (let line = 0; line < 10; line++) await guests[line % 2].command({ type: 'say', text: 'Again' });
    await expect(visitor.id('chat')).toHaveAccessibleName('Chat, 10 unread');
    await route.continue();
  });
  await visitor.id('chat').click();
  await expect(visitor.id('chat-more')).toHaveText('10 unread');
  await expect(visitor.id('chat-new')).toBeInViewport();
  await expect(visitor.id('chat-line').last()).not.toBeInViewport();
});

test('an arranged hand outlasts a reload, Escape drops a choice, and “Confirm moves” names the move', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const players = await api.host(visitor, 'thwart');
  await players[0].start();
  await playUntil(players, hasTurn);
  await visitor.shows('[data-acting] .stage-canvas[data-frames]');
  const cards = page.locator('[data-piece^="hand-"]');
  const order = () => cards.evaluateAll((all) => all.map(({ dataset }) => dataset.piece));
  const [first, second, ...rest] = await order();
  await cards.first().press('Shift+ArrowRight');
  await expect.poll(order).toEqual([second, first, ...rest]);
  await page.reload();
  await visitor.seesTable();
  expect(await order()).toEqual([second, first, ...rest]);

  const { x, y, width, height } = await cards.first().boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(cards.first()).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(cards.first()).not.toHaveAttribute('aria-pressed');

  await fromMenu(visitor, 'prefer-confirm');
  await closeSheet(visitor);
  await visitor.piece('discard').press('Enter');
  await expect(page.locator('[data-prompt]')).toHaveText(/^Take the .+ from the discards\?$/);
  await visitor.action('confirm').click();
  await expect.poll(() => players[0].view.shared.phase).toBe('play');
});

test('Back and Escape put the scores away, and stay at the table', async ({ visit, api }) => {
  const visitor = await visit();
  const players = await api.host(visitor, 'golf6');
  await players[0].start();
  await playUntil(players, isBetween);
  const results = visitor.page.locator('.results');
  for (const close of [() => visitor.page.goBack(), () => visitor.page.keyboard.press('Escape')]) {
    await expect(results).toBeVisible();
    await close();
    await expect(results).toBeHidden();
    await visitor.action('scores').press('Enter');
  }
});

test('whoever uses a tab next finds no unsent line, hand or seat link in it', async ({ visit, api }) => {
  const visitor = await visit();
  const { page } = visitor;
  const [host] = await api.host(visitor, 'thwart');
  await host.start();
  await visitor.seesTable();
  await visitor.id('chat').click();
  await page.locator('dialog[open] input').fill('Unsent');
  const kept = () => page.evaluate(() => JSON.stringify(sessionStorage));
  expect(await kept()).toMatch(/(?=.*Unsent)(?=.*arrangement)/);
  await closeSheet(visitor);
  await fromMenu(visitor, 'leave', 'confirm-yes');
  await visitor.id('code-input').fill(`${page.url()}t/12345678#seat=secret`);
  expect(await kept()).not.toMatch(/Unsent|arrangement|secret/);
});

test('a link opens with anything stuck to its end, and Arabic digits keep their groups in order', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit({ language: 'ar' }), await api.create('golf6')];
  const { page } = visitor;
  await page.goto(`t/${host.code})%E2%80%8F`);
  await visitor.id('name').waitFor();
  await expect(page).toHaveURL(`t/${host.code}`);
  await visitor.watch(`w/${host.watchKey}.`);

  await page.goto('./');
  await visitor.id('code-input').pressSequentially('١٢٣٤ ٥٦٧');
  await expect(visitor.id('code-input')).toHaveValue('1234 567');
  await visitor.id('code-input').fill('الرمز: ١٢٣٤ ٥٦٧٨');
  await expect(visitor.id('code-input')).toHaveValue('1234 5678');
});
