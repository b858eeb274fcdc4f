import { qrOf } from '../../../apps/web/src/features/lobby/qr.ts';
import type { Traits, Visitor } from '../rig/visitor.ts';
import { axeViolations, inspect } from './inspection.ts';
import { plainHttpLaunch, plainHttpUrl } from './plain-http.ts';
import { expect, fromMenu, openSeat, test, textPattern } from './test.ts';

test.use({ launchOptions: plainHttpLaunch() });

const TV: Traits = { size: 'desktop', context: { viewport: { width: 960, height: 540 } } };

async function codeOn(screen: Visitor): Promise<string> {
  return (await screen.id('screen-code').textContent()) ?? '';
}

async function expectShowing({ page }: Visitor, name: string): Promise<void> {
  await expect(page.getByText(name).first()).toBeVisible();
}

test('over plain HTTP and under a prefix, a screen is paired through restarts, until the link is renewed', async ({
  visit,
  ownServer,
  api,
}) => {
  const server = await ownServer();
  const site = `${plainHttpUrl(server)}/cards/`;
  await server.restart('SIGTERM', { PUBLIC_URL: site });
  api.url = server.url;
  const [screen, guest] = [await visit({ ...TV, site }), await visit({ site })];
  const host = await api.create('golf6');
  await openSeat(guest, await api.join(host.code, 'Bo'));

  await screen.page.goto('tv');
  const code = await codeOn(screen);
  await server.kill();
  await expect(screen.id('pairing-note')).toContainText('keeps trying');
  await expect(screen.id('screen-code')).toBeHidden();
  await server.start();
  await screen.page.reload();
  expect(await codeOn(screen)).toBe(code);
  await expect(screen.id('qr').locator('path')).toHaveAttribute('d', qrOf(`${site}pair/${code}`).path);

  await expect(guest.id('reconnecting')).toBeHidden();
  await guest.id('show-on-tv').click();
  await expect(guest.id('tv-address')).toHaveText(`${site}tv`);
  for (const [typed, refusal] of [
    [host.code, 'not-a-screen-code'],
    [code === 'BBBBBB' ? 'CCCCCC' : 'BBBBBB', 'no-such-screen'],
  ]) {
    await guest.id('screen-code-input').fill(typed);
    await guest.id('pair').click();
    await expect(guest.id('pairing-fault')).toHaveAttribute('data-code', refusal);
  }
  // The server acts on this try, and its reply is lost.
  await guest.page.route(
    '**/screens/pair',
    async (route) => {
      await route.fetch({ url: `${server.url}/api/screens/pair` });
      await route.abort();
    },
    { times: 1 },
  );
  await guest.id('screen-code-input').fill(`${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await guest.id('pair').click();
  await expect(guest.id('pairing-fault')).toHaveAttribute('data-code', 'unreachable');
  await guest.id('pair').click();
  await expect(guest.sheet('tv')).toBeHidden();
  await expectShowing(screen, 'Zed');

  await server.restart('SIGKILL');
  await api.join(host.code, 'Cyrus');
  await expectShowing(screen, 'Cyrus');
  // As when the television has been switched off and on.
  await screen.page.evaluate(() => sessionStorage.clear());
  await screen.page.reload();
  await expectShowing(screen, 'Cyrus');
  expect(screen.page.url()).toBe(`${site}tv`);

  await (await api.rejoin(host)).command({ type: 'renewWatchLink' });
  await expect(screen.id('pairing-note')).toContainText('has ended');
  expect(await codeOn(screen)).not.toBe(code);
});

test('a scan offers this browser’s tables, and a remote frees the screen for another', async ({
  visit,
  api,
}) => {
  const [screen, phone] = [await visit(TV), await visit()];
  const [first, second] = [await api.create('skru', {}, 'Yusuf'), await api.create('thwart', {}, 'Xena')];
  await screen.page.goto('tv');
  const scanned = `pair/${await codeOn(screen)}`;
  await phone.page.goto(scanned);
  await expect(phone.page.getByRole('heading')).toHaveText('No table in this browser');
  for (const { code } of [first, second]) await openSeat(phone, await api.join(code, 'Bo'));

  await phone.page.goto(scanned);
  await expect(phone.id('pair-table')).toHaveText([/Thwart.*Xena/, /Skru.*Yusuf/]);
  await phone.id('pair-table').last().click();
  await phone.id('to-table').click();
  await expect(phone.id('member').first()).toContainText('Yusuf');
  await expectShowing(screen, 'Yusuf');
  await phone.page.goto(scanned);
  await phone.id('pair-table').filter({ hasText: 'Xena' }).click();
  await expect(phone.id('pairing-fault')).toHaveAttribute('data-code', 'no-such-screen');

  // The buttons hide after a while, so a slow machine may have to go round them again.
  await expect(async () => {
    await screen.page.keyboard.press('ArrowRight');
    if (await screen.page.locator('[data-testid="unpair"]:focus').count())
      await screen.page.keyboard.press('Enter');
    expect(await screen.screen('pairing').count()).toBe(1);
  }).toPass({ intervals: [50] });
  await screen.page.reload();
  await phone.page.goto(`pair/${await codeOn(screen)}`);
  await phone.id('pair-table').filter({ hasText: 'Xena' }).click();
  await expectShowing(screen, 'Xena');
});

test('an invitation says who asks you to what, and a guest’s lobby leads with the game and the company', async ({
  visit,
  api,
  server,
}) => {
  const [guest, host] = [await visit(), await api.create('skru')];
  await api.join(host.code, 'Bo');
  await guest.page.goto(`t/${host.code}`);
  await expect(guest.page.getByRole('heading')).toHaveText(textPattern('Zed invites you to Skru'));
  await expect(guest.id('company').getByRole('listitem')).toHaveText(['Zed', 'Bo']);
  const preview = guest.page.locator('meta[property="og:title"]');
  await expect(preview).toHaveAttribute('content', textPattern('Zed invites you to Skru'));
  const inArabic = await fetch(`${server.url}/t/${host.code}`, { headers: { 'accept-language': 'ar' } });
  expect(await inArabic.text()).toMatch(textPattern('content="دعوة من Zed إلى'));

  await guest.giveName();
  const panels = guest.page.locator('.lobby h2');
  await expect(panels).toContainText(['Skru', 'Players', 'Invite friends']);
  await expect(guest.id('setting-showCode')).toHaveText('No');
  await host.command({ type: 'makeHost', member: 2 });
  await expect(panels).toContainText(['Invite friends', 'Players', 'Skru']);
  const watcher = await api.watch(host);
  await guest.id('more-settings').click();
  await guest.id('setting-showCode').click();
  await expect.poll(() => watcher.table.shownCode).toBe(host.code);
});

for (const language of ['en', 'ar'] as const) {
  test(
    `the screens of pairing can be read and used (${language})`,
    { tag: '@full' },
    async ({ visit, api }) => {
      const screen = await visit({
        size: 'desktop',
        language,
        context: { viewport: { width: 1920, height: 1080 } },
      });
      await screen.page.goto('tv');
      const code = await codeOn(screen);
      const { smallest, spill } = await screen.page.evaluate(() => ({
        smallest: Math.min(
          ...Array.from(document.querySelectorAll('main *, nav *'), (each) =>
            parseFloat(getComputedStyle(each).fontSize),
          ),
        ),
        spill: document.documentElement.scrollHeight - innerHeight,
      }));
      expect(smallest).toBeGreaterThanOrEqual(28);
      expect([spill, await axeViolations(screen)]).toEqual([0, []]);

      const phone = await visit({ language });
      await api.host(phone, 'golf6');
      await fromMenu(phone, 'menu-tv');
      await inspect(phone, 'tv');
      await phone.page.goto(`pair/${code}`);
      await inspect(phone, 'pair');
      await phone.id('pair-table').click();
      await inspect(phone, 'paired');
    },
  );
}
