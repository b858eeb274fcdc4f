import type { Visitor } from '../rig/visitor.ts';
import { inspect } from './inspection.ts';
import { closeSheet, expect, openSeat, playUntil, test, textPattern } from './test.ts';

const entry = (visitor: Visitor, line: number) => visitor.sheet('deck').locator(`[data-line="${line}"]`);

test('a typed deck is drawn and marked line by line, played, and offered at the next table', async ({
  visit,
  api,
}) => {
  const [visitor, other] = [await visit(), await visit()];
  const { page } = visitor;
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const players = await api.host(visitor, 'thwart', { hands: 2, endWhenAllDown: true });
  const [host, guest] = players;
  await visitor.id('option-contracts').waitFor();
  expect(fetched.filter((url) => /deck/i.test(url))).toEqual([]);
  await visitor.id('option-contracts').click();
  await visitor.id('option-text').click();
  expect(fetched.filter((url) => /deck/i.test(url))).not.toEqual([]);

  await page.keyboard.type('Our deck\n1. One pair');
  await expect(entry(visitor, 2).locator('.deck-card')).toHaveCount(2);
  await expect(visitor.id('deck-status')).toContainText('Add 1 more');
  await page.keyboard.insertText('\n2. 3♥\n3. a pair <b>walk');
  await expect(entry(visitor, 3)).toContainText('One card, or that many?');
  await expect(entry(visitor, 4)).toContainText('3. a pair <b>walk');
  await expect(visitor.id('deck-status')).toHaveText('2 lines need fixing');
  await inspect(visitor, 'deck');

  // Saving goes to the next bad line instead.
  await visitor.id('option-save').click({ force: true });
  await expect(entry(visitor, 3)).toHaveAttribute('aria-current', 'true');
  expect(guest.options.contracts).toBe('');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(' of one suit');
  await entry(visitor, 4).click();
  for (const _ of ' <b>walk') await page.keyboard.press('Backspace');
  const typed = 'Our deck\n1. One pair\n2. 3 of one suit\n3. a pair';
  await expect(visitor.id('option-text')).toHaveValue(typed);
  await expect(visitor.id('deck-status')).toContainText(
    'may run out after 1 of the 2 hands, with 2 players. Then they are reused.',
  );
  await visitor.id('option-save').click();
  await expect(visitor.id('option-contracts')).toContainText('Own deck of 3');
  await expect
    .poll(() => guest.options)
    .toMatchObject({ contracts: 'set2\nsuit3\nset2', reuseContracts: true });

  await openSeat(other, guest);
  await other.id('option-contracts').click();
  await expect(entry(other, 2)).toContainText('3 of one suit');
  await expect(other.id('option-text')).toHaveCount(0);
  await other.page.close();

  await visitor.start();
  await expect(visitor.piece('contract')).toHaveAccessibleName(/a set of 2|3 of one suit/);
  await playUntil(players, ({ view }) => view?.shared.round === 2);
  expect(host.view.shared.players.map(({ won }) => won.length)).toEqual([1, 1]);
  await expect(visitor.piece('contract')).toHaveAccessibleName(/a set of 2|3 of one suit/);

  await api.host(visitor, 'thwart');
  await visitor.id('option-contracts').click();
  await expect(visitor.id('option-text')).toHaveValue(typed);
});

test('a draft of the released editor opens, outlasts its tab, and can be undone and brought back', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const [host] = await api.host(visitor, 'thwart', { contracts: 'set3\nrun4', reuseContracts: true });
  await page.evaluate(
    (code) => sessionStorage.setItem(`facedown.draft.option.${code}.contracts`, '"set3:K + ru"'),
    host.code,
  );
  for (const _ of ['with the draft in the tab', 'without']) {
    await page.reload();
    await visitor.id('option-contracts').click();
    await expect(visitor.id('option-text')).toHaveValue('set3:K + ru');
    await page.evaluate(() => sessionStorage.clear());
  }
  await visitor.id('option-revert').click();
  await expect(visitor.id('option-text')).toHaveValue('a set of 3\na run of 4');
  await visitor.id('deck-restore').click();
  await visitor.id('deck-standard').click();
  await expect.poll(() => host.options).toMatchObject({ contracts: '', reuseContracts: false });
  await visitor.id('option-contracts').click();
  await expect(visitor.id('option-text')).toHaveValue('set3:K + ru');
});

test('above a phone’s keyboard, the line being typed, its cards and the button stay in sight', async ({
  visit,
  api,
}) => {
  const visitor = await visit({ language: 'ar' });
  const { page } = visitor;
  await api.host(visitor, 'thwart');
  await visitor.id('option-contracts').click();
  await visitor.id('deck-copy-standard').click();
  await entry(visitor, 50).click();
  // A keyboard leaves the page its size, and shrinks only the visual viewport.
  const above = 330;
  await page.evaluate((height) => {
    Object.defineProperty(visualViewport, 'height', { value: height });
    visualViewport.dispatchEvent(new Event('resize'));
  }, above);
  await page.keyboard.type('\n3 شياب وتسلسل من 5');
  await expect(entry(visitor, 51)).toContainText(textPattern('تسلسل من 5'));
  for (const part of [page.locator('[data-number="51"]'), entry(visitor, 51), visitor.id('option-save')]) {
    await expect(part).toBeInViewport({ ratio: 0.75 });
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(above);
  }
  await closeSheet(visitor);
});
