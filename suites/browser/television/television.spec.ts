import { showCode } from '@facedown/client';
import { axeViolations } from '../pages/inspection.ts';
import { expect, isBetween, isOver, playUntil, test, textPattern } from '../pages/test.ts';
import { Network } from '../rig/network.ts';
import { sofaFaults, television } from './sofa.ts';

/** Runs in the page. A reaction lasts a few seconds, which a busy machine could miss. */
function keepReactions(): void {
  window.reactions = new Set();
  const note = () =>
    document
      .querySelectorAll('[data-testid="reaction"]')
      .forEach(({ textContent }) => window.reactions.add(textContent));
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. Headless, a browser has no screen to keep on. */
function countWakeLocks(): void {
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => ({ number: ++window.wakeLocks, released: false, release() {} });
}

test('a television follows an evening with nobody touching it', async ({ visit, api }) => {
  const host = await api.create('golf4', { holes: 2 }, 'Ada');
  const players = [host, await api.join(host.code, 'Bo')];
  const screen = await visit(television(1280));
  const { page } = screen;
  const network = await Network.of(screen);
  await page.clock.install();
  await page.addInitScript(keepReactions);
  await page.addInitScript(countWakeLocks);
  const comes = (locator) =>
    expect.poll(() => page.clock.fastForward(2000).then(() => locator.count()), { intervals: [50] }).toBe(1);
  const configure = (settings) => host.command({ type: 'configure', settings });

  await page.goto(`tv/w/${host.watchKey}`);
  await expect(screen.id('member')).toHaveText([/Ada/, /Bo/]);
  await expect(page.locator('h1')).toHaveText('Four-card Golf');
  expect(await page.evaluate(() => window.wakeLocks)).toBe(1);
  expect(await page.content()).not.toContain(showCode(host.code));
  await configure({ showCode: true });
  await expect(screen.id('table-code')).toHaveText(showCode(host.code));
  expect([...(await sofaFaults(page)), ...(await axeViolations(screen))]).toEqual([]);
  await configure({ locked: true });
  await expect(screen.id('table-code')).toBeHidden();
  await configure({ locked: false });

  await host.start();
  await playUntil(players, ({ step }) => step >= 4);
  await screen.shows('[data-step="4"] .stage-canvas[data-frames]');
  const mover = host.table.members[host.frame.waiting[0]].name;
  await expect(screen.id('round')).toHaveText('Hole 1 of 2');
  await expect(screen.id('turn')).toHaveText(textPattern(`${mover} is playing`));
  await expect(screen.id('last-move')).toHaveText(/Ada|Bo/);
  await expect(screen.id('table-code')).toBeVisible();
  expect(await sofaFaults(page)).toEqual([]);
  await configure({ showCode: false });
  await expect(screen.id('table-code')).toBeHidden();

  await players[1].command({ type: 'react', reaction: 'gasp' });
  await expect.poll(() => page.evaluate(() => [...window.reactions])).toEqual(['BoWow!']);
  await network.drop();
  await expect(screen.id('reconnecting')).toContainText('Connection lost');
  await playUntil(players, isBetween);
  await network.restore();

  await comes(screen.sheet('round'));
  await playUntil(players, (first) => !isBetween(first));
  await comes(page.locator('.television-play:not([inert])', { hasText: 'Hole 2 of 2' }));
  const totals = host.game.progress(host.view.shared).sheet.flat();
  await expect(screen.id('totals').locator('b')).toHaveText(
    totals.toSorted((a, b) => a - b).map((total) => textPattern(String(total))),
  );

  await playUntil(players, isOver);
  await comes(screen.sheet('winner'));
  await comes(screen.id('television-lobby'));
  await expect(page.getByRole('img', { name: '1 win' })).toHaveCount(host.result.winners.length);

  await host.command({ type: 'showReplay', match: 1 });
  await host.command({ type: 'seekReplay', match: 1, step: 3 });
  await screen.shows('[data-step="3"] .stage-canvas[data-frames]');
  const faceDown = page.locator('[data-piece^="card-"][aria-label$=": face down"]');
  await expect(screen.id('replay-step')).toContainText('Step 3 of');
  await expect(faceDown).toHaveCount(0);
  await host.command({ type: 'seekReplay', match: 1, step: 4, viewpoint: 1 });
  await expect(faceDown).toHaveCount(8);
  await expect(screen.id('last-move')).toHaveText(/Ada|Bo/);
  await host.command({ type: 'endReplay' });
  await screen.id('television-lobby').waitFor();

  await host.start();
  await screen.shows('[data-match="2"] .stage-canvas[data-frames]');

  await host.command({ type: 'renewWatchLink' });
  await expect(screen.screen('television')).toBeHidden();
});

test('the lobby holds sixteen long names, in either language', { tag: '@full' }, async ({ visit, api }) => {
  const host = await api.create(
    'golf-sudden',
    { holes: 3, jokers: false, kingValue: -5, knock: true },
    'W'.repeat(20),
  );
  await host.command({ type: 'configure', settings: { title: 'W'.repeat(40) } });
  const screens = [await visit(television()), await visit({ ...television(), language: 'ar' })];
  for (const { page } of screens) await page.goto(`tv/w/${host.watchKey}`);
  for (let count = 1; count <= 16; count++) {
    if (count > 1) await api.join(host.code, `${'W'.repeat(17)} ${count}`);
    for (const showsCode of [true, false]) {
      await host.command({ type: 'configure', settings: { showCode: showsCode } });
      for (const screen of screens) {
        await expect(screen.id('member')).toHaveCount(count);
        await expect(screen.id('table-code')).toHaveCount(Number(showsCode));
        expect(await sofaFaults(screen.page), `${count} members`).toEqual([]);
      }
    }
  }
});

test('a player’s page fetches nothing of the television', { tag: '@full' }, async ({ visit, api }) => {
  const [player, screen] = [await visit(), await visit(television(960))];
  const fetchedBy = ({ page }) =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => /television/i.test(name)),
    );
  const [host] = await api.host(player, 'routines');
  await host.start();
  await screen.page.goto(`tv/w/${host.watchKey}`);
  await Promise.all([player.seesTable(), screen.piece('ten-10').waitFor()]);
  expect(await fetchedBy(player)).toEqual([]);
  expect((await fetchedBy(screen)).length).toBeGreaterThan(2);
});
