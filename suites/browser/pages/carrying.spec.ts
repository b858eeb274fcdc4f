import type { Visitor } from '../rig/visitor.ts';
import { inspect } from './inspection.ts';
import { plainHttpLaunch, plainHttpUrl } from './plain-http.ts';
import { storeSeats } from './stored-seats.ts';
import { closeSheet, expect, fromMenu, test, textPattern } from './test.ts';

// Without `crypto.subtle`, which is the harder case.
test.use({ launchOptions: plainHttpLaunch() });

async function makeLink(visitor: Visitor): Promise<string> {
  await visitor.id('manage').click();
  await visitor.id('send-tables').click();
  return visitor.id('tables-link').inputValue();
}

test('one link carries every table, once, even if the reply is lost', async ({ visit, api, server }) => {
  const traits = { site: plainHttpUrl(server), name: 'Ada' };
  const [old, fresh, other] = [await visit(traits), await visit(traits), await visit(traits)];
  const [golf, skru, own] = await Promise.all(
    ['golf6', 'skru', 'thwart'].map((game) => api.create(game, {}, 'Ada')),
  );
  await storeSeats(old, [golf, skru]);
  await storeSeats(fresh, [own]);
  await old.id('recent-table').first().click();
  await fromMenu(old, 'go-home');
  const sent = old.page.waitForRequest('**/api/transfers');
  const link = await makeLink(old);
  const { id, data } = (await sent).postDataJSON();
  expect(id + atob(data)).not.toMatch(new RegExp(`${golf.token}|${link.split('=')[1]}`));
  await inspect(old, 'manage-send');

  // A preview opens the page and taps nothing, and a link that was cut short is another link.
  await other.page.goto(link.slice(0, -1));
  await other.id('receive').click();
  await expect(other.id('fault')).toHaveAttribute('data-code', 'transfer-ended');
  await other.page.goto(link);
  await inspect(other, 'receive');
  expect(new URL(other.page.url()).hash).toBe('');

  await fresh.page.route(
    '**/transfers/take',
    async (route) => {
      await fetch(`${server.url}/api/transfers/take`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: route.request().postData(),
      });
      await route.abort();
    },
    { times: 1 },
  );
  await fresh.id('code-input').fill(`My tables: ${link}.`);
  await fresh.id('code-join').click();
  await fresh.id('receive').click();
  await expect(fresh.id('fault')).toHaveAttribute('data-code', 'unreachable');
  await other.id('receive').click();
  await expect(other.id('fault')).toHaveAttribute('data-code', 'transfer-ended');
  await expect(old.id('link-taken')).toBeVisible();
  await fresh.id('receive').click();
  await fresh.id('see-tables').click();
  await expect(fresh.id('recent-table')).toHaveText([/Thwart/, /Golf/, /Skru/]);
  await expect(fresh.id('person')).toHaveCount(0);

  await old.id('forget-here').click();
  await expect(old.id('recent-table')).toHaveCount(0);
  await old.page.goto(`t/${golf.code}`);
  await expect(old.screen('join')).toBeVisible();

  await expect.poll(async () => (await fresh.page.context().cookies()).length).toBe(2);
  await fresh.page.evaluate(() => localStorage.clear());
  await fresh.page.goto(`t/${skru.code}`);
  await expect(fresh.id('member')).toHaveText([/Adayou · host/]);
});

test('the link is not spent on the browser that made it, and another name is asked about', async ({
  visit,
  api,
  server,
}) => {
  const site = plainHttpUrl(server);
  const [ada, bo] = [await visit({ site }), await visit({ site })];
  await storeSeats(ada, [await api.create('golf6', {}, 'Ada')]);
  await storeSeats(bo, [await api.create('skru', {}, 'Bo')]);
  const link = await makeLink(ada);
  await closeSheet(ada);
  await ada.id('code-input').fill(link);
  await ada.id('code-join').click();
  await expect(ada.id('own-link')).toBeVisible();
  await closeSheet(ada);
  expect(await makeLink(ada)).toBe(link);

  await bo.page.goto(link);
  await bo.id('receive').click();
  await expect(bo.sheet('receive')).toContainText(
    textPattern('The link is from Ada, and this browser knows Bo.'),
  );
  await bo.id('two-people').click();
  await expect(bo.id('person')).toHaveText(['Bo', 'Ada']);
  await expect(bo.id('recent-table')).toHaveText([/Golf/]);
  await ada.id('keep-here').click();
  await expect(ada.id('recent-table')).toHaveText([/Golf/]);
});
