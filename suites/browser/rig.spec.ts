import { expect, test } from './rig/test.ts';

test('visitors arrive with their own size, language and mode', async ({ visit }) => {
  const host = await visit({ size: 'desktop' });
  const guest = await visit({ language: 'ar', large: true });
  const spectator = await visit({ size: 'landscape' });
  await guest.join(await host.create('golf6'));
  await spectator.watch(await host.watchLink());
  await host.addBots(1);
  await host.choose({ holes: 7 });
  await host.start();

  for (const each of [host, guest, spectator]) await expect(each.action('scores')).toContainText('1/7');
  await expect(guest.page.locator('html[dir="rtl"][data-large]')).toBeAttached();
  await expect(host.page.locator('html[dir="ltr"]:not([data-large])')).toBeAttached();
});

test('a page error and a breach of the content security policy are each noticed', async ({
  visit,
  faults,
}) => {
  const { page } = await visit();
  await page.goto('./');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: '0' }));
    queueMicrotask(() => {
      throw new Error('planted');
    });
  });

  await expect
    .poll(() => faults.toSorted())
    .toEqual([expect.stringContaining('CSP violation: script-src'), expect.stringContaining('planted')]);
  faults.length = 0;
});
