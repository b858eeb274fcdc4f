import { longestLanguage } from '../rig/languages.ts';
import { layoutFaults } from './inspection.ts';
import { expect, isOver, openSeat, playUntil, test } from './test.ts';

for (const [language, large] of [
  ['en', false],
  ['en', true],
  [longestLanguage(), true],
] as const) {
  test(`on a small phone the host sees the best score, every button and the replay's title, in ${language}${large ? ', large' : ''}`, async ({
    visit,
    api,
  }) => {
    const viewport = { width: 320, height: large ? 568 : 480 };
    const visitor = await visit({ language, large, context: { viewport } });
    const { page } = visitor;
    const host = await api.create('golf4', { holes: 1 }, 'Ada');
    const players = [host, await api.join(host.code, 'Bo')];
    // A shared win has a longer heading, under which the scores may need scrolling to.
    for (let match = 1; host.result?.winners.length !== 1; match++) {
      await host.start();
      await playUntil(players, () => isOver(host) && host.replays.length === match);
    }
    await openSeat(visitor, host);
    await expect(visitor.id('verdict')).not.toHaveAttribute('data-outcome', 'checking');
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    for (const button of await page.locator('.results footer .button').all())
      await expect(button).toBeInViewport({ ratio: 0.8 });
    await expect(page.locator('.results tbody tr').first()).toBeInViewport({ ratio: 0.95 });

    await page.goto(`r/${host.replays[0].id}`);
    await visitor.seesTable();
    const title = page.locator('.bar h1 bdi:visible');
    expect(await title.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
  });
}
