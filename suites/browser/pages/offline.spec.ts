import type { Route } from '@playwright/test';
import { Visitor } from '../rig/visitor.ts';
import { finish, GOLF_DAY, move, setDate, stepOf } from './daily-golf.ts';
import { Site } from './offline-site.ts';
import { expect, fromMenu, openSeat, test as base } from './test.ts';

const test = base.extend<{ site: Site }>({
  // oxlint-disable-next-line no-empty-pattern
  async site({}, use, info) {
    const site = await Site.start(info.outputPath('installed'));
    await use(site);
    await site.stop();
  },
});

/** The browser's own cache is then emptied, so that only the worker can give a file. */
async function untilStored({ page }: Visitor): Promise<void> {
  await page.locator('html[data-works-offline]').waitFor();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** The addresses in each cache but the app badge's. */
function cached({ page }: Visitor): Promise<string[][]> {
  return page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys())
        .filter((name) => name !== 'facedown-badge')
        .map(async (name) => (await caches.open(name)).keys()),
    );
    return all.map((requests) => requests.map(({ url }) => url));
  });
}

const buildOf = ({ page }: Visitor) => page.locator('meta[name="build"]').getAttribute('content');
const comeBack = ({ page }: Visitor) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('after one visit, a match is dealt, reloaded, finished and reviewed with no server', async ({
  visit,
  site,
}) => {
  const visitor = await visit({ site: site.url, worker: true });
  const { page } = visitor;
  await setDate(visitor, `${GOLF_DAY}T12:00`);
  await page.goto('./');
  await untilStored(visitor);
  await expect(visitor.id('offline')).toHaveCount(0);
  expect(site.asked.filter((path) => path.includes('/ar.'))).toEqual([]);

  site.fail('down');
  site.asked.length = 0;
  const response = await page.reload();
  expect(response?.headers()['content-security-policy']).toContain("default-src 'none'");
  await expect(visitor.id('offline')).toContainText('still work');
  await visitor.id('today').click();
  await move(visitor);
  const step = await stepOf(visitor);
  await page.reload();
  expect(await stepOf(visitor)).toBe(step);
  await finish(visitor);
  await expect(visitor.id('day-hard')).toHaveText(/\d/);
  await visitor.id('review').click();
  await page.reload();
  await expect(visitor.id('coach-status')).toHaveAttribute('data-state', 'done');
  for (const game of ['skru', 'thwart', 'routines']) {
    await page.goto('./');
    await visitor.id(`bots-${game}`).click();
    await visitor.seesTable();
    await stepOf(visitor);
  }
  await page.goto('practice/golf6/lesson');
  await visitor.screen('lesson').waitFor();
  await visitor.seesTable();
  expect(site.asked.filter((path) => path.includes('/assets/'))).toEqual([]);

  await page.goto('t/12345678#seat=secret');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('No connection');
  for (const trouble of [502, 'hang'] as const) {
    site.fail(trouble);
    await page.goto('./');
    await visitor.id('offline').waitFor();
  }

  // A language that is not stored must not leave the page blank.
  site.fail('down');
  await visitor.id('language').selectOption('ar');
  await expect(visitor.id('offline')).toContainText('the language that you chose');
  await page.reload();
  await expect(visitor.id('bots-golf6')).toHaveText('Play against bots');
  site.fail(undefined);
  await expect(visitor.id('offline')).toHaveCount(0);
  await page.reload();
  await untilStored(visitor);
  site.fail('down');
  await page.goto('practice/skru');
  await visitor.seesTable();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');

  const others = (await cached(visitor)).flat().filter((url) => !url.startsWith(`${site.url}assets/`));
  expect(others.map((url) => url.slice(site.url.length)).toSorted()).toEqual([
    '',
    'icon-192.png',
    'icon.svg',
    'manifest.webmanifest',
  ]);
});

test('an upgrade that is cut short leaves the old version whole, and a whole one reaches an open page', async ({
  visit,
  site,
}) => {
  const visitor = await visit({ site: site.url, worker: true });
  const { page } = visitor;
  await page.goto('./');
  await untilStored(visitor);
  await visitor.id('bots-golf6').click();
  await move(visitor);
  const [old, step] = [site.build, await stepOf(visitor)];

  await site.upgrade();
  const isBoard = (path: string) => path.includes('/pixi-');
  site.troubleWith = (path) => (isBoard(path) ? 502 : undefined);
  site.asked.length = 0;
  await comeBack(visitor);
  await expect.poll(() => site.asked.some(isBoard)).toBe(true);
  const other = new Visitor(await page.context().newPage(), 'Ada', {});
  await other.page.goto('./');
  await other.id('bots-skru').waitFor();
  expect(await buildOf(other)).toBe(site.build);
  site.fail('down');
  await other.id('bots-skru').click();
  await other.seesTable();
  expect(await buildOf(other)).toBe(old);
  await other.page.goto('./');
  await other.id('offline').waitFor();

  site.fail(undefined);
  await comeBack(other);
  await expect.poll(() => buildOf(other).catch(() => '')).toBe(site.build);
  await untilStored(other);
  await other.page.close();
  // The match in view is left alone, and still gets files that the server no longer has.
  await comeBack(visitor);
  await visitor.action('hint').press('Enter');
  await expect(page.locator('.toast')).toContainText('With a hint');
  expect(await buildOf(visitor)).toBe(old);
  expect(await cached(visitor)).toHaveLength(2);

  await fromMenu(visitor, 'go-home');
  await expect.poll(() => buildOf(visitor).catch(() => '')).toBe(site.build);
  await untilStored(visitor);
  expect(await cached(visitor)).toHaveLength(1);
  site.fail('down');
  await page.goto('practice/golf6');
  expect([await stepOf(visitor), await buildOf(visitor)]).toEqual([step, site.build]);
});

test('nothing is stored while a table is new, or for a browser that saves data', async ({ visit, api }) => {
  const visitor = await visit({ worker: true });
  const { page } = visitor;
  const hasWorker = () => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()));
  await page.clock.install();
  await openSeat(visitor, await api.create('golf6'));
  await page.clock.fastForward(8000);
  await page.waitForLoadState('networkidle');
  expect(await hasWorker()).toBe(false);

  await page.evaluate(() => {
    Object.defineProperty(navigator.connection, 'saveData', { value: true });
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message, [port]) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => port.postMessage((window.answer = data));
      postMessage.call(this, message, [port2]);
    };
  });
  await page.clock.fastForward(30_000);
  await expect.poll(() => page.evaluate(() => window.answer?.isWhole)).toBe(false);
  expect([await hasWorker(), await cached(visitor)]).toEqual([true, []]);
});

test('opening a table pauses the download', async ({ visit, api, server }) => {
  const visitor = await visit({ worker: true });
  const { page } = visitor;
  const { code } = await api.create('golf6');
  const held = new Promise<Route>((hold) => void page.context().route('**/assets/en.skru-*', hold));
  await page.goto('./');
  const download = await held;
  await visitor.id('code-input').fill(code);
  await visitor.id('code-join').click();
  await visitor.screen('join').waitFor();
  await download.continue();
  await page.evaluate((lock) => navigator.locks.request(lock, () => {}), `facedown-copy ${server.url}/`);
  expect((await cached(visitor)).flat().at(-1)).toContain('/en.skru-');
});
