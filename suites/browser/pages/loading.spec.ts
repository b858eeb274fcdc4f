import { closeSheet, expect, hasTurn, playUntil, test } from './test.ts';

test('an invitation needs none of the table, which has all come by the time that Join is tapped', async ({
  visit,
  api,
}) => {
  const host = await api.create('thwart');
  const visitor = await visit({ language: 'ar' });
  const { page } = visitor;
  const asked: string[] = [];
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/assets/*.js', async (route) => {
    const name = /assets\/(.+)-[\w-]{8}\.js/.exec(route.request().url())[1];
    asked.push(name);
    if (!['index', 'ar.start'].includes(name)) await gate;
    await route.continue();
  });
  await page.goto(`t/${host.code}`, { waitUntil: 'commit' });
  await visitor.id('name').fill(visitor.name);
  // All at once: none waits for another to arrive.
  const wanted = ['table', 'pixi', 'thwart', 'ui-thwart', 'ar.table', 'ar.thwart'];
  await expect.poll(() => asked).toEqual(expect.arrayContaining(wanted));
  letThrough();
  await expect.poll(() => asked).toContain('canvas');

  const before = [...asked];
  await visitor.id('submit-name').click();
  await visitor.id('menu').waitFor();
  await host.start();
  await visitor.seesTable();
  expect(asked).toEqual(before);
  expect(asked.filter((name) => name.startsWith('en.'))).toEqual([]);
});

/** Opens a seat whose turn it is. Its first socket fails, and the ticket for the next is held until `decide`. */
async function comeBack(visitor, api) {
  const host = await api.create('golf6');
  const players = [host, await api.join(host.code, 'Bo')];
  await host.start();
  await playUntil(players, hasTurn);
  await visitor.page.addInitScript(() => {
    // The request that is held must not time out.
    AbortSignal.timeout = () => new AbortController().signal;
    window.WebSocket = class extends WebSocket {
      constructor(...call) {
        super(...call);
        if (!window.hasSockets) this.close();
      }
    };
  });
  let decide;
  const decision = new Promise((resolve) => (decide = resolve));
  let hasTicket = false;
  await visitor.page.route('**/join', async (route) => {
    const { token, firstView } = route.request().postDataJSON();
    if (hasTicket && (await decision) === 'open')
      await visitor.page.evaluate(() => (window.hasSockets = true));
    hasTicket ||= !!token && firstView;
    await route.continue();
  });
  await visitor.page.goto(`t/${host.code}#seat=${host.token}`);
  await visitor.page.locator('[data-opening] [data-acting] .stage-canvas[data-frames]').waitFor();
  return { host, decide };
}

test('a match is drawn before its socket opens, and a tap made meanwhile is sent', async ({ visit, api }) => {
  const visitor = await visit();
  await visitor.page.addInitScript(() => {
    const note = () => (window.firstToasts ??= document.querySelector('.toasts')?.textContent);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  const { host, decide } = await comeBack(visitor, api);
  const { step } = host;
  expect(await visitor.page.evaluate(() => window.firstToasts)).toBe('');
  await visitor.id('menu').click();
  await closeSheet(visitor);
  await visitor.page.locator('[data-piece][data-lit]').first().press('Enter');
  await expect(visitor.board).toHaveAttribute('data-busy');
  await expect(visitor.id('toasts')).toHaveText('No answer from the server…');
  expect(host.step).toBe(step);
  decide('open');
  await expect(visitor.board).toHaveAttribute('data-step', String(step + 1));
  await expect(visitor.id('toasts')).toBeEmpty();
});

test('a match whose socket never opens gives way to the reason, and does not come back without one', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const { decide } = await comeBack(visitor, api);
  decide('close');
  await expect(visitor.id('error')).toHaveAttribute('data-code', 'unreachable');
  const retry = await visitor.page.waitForResponse('**/join');
  expect(await retry.json()).not.toHaveProperty('firstView');
});
