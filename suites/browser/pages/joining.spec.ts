import { longestLanguage } from '../rig/languages.ts';
import { expect, fromMenu, textPattern, openSeat, test } from './test.ts';

test('one tap on the home page deals a match against bots', async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.goto('./');
  await expect(visitor.page.locator('[data-game]')).toHaveCount(4);
  await visitor.id('bots-skru').click();

  await visitor.seesTable();
  await expect(visitor.board).toHaveAttribute('data-board', 'skru');
  await expect(visitor.id('bar-note')).toHaveText('2 normal bots');
});

for (const language of ['en', longestLanguage()]) {
  test(`a newcomer creates a table and deals with three taps and a name, and never scrolls, in ${language}`, async ({
    visit,
    api,
  }) => {
    const visitor = await visit({ language });
    const { page } = visitor;
    /** A touch on the screen, since a locator's own tap would scroll to its target. */
    async function tap(id: string): Promise<void> {
      await expect(visitor.id(id)).toBeInViewport({ ratio: 1 });
      const { x, y, width, height } = await visitor.id(id).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    }
    await page.goto('./');
    await tap('create-golf6');
    await expect(visitor.id('name')).toBeFocused();
    await page.keyboard.type('Ada');
    await tap('submit-name');

    for (const id of ['table-code', 'invite-copy']) await expect(visitor.id(id)).toBeInViewport({ ratio: 1 });
    await api.join((await visitor.id('table-code').innerText()).replace(/\D/g, ''), 'Bo');
    await expect(visitor.id('member')).toHaveCount(2);
    await tap('start');
    await visitor.seesTable();
  });
}

test('an invitation takes a name and one tap, and home then leads back to the seat', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit(), await api.create('thwart')];
  await visitor.page.goto(`t/${host.code}`);
  await visitor.giveName();
  await expect(visitor.id('lobby-status')).toHaveText(textPattern('Waiting for Zed to deal.'));
  await host.command({ type: 'chooseGame', game: 'thwart', options: { hands: 4 } });
  await expect(visitor.id('differences')).toContainText('4');

  await fromMenu(visitor, 'go-home');
  await expect(visitor.id('recent-table')).toHaveText(/Thwart.*Zed/);
  await visitor.id('recent-table').click();
  await expect(visitor.id('member')).toHaveText([/Zed/, /Adayou/]);
});

test('a code joins however it is typed, and so does a whole link', async ({ visit, api, server }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  const { code } = host;
  const [front, back] = [code.slice(0, 4), code.slice(4)];
  const arabic = code.replace(/\d/g, (digit) => String.fromCodePoint(0x660 + Number(digit)));
  await visitor.page.goto('./');
  async function enter(typed: string): Promise<void> {
    await visitor.id('code-input').fill(typed);
    await visitor.id('code-join').click();
  }

  await enter(front);
  await expect(visitor.page.getByRole('alert')).toContainText('eight digits');
  for (const typed of [` ${front} ${back} `, `${front}-${back}`, arabic, `Come! ${server.url}/t/${code}.`]) {
    await enter(typed);
    await expect(visitor.screen('join'), typed).toContainText(`${front} ${back}`);
    await visitor.page.goBack();
  }
  await enter(`${server.url}/w/${host.watchKey}`);
  await expect(visitor.id('bar-note')).toHaveText('You are watching');
  await visitor.page.goBack();
  await enter(`${server.url}/t/${code}#seat=${host.token}`);
  await expect(visitor.id('member')).toHaveText([/Zedyou · host/]);
});

test('a wrong code, replay or address says what is wrong and leads home', async ({ visit }) => {
  const visitor = await visit();
  const ends = { 't/00000000': 'No such table', 'r/nothing': 'No such replay', 't/': 'No such page' };
  for (const [address, title] of Object.entries(ends)) {
    await visitor.page.goto(address);
    await expect(visitor.page.getByRole('heading')).toHaveText(title);
  }
  await visitor.page.getByRole('link', { name: 'Home' }).click();
  await expect(visitor.screen('home')).toBeVisible();
});

test('a server with a password asks the host for it', async ({ visit, ownServer }) => {
  const { url } = await ownServer({ CREATE_PASSWORD: 'open sesame' });
  const visitor = await visit({ site: url });
  await visitor.page.goto('./');
  await visitor.id('create-golf6').click();
  await visitor.id('password').fill('guess');
  await visitor.giveName();
  await expect(visitor.page.getByRole('alert')).toHaveText('That is not the password.');
  await visitor.id('password').fill('open sesame');
  await visitor.id('submit-name').click();
  await expect(visitor.id('table-code')).toBeVisible();
});

test('language and large mode are chosen before joining, and remembered', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  const root = visitor.page.locator('html');
  await visitor.page.goto(`t/${host.code}`);
  await visitor.id('name').waitFor();
  await expect(root).toHaveAttribute('dir', 'ltr');
  await visitor.id('language').selectOption({ label: 'العربية' });
  await visitor.id('large').click();
  await expect(visitor.id('submit-name')).toHaveText('انضم إلى الطاولة');

  await visitor.page.goto('./');
  await openSeat(visitor, host);
  await expect(root).toHaveAttribute('dir', 'rtl');
  await expect(root).toHaveAttribute('lang', 'ar');
  await expect(visitor.page.locator('body')).toHaveCSS('font-size', '20px');
});
