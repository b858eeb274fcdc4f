import type { Page } from '@playwright/test';
import { Visitor } from '../rig/visitor.ts';
import { inspect } from './inspection.ts';
import { expect, expectToast, fromMenu, test } from './test.ts';

const ACTING = '[data-board][data-acting]:not([data-busy])';

async function stepOf(visitor: Visitor): Promise<number> {
  await visitor.shows(`${ACTING}, [data-phase="over"]`);
  return Number(await visitor.board.getAttribute('data-step'));
}

/** What the player sees of every card. */
async function tableOf(visitor: Visitor): Promise<unknown> {
  const step = await stepOf(visitor);
  await visitor.seesTable();
  const pieces = visitor.page.locator('[data-piece]');
  return {
    step,
    pieces: await pieces.evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent)),
  };
}

/** In Golf: turns up or replaces a face-down card where that can be done, and otherwise draws. */
async function move(visitor: Visitor): Promise<void> {
  const step = await stepOf(visitor);
  const lit = visitor.page.locator('[data-piece][data-lit]');
  const names = await lit.evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent ?? ''));
  await lit
    .nth(
      Math.max(
        0,
        names.findIndex((name) => /face down/i.test(name)),
      ),
    )
    .press('Enter');
  await visitor.shows(`[data-board]:not([data-step="${step}"])`);
}

async function finish(visitor: Visitor): Promise<void> {
  for (
    await stepOf(visitor);
    !(await visitor.page.locator('[data-phase="over"]').count());
    await stepOf(visitor)
  )
    await move(visitor);
  await visitor.sheet('winner').waitFor();
}

/** One hole against one easy bot. */
async function dealGolf(visitor: Visitor): Promise<void> {
  await visitor.page.goto('./');
  await visitor.page.evaluate(() => {
    const choice = { opponents: 1, level: 'easy', options: { holes: 1 } };
    localStorage['facedown.practice..golf6'] = JSON.stringify(choice);
  });
  await visitor.id('bots-golf6').click();
  await visitor.seesTable();
}

async function takeBack(visitor: Visitor): Promise<void> {
  const match = await visitor.board.getAttribute('data-match');
  await visitor.id('take-back').press('Enter');
  await visitor.shows(`[data-board]:not([data-match="${match}"])`);
}

function storeInSlot(page: Page, slot: string, value: unknown): Promise<void> {
  return page.evaluate(
    ([key, stored]) =>
      new Promise((done) => {
        indexedDB.open('facedown-practice').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('matches', 'readwrite');
          transaction.objectStore('matches').put(stored, key);
          transaction.oncomplete = () => done();
        };
      }),
    [`/${slot}`, value],
  );
}

test('a match is reloaded, taken back, finished, replayed and played again, and asks the server for no table', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const asked: string[] = [];
  page.on('request', (request) => /api\/(tables|replays)/.test(request.url()) && asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await dealGolf(visitor);
  await expect(visitor.id('take-back')).toHaveAttribute('aria-disabled', 'true');
  await expect(visitor.id('chat')).toHaveCount(0);

  const atFirstTurn = await tableOf(visitor);
  for (let moves = 0; moves < 4; moves++) await move(visitor);
  const atSecondTurn = await tableOf(visitor);
  for (let moves = 0; moves < 2; moves++) await move(visitor);
  const atThirdTurn = await tableOf(visitor);
  await page.reload();
  expect(await tableOf(visitor)).toEqual(atThirdTurn);

  await takeBack(visitor);
  await expectToast(visitor, 'will not count toward bests');
  expect(await tableOf(visitor)).toEqual(atSecondTurn);
  await page.reload();
  await stepOf(visitor);
  await takeBack(visitor);
  expect(await tableOf(visitor)).toEqual(atFirstTurn);
  await expect(visitor.id('bar-note')).toHaveText('1 easy bot · take-back used');

  await finish(visitor);
  await inspect(visitor, 'winner');
  await takeBack(visitor);
  await expect(visitor.screen('play')).toHaveAttribute('data-phase', 'playing');
  await finish(visitor);

  await visitor.id('replay').click();
  await visitor.screen('replay').waitFor();
  await page.reload();
  await visitor.screen('replay').waitFor();
  await expect(visitor.id('verdict')).toHaveCount(0);
  await page.goBack();
  await visitor.id('rematch').click();
  await expect(visitor.screen('play')).toHaveAttribute('data-phase', 'playing');
  await expect(visitor.id('bar-note')).toHaveText('1 easy bot');
  expect(asked).toEqual([]);
});

test('home leads back to an unfinished match, a new one asks first, and one tab has it at a time', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  await dealGolf(visitor);
  await move(visitor);
  const begun = await tableOf(visitor);
  await fromMenu(visitor, 'go-home');
  await visitor.id('bots-golf6').click();
  await inspect(visitor, 'unfinished');
  await visitor.id('carry-on').click();
  expect(await tableOf(visitor)).toEqual(begun);

  const other = new Visitor(await page.context().newPage(), 'Ada', {});
  await other.page.goto('./');
  await other.id('unfinished').click();
  expect(await tableOf(other)).toEqual(begun);
  await expect(visitor.id('error')).toHaveAttribute('data-code', 'other-tab');
  await move(other);
  const later = await tableOf(other);
  await visitor.id('retry').click();
  expect(await tableOf(visitor)).toEqual(later);
  await expect(other.id('error')).toHaveAttribute('data-code', 'other-tab');
  await other.page.close();

  await fromMenu(visitor, 'go-home');
  for (const id of ['bots-golf6', 'start-afresh']) await visitor.id(id).click();
  await expect(visitor.id('take-back')).toHaveAttribute('aria-disabled', 'true');
  await move(visitor);
  await fromMenu(visitor, 'give-up', 'confirm-yes');
  await visitor.id('bots-golf6').waitFor();
  await expect(visitor.id('unfinished')).toHaveCount(0);
});

test('opponents, level, length and house rules are chosen once, and one tap then deals them', async ({
  visit,
}) => {
  const visitor = await visit();
  await visitor.page.goto('./');
  for (const id of ['about-golf6', 'sheet-opponents', 'opponents-more', 'level-hard', 'preset-short'])
    await visitor.id(id).click();
  await visitor.choose({ flipWhen: 'together' });
  const rules = await visitor.id('differences').innerText();
  await inspect(visitor, 'choose-opponents');
  await visitor.start();
  await expect(visitor.id('bar-note')).toHaveText('3 hard bots');

  await visitor.page.goto('./');
  await visitor.id('bots-golf6').click();
  await expect(visitor.id('bar-note')).toHaveText('3 hard bots');
  await visitor.id('menu').click();
  await inspect(visitor, 'menu');
  await visitor.id('menu-opponents').click();
  await expect(visitor.id('preset-short')).toHaveAttribute('aria-pressed', 'true');
  await expect(visitor.id('differences')).toHaveText(rules);
});

test('under /cards/, a match opens at its own address, and a damaged one says so and can be replaced', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer();
  const site = `${server.url}/cards/`;
  await server.restart('SIGTERM', { PUBLIC_URL: site });
  const visitor = await visit({ site });
  await dealGolf(visitor);
  await expect(visitor.page).toHaveURL(`${site}practice/golf6`);
  expect((await visitor.page.goto('practice'))?.status()).toBe(200);
  await move(visitor);
  await fromMenu(visitor, 'go-home');
  await storeInSlot(visitor.page, 'golf6', { format: 1, steps: 'lost' });
  await visitor.id('unfinished').click();
  await expect(visitor.id('error')).toHaveAttribute('data-code', 'practice-damaged');
  await visitor.id('start-afresh').click();
  await expect(visitor.id('bar-note')).toHaveText('1 easy bot');
});

test('with storage blocked, a match says so, outlasts a visit to the home page, and has a replay', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const block = `Object.defineProperty(globalThis, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } });`;
  await page.addInitScript(block);
  await page.context().route('**/practice.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: block + (await response.text()) });
  });
  await dealGolf(visitor);
  await expect(visitor.id('bar-note')).toHaveText('Not saved · 1 easy bot');
  await expectToast(visitor, 'cannot be saved');
  await move(visitor);
  const begun = await tableOf(visitor);
  await fromMenu(visitor, 'go-home');
  await visitor.id('unfinished').click();
  expect(await tableOf(visitor)).toEqual(begun);
  await finish(visitor);
  await visitor.id('replay').click();
  await visitor.screen('replay').waitFor();
});

test('a table that the first release made against bots still opens on the server', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  await host.addBot();
  await host.start();
  await visitor.page.goto('./');
  const place = { code: host.code, token: host.token, game: 'golf6', company: ['Pip'], solo: true };
  await visitor.page.evaluate((json) => (localStorage['facedown.places'] = json), JSON.stringify([place]));
  await visitor.page.reload();
  await visitor.id('recent-table').click();
  await move(visitor);
  await expect(visitor.id('chat')).toBeVisible();
});

test('if the bots do not load, the page says so, and deals once they do', async ({ visit, faults }) => {
  const visitor = await visit();
  const context = visitor.page.context();
  await context.route('**/assets/bot-*.js', (route) => route.abort());
  await visitor.page.goto('./');
  await visitor.id('bots-golf6').click();
  await expect(visitor.id('error')).toHaveAttribute('data-code', 'no-worker');
  await context.unrouteAll();
  await visitor.id('retry').click();
  await visitor.seesTable();
  expect(faults.splice(0).filter((fault) => !fault.includes('bot-'))).toEqual([]);
});
