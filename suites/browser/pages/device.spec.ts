import { launchOptions } from '../rig/chromium.ts';
import type { Visitor } from '../rig/visitor.ts';
import { closeSheet, expect, fromMenu, hasTurn, playUntil, test } from './test.ts';

test.use({ launchOptions: launchOptions({ whole: true }) });

test('the browser finds nothing against installing it to the home screen', async ({ visit }) => {
  const { page } = await visit();
  await page.goto('./');
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  async function installErrors() {
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // Every profile of a test is a private one.
    return installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito');
  }
  expect(errors).toEqual([]);
  expect(await installErrors()).toEqual([]);

  const { display, icons } = JSON.parse(data ?? '');
  expect(display).toBe('standalone');
  const pictures = [
    ...icons.filter(({ type }) => type === 'image/png'),
    { src: await page.locator('link[rel="apple-touch-icon"]').getAttribute('href'), sizes: '180x180' },
    { src: await page.locator('meta[property="og:image"]').getAttribute('content'), sizes: '1200x630' },
  ];
  for (const { src, sizes } of pictures) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }

  await page.route('**/manifest.webmanifest', (route) => route.fulfill({ json: { name: 'No icons' } }));
  await page.reload();
  expect(await installErrors()).not.toEqual([]);
});

test('the screen is kept awake during a match, and only then', async ({ visit, api }) => {
  const visitor = await visit();
  // A browser with no screen refuses every lock, so this one only counts them.
  await visitor.page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  const locks = () => visitor.page.evaluate(() => window.locks);
  const [host] = await api.host(visitor, 'golf6');
  expect(await locks()).toBe(0);
  await visitor.start();
  await expect.poll(locks).toBe(1);
  await host.command({ type: 'stop' });
  await expect.poll(locks).toBe(0);
});

function alertsOf({ page }: Visitor): Promise<string[]> {
  return page.evaluate(async () => {
    // Effects run after the frame that shows the turn.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));
    return [...window.alerts, ...(document.title.includes('Your turn') ? ['title'] : [])].toSorted();
  });
}

test('a turn is announced by sound, title and vibration, each of which can be turned off', async ({
  visit,
  api,
}) => {
  const visitor = await visit({ sound: true });
  const { page } = visitor;
  await page.addInitScript(() => {
    window.alerts = new Set();
    navigator.vibrate = () => !!window.alerts.add('vibration');
    OscillatorNode.prototype.start = () => window.alerts.add('sound');
    OscillatorNode.prototype.stop = () => {};
  });
  const players = await api.host(visitor, 'golf9');
  await visitor.start();
  async function nextTurn(): Promise<void> {
    await playUntil(players, (host) => !hasTurn(host));
    await expect(visitor.board).toHaveAttribute('data-step', String(players[0].step));
    await alertsOf(visitor);
    await page.evaluate(() => window.alerts.clear());
    await playUntil(players, hasTurn);
    await expect(visitor.board).toHaveAttribute('data-acting');
  }

  const wanted = ['sound', 'title', 'vibration'];
  for (;;) {
    await nextTurn();
    await expect.poll(() => alertsOf(visitor)).toEqual(wanted);
    if (wanted.length === 0) break;
    await fromMenu(visitor, `prefer-${wanted.shift()}`);
    await closeSheet(visitor);
  }
});
