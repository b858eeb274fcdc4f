import { closeSheet, expect, expectToast, openMember, openSeat, test, textPattern } from './test.ts';

const linkOf = (set) => `./#rules=${Buffer.from(JSON.stringify(set)).toString('base64url')}`;

test('the host sets house rules, which a guest sees in one line and can read but not change', async ({
  visit,
  api,
}) => {
  const [visitor, other] = [await visit(), await visit()];
  const [host, guest] = await api.host(visitor, 'golf6');
  await openSeat(other, guest);
  await expect(other.id('differences')).toHaveText('None: this is the usual game');

  await visitor.choose({ holes: 8 });
  await expect(other.id('differences')).toContainText('8');
  await other.openHouseRules();
  await expect(other.id('option-holes')).toHaveText(textPattern('8'));
  await expect(other.page.locator('dialog :is(select, input, output)')).toHaveCount(0);
  await expect(other.id('usual-rules')).toHaveCount(0);

  await visitor.openHouseRules();
  await visitor.id('usual-rules').click();
  await expect.poll(() => host.table.chosenOptions).toEqual({});
});

test('a rule set is named, kept, and sent as a link that makes the same table', async ({ visit, api }) => {
  const [visitor, friend] = [await visit(), await visit()];
  const options = { holes: 4, jokers: false };
  const [host] = await api.host(visitor, 'golf9', options);
  const name = '<b>Nonna’s</b> قواعد';
  await visitor.openHouseRules();
  await visitor.id('save-rules').click();
  await visitor.id('keep-rule-set').click();
  await expect(visitor.page.getByRole('alert')).toHaveText('Give these rules a name.');
  await visitor.id('rule-set-name').fill(`  ${name} `);
  await visitor.id('keep-rule-set').click();
  const link = await visitor.id('rules-link').inputValue();
  expect(link).not.toContain(host.code);

  await host.command({ type: 'chooseGame', game: 'golf9', options: {} });
  await visitor.page.reload();
  await expect(visitor.id('preset-saved')).toHaveText(name);
  await visitor.id('preset-saved').click();
  await expect.poll(() => host.table.chosenOptions).toEqual(options);

  await friend.page.goto(`${link}).`);
  await expect(friend.page.locator('dialog h2')).toHaveText(textPattern(name));
  await expect(friend.id('house-rules-list').getByRole('listitem')).toHaveCount(2);
  expect(await friend.page.evaluate(() => localStorage['facedown.ruleSets'])).toBeUndefined();
  await friend.id('keep-rule-set').click();
  await friend.id('keep-rule-set').click();
  await friend.id('sheet-create').click();
  await friend.giveName();
  await expect(friend.id('preset-saved')).toHaveAttribute('aria-pressed', 'true');
  const { table } = await api.share(friend);
  expect([table.game, table.chosenOptions]).toEqual(['golf9', options]);

  await friend.id('rule-sets').click();
  await friend.id('rule-set').click();
  await friend.id('delete-rule-set').click();
  await friend.id('confirm-yes').click();
  await expect(friend.id('preset-saved')).toHaveCount(0);
});

test('a link whose rules cannot be played says why, and offers no table', async ({ visit }) => {
  const visitor = await visit();
  const good = { name: 'Ours', game: 'golf6', options: { holes: 3 } };
  const cases = [
    [linkOf(good).slice(0, -9), /incomplete/],
    [linkOf({ ...good, game: 'bridge' }), /does not have/],
    [linkOf({ ...good, options: { holes: 999 } }), /cannot be played here\. Holes/],
    [linkOf({ ...good, options: { constructor: 1 } }), /cannot be played here/],
  ];
  await visitor.page.goto('./');
  for (const [link, cause] of cases) {
    await visitor.id('code-input').fill(new URL(link, visitor.page.url()).href);
    await visitor.id('code-join').click();
    await expect(visitor.page.locator('dialog [role="alert"]')).toHaveText(cause);
    await expect(visitor.id('sheet-create')).toHaveCount(0);
    await closeSheet(visitor);
  }
});

test('the host orders the seats, shuffles them, and makes someone else host', async ({ visit, api }) => {
  const visitor = await visit();
  const [host, bo] = await api.host(visitor, 'golf6', {}, ['Bo', 'Cy', 'Di']);
  const order = () => host.table.members.map(({ name }) => name).join(' ');
  await visitor.id('seat-order').click();
  await visitor.id('seat-down').first().focus();
  for (let taps = 0; taps < 2; taps++) await visitor.page.keyboard.press('Enter');
  await expect.poll(order).toBe('Bo Cy Ada Di');

  // One shuffle in 24 leaves the order as it was.
  await expect.poll(() => visitor.id('shuffle-seats').click().then(order)).not.toBe('Bo Cy Ada Di');
  await closeSheet(visitor);

  await openMember(visitor, 'Bo');
  await visitor.id('make-host').click();
  await visitor.id('confirm-yes').click();
  await expectToast(visitor, 'Bo is the host now.');
  await bo.command({ type: 'say', text: 'Thanks' });
  await expectToast(visitor, 'Thanks');
  expect(await visitor.page.evaluate(() => [...window.toasts].join())).not.toContain('made');
  await expect(visitor.id('seat-order')).toHaveCount(0);
  await bo.start();
  expect(bo.table.seats).toEqual(bo.table.members.map(({ id }) => id));
});

test('a link to rules outlasts a reload, is closed by Back, and opens each time that it is pasted', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const sheet = visitor.sheet('sent-rules');
  await page.goto(linkOf({ name: 'Ours', game: 'golf6', options: { holes: 3 } }));
  await expect(sheet).toContainText('3 holes');
  const link = page.url();
  await page.reload();
  await expect(sheet).toContainText('3 holes');
  await page.goBack();
  await expect(sheet).toHaveCount(0);

  for (let times = 0; times < 2; times++) {
    await visitor.id('code-input').fill(link);
    await visitor.id('code-input').press('Enter');
    await expect(sheet).toContainText('3 holes');
    await closeSheet(visitor);
    await expect(page).not.toHaveURL(/#/);
  }
});

test('a sheet about one game closes when the host chooses another, and other sheets stay', async ({
  visit,
  api,
}) => {
  const [visitor, other] = [await visit(), await visit()];
  const [host, guest] = await api.host(visitor, 'golf6');
  await openSeat(other, guest);
  const sheets = [
    ['how-to-play', 'thwart'],
    ['option-contracts', 'skru'],
    ['house-rules', 'golf4'],
  ];
  for (const [opener, game] of sheets) {
    await other.id(opener).press('Enter');
    await expect(other.page.locator('dialog')).toBeVisible();
    await host.command({ type: 'chooseGame', game });
    await expect(other.page.locator('dialog')).toHaveCount(0);
    await expect(other.screen('lobby')).toBeVisible();
  }

  await other.id('menu').press('Enter');
  await host.command({ type: 'chooseGame', game: 'routines' });
  await expect(other.screen('lobby')).toContainText('Routines');
  await expect(other.sheet('menu')).toBeVisible();
});

for (const [game, options, seats] of [
  ['skru', { teams: true }, 4],
  ['thwart', { contracts: 'set3\nrun4' }, 2],
]) {
  test(`a link to ${game} rules for ${seats} players deals in that many against bots`, async ({ visit }) => {
    const visitor = await visit();
    await visitor.page.goto(linkOf({ name: 'Ours', game, options }));
    await visitor.id('sheet-bots').click();
    await visitor.seesTable();
    await expect(visitor.id('bar-note')).toContainText(`${seats - 1} normal bot`);
  });
}

test('a preset is played against bots from the home page, with as many as it needs', async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.goto('./');
  for (const id of ['about-skru', 'variant-teams', 'sheet-bots']) await visitor.id(id).click();
  await visitor.seesTable();
  await expect(visitor.id('bar-note')).toHaveText('3 normal bots');
  for (const id of ['menu', 'menu-opponents']) await visitor.id(id).click();
  await expect(visitor.id('preset-teams')).toHaveAttribute('aria-pressed', 'true');
});
