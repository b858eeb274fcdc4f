import { untilStill } from '../rig/screen.ts';
import type { Visitor } from '../rig/visitor.ts';
import { axeViolations, inspect, layoutFaults } from './inspection.ts';
import { closeSheet, expect, hasTurn, isBetween, playUntil, test, textPattern } from './test.ts';

const WIDE = { size: 'desktop', context: { viewport: { width: 1200, height: 600 } } } as const;

/** Runs in the page. A bubble lasts a few seconds, which a busy machine could miss. */
function keepBubble(): void {
  new MutationObserver(() => {
    const bubble = document.querySelector('.toast[data-tail]');
    if (bubble) window.bubble = { text: bubble.textContent, ...bubble.getBoundingClientRect().toJSON() };
  }).observe(document.body, { subtree: true, attributes: true });
}

/** As Safari and Chrome show a keyboard: the page keeps its size, and only a part of it can be seen. */
function raiseKeyboard({ page }: Visitor, seen: { height: number; offsetTop: number }): Promise<void> {
  return page.evaluate((values) => {
    for (const [name, value] of Object.entries(values))
      Object.defineProperty(visualViewport, name, { configurable: true, value });
    visualViewport.dispatchEvent(new Event('resize'));
  }, seen);
}

/** Of the player's cards, the prompt and the chat's box, those that a keyboard or the chat hides. */
function hiddenWhileTyping({ page }: Visitor, cards: string): Promise<string[]> {
  return page.evaluate((selector) => {
    const { offsetTop, height, width } = visualViewport;
    const sheet = document.querySelector('dialog[open]');
    const panel = sheet.getBoundingClientRect();
    if (!document.querySelector(selector)) return ['There are no cards.'];
    return [...document.querySelectorAll(`${selector}, [data-prompt], [data-testid="chat-input"]`)]
      .filter((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const isSeen =
          top >= offsetTop - 1 && bottom <= offsetTop + height + 1 && left >= -1 && right <= width + 1;
        const isCovered = bottom > panel.top + 1 && right > panel.left + 1 && !sheet.contains(element);
        return !isSeen || isCovered;
      })
      .map(({ outerHTML }) => outerHTML.slice(0, 80));
  }, cards);
}

for (const [game, cards, traits, tag] of [
  ['thwart', '[data-piece^="hand-"]', {}, []],
  ['golf9', '[data-piece="seat-0"]', { language: 'ar', large: true }, '@full'],
  ['skru', '[data-piece="seat-0"]', {}, '@full'],
  ['routines', '[data-piece^="hand-"]', { language: 'ar' }, '@full'],
]) {
  test(
    `on a phone, a line appears by its speaker, and typing leaves ${game}’s cards in view`,
    { tag },
    async ({ visit, api }) => {
      const visitor = await visit(traits);
      const { page } = visitor;
      const [host, bo] = await api.host(visitor, game, {}, ['Bo', 'Cy']);
      await host.start();
      await untilStill(visitor);
      await page.evaluate(keepBubble);
      await bo.command({ type: 'say', text: 'Your move' });
      await expect.poll(() => page.evaluate(() => window.bubble?.text)).toBe('Bo Your move');
      const [line, seat] = [
        await page.evaluate(() => window.bubble),
        await visitor.piece('seat-1').boundingBox(),
      ];
      expect(Math.abs(line.x + line.width / 2 - seat.x - seat.width / 2)).toBeLessThan(20);
      expect(Math.abs(line.y - seat.y)).toBeLessThan(60);

      const expectInView = () => expect.poll(() => hiddenWhileTyping(visitor, cards)).toEqual([]);
      await visitor.id('chat').click();
      await visitor.id('chat-input').fill('Soon');
      await expectInView();
      // Firefox and the browsers inside apps shorten the page instead.
      for (const [width, height] of [
        [360, 340],
        [320, 480],
        [320, 250],
        [568, 280],
        [568, 130],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        await expectInView();
      }
      await raiseKeyboard(visitor, { height: 330, offsetTop: 0 });
      await expectInView();
      await raiseKeyboard(visitor, { height: 330, offsetTop: 310 });
      await expectInView();

      await visitor.id('chat-send').tap();
      await expect(visitor.id('chat-line').last()).toContainText('Soon');
      await expect(visitor.id('chat-line').last()).toBeInViewport();
      await expect(visitor.id('chat-input')).toBeFocused();
      expect([...(await page.evaluate(layoutFaults)), ...(await axeViolations(visitor))]).toEqual([]);
      await closeSheet(visitor);
      await expect.poll(() => visitor.board.boundingBox()).toEqual({ x: 0, y: 48, width: 360, height: 592 });
    },
  );
}

test('on the smallest phone, no line lies over another or over the news', async ({ visit, api }) => {
  const visitor = await visit({ large: true, context: { viewport: { width: 320, height: 480 } } });
  const { page } = visitor;
  const [host, ...guests] = await api.host(visitor, 'thwart', {}, ['Bo', 'Cy', 'Di']);
  await host.start();
  await untilStill(visitor);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  async function expectApart(): Promise<void> {
    await expect(page.locator('.toast[style*="opacity"]')).toHaveCount(0);
    const covered = () =>
      page.locator('.toast').evaluateAll((toasts) => {
        const areas = toasts.map((toast) => toast.getBoundingClientRect());
        const overlap = (a, b) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return areas.filter((a) => areas.some((b) => a !== b && overlap(a, b))).length;
      });
    await expect.poll(covered).toBe(0);
  }
  for (const [place, guest] of guests.entries()) {
    await guest.command({ type: 'say', text: `Line ${place}, which is long enough to fill a bubble` });
    await expect(page.locator('.toast.talk')).toHaveCount(place + 1);
    await expectApart();
  }
  await api.join(host.code, 'Ed');
  await page.locator('.toast.news').waitFor();
  await expectApart();
});

test('a wide screen has the scores and the chat beside the table, until they are put away', async ({
  visit,
  api,
}) => {
  const visitor = await visit(WIDE);
  const { page } = visitor;
  const players = await api.host(visitor, 'golf4', { holes: 2 });
  const [host, bo] = players;
  await visitor.id('chat').click();
  await visitor.id('chat-input').fill('Begun in the lobby');
  await host.start();
  const docked = visitor.id('docked-chat');
  await expect(docked.getByTestId('chat-input')).toBeFocused();
  await page.keyboard.press('Enter');
  await bo.command({ type: 'say', text: 'Good luck' });
  await expect(docked.getByTestId('chat-line')).toContainText(['Begun in the lobby', 'Good luck']);
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat');
  await expect(page.locator('dialog, .toast.talk')).toHaveCount(0);
  const [board, panel] = [await visitor.board.boundingBox(), await docked.boundingBox()];
  expect(board.x + board.width).toBeLessThanOrEqual(panel.x);

  // As a tablet's keyboard shortens the page.
  await page.setViewportSize({ width: 1200, height: 280 });
  await expect.poll(async () => (await visitor.board.boundingBox()).height).toBeLessThan(280);
  await page.keyboard.type('Still here');
  await expect(docked.getByTestId('chat-input')).toHaveValue('Still here');
  await expect(docked.getByTestId('chat-input')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(WIDE.context.viewport);

  await playUntil(players, isBetween);
  await playUntil(players, (player) => hasTurn(player) && !isBetween(player));
  for (const [seat, [total]] of host.game.progress(host.view.shared).sheet.entries()) {
    const row = visitor.id('running-scores').getByRole('row', { name: ['Ada', 'Bo'][seat] });
    await expect(row.getByRole('cell')).toHaveText(textPattern(String(total)));
  }
  expect([...(await page.evaluate(layoutFaults)), ...(await axeViolations(visitor))]).toEqual([]);

  await visitor.id('hide-side').click();
  await page.reload();
  await visitor.board.waitFor();
  await expect(page.locator('.side-panel')).toHaveCount(0);
  await visitor.id('chat').click();
  await expect(docked).toBeVisible();
});

test('the host pins a call, which shows where it leads', async ({ visit, api }) => {
  const visitor = await visit();
  const { page } = visitor;
  const [host, bo] = await api.host(visitor, 'golf6');
  const pin = async (pasted: string) => {
    await visitor.id('call-link').focus();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(pasted);
    await visitor.id('pin-call').click();
  };
  await visitor.id('edit-call').click();
  await pin('http://call.example/ours');
  await expect(page.getByRole('alert')).toHaveText('Only a link that starts with https:// can be pinned.');
  await pin('Join the meeting:\nhttps://call.example/ours\nOr dial in');
  await expect.poll(() => bo.table.settings.callLink).toBe('https://call.example/ours');
  await expect(page.locator('.lobby').getByTestId('join-call')).toHaveText('Join the call call.example');
  await expect(visitor.id('join-call')).toHaveAttribute('href', 'https://call.example/ours');

  await host.start();
  await playUntil([host, bo], hasTurn);
  await visitor.page.locator('[data-notice="tip"]').waitFor();
  // A tip shares the bar, and must leave the button within reach.
  await visitor.id('call').click({ trial: true });
  await expect(visitor.id('call')).toHaveText('call.example');
  const callLink = `https://z\u043e\u043em.us.${'w'.repeat(60)}.example/j/1`;
  await host.command({ type: 'configure', settings: { callLink } });
  await expect(visitor.id('call')).toHaveText('');
  await visitor.id('call').click();
  await expect(visitor.id('call-host')).toHaveText(`xn--zm-fmca.us.${'w'.repeat(60)}.example`);
  await expect(visitor.id('call-warning')).toBeVisible();
  await inspect(visitor, 'call');
  await visitor.id('unpin-call').click();
  await expect(visitor.id('call')).toHaveCount(0);
});
