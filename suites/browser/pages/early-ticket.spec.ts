import type { Visitor } from '../rig/visitor.ts';
import { expect, fromMenu, test } from './test.ts';

/** Opens an address afresh. Gives the joins that were asked for before the app's code came, and a way to list them all. */
async function openAndListen({ page }: Visitor, address: string) {
  await page.goto('about:blank');
  await page.addInitScript(() => {
    if (window.joins) return;
    window.joins = [];
    const { fetch } = window;
    window.fetch = (url, options) => {
      if (String(url).endsWith('/join')) window.joins.push(JSON.parse(options.body));
      return fetch(url, options);
    };
  });
  const all = () => page.evaluate(() => window.joins);
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/assets/index-*.js', (route) => gate.then(() => route.continue()), { times: 1 });
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('#app').waitFor({ state: 'attached' });
  const early = await all();
  letThrough();
  return { early, all };
}

test('an invitation is asked for once, before the app has come, and Join asks anew', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit({ language: 'ar' }), await api.create('golf6')];
  const { early, all } = await openAndListen(visitor, `t/${host.code}`);
  expect(early).toHaveLength(1);
  await expect(visitor.id('company')).toContainText('Zed');
  expect(await all()).toEqual(early);
  expect(host.table.members).toHaveLength(1);
  await visitor.giveName();
  await visitor.id('menu').waitFor();
  expect((await all()).map(({ name }) => name)).toEqual([undefined, visitor.name]);
});

test('a wrong code is tried once', async ({ visit }) => {
  const visitor = await visit();
  const { early, all } = await openAndListen(visitor, 't/12345678');
  await expect(visitor.id('error')).toHaveAttribute('data-code', 'no-such-table');
  expect(early).toHaveLength(1);
  expect(await all()).toEqual(early);
});

test('a return uses the early ticket, and only for the first time in', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  await visitor.join(host.code);
  const { token } = await api.share(visitor);
  await host.start();
  const { early, all } = await openAndListen(visitor, `t/${host.code}`);
  expect(early).toMatchObject([{ token }]);
  await visitor.shows('html:not([data-opening]) .stage-canvas[data-frames]');
  expect(await all()).toEqual(early);

  await fromMenu(visitor, 'go-home');
  await visitor.id('recent-table').click();
  await visitor.shows('html:not([data-opening]) .stage-canvas[data-frames]');
  expect(await all()).toMatchObject([{ token }, { token }]);
});

test('nothing is asked early for a seat link, or where two people share the browser', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  const linked = await openAndListen(visitor, `t/${host.code}#seat=${host.token}`);
  expect(linked.early).toEqual([]);
  await fromMenu(visitor, 'add-player');
  await visitor.id('name').fill('Bo');
  await visitor.id('submit-name').click();
  await expect(visitor.id('member')).toHaveCount(2);

  const shared = await openAndListen(visitor, `t/${host.code}`);
  await expect(visitor.id('play-as')).toHaveCount(2);
  expect(await shared.all()).toEqual([]);
});
