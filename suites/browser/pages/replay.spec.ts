import { readFileSync } from 'node:fs';
import { readRecord, seal, selfPlay, verifyRecord } from '@facedown/engine';
import { findGame, games } from '@facedown/games';
import type { Visitor } from '../rig/visitor.ts';
import { inspect } from './inspection.ts';
import { expect, fromMenu, isOver, oneRoundOf, openSeat, playUntil, test } from './test.ts';

/** Opens the replay of a careless player's match against a bot. It is seeded, so the coach always has work. */
async function openReplay(visitor: Visitor, id: string, hash = '') {
  const game = findGame(id);
  const [bot, options] = [await game.loadBot(), oneRoundOf(game)];
  const { header, steps, positions } = selfPlay({
    game,
    bot,
    players: ['random', 'normal'],
    options,
    seed: 'a',
  });
  const json = seal({ ...header, steps, ending: { how: 'played', result: positions.at(-1).result } });
  await visitor.page.route(`**/api/replays/${id}`, (route) => route.fulfill({ json }));
  await visitor.page.goto(`r/${id}${hash}`);
  await visitor.seesTable();
  return steps;
}

test('a replay steps, scrubs and plays, and its record can be downloaded', async ({ visit, api }) => {
  const visitor = await visit();
  const host = await api.create('golf6', { holes: 1 });
  await host.addBot();
  await host.start();
  await playUntil([host], (player) => isOver(player) && player.replays.length > 0);
  await visitor.page.goto(`r/${host.replays[0].id}`);
  const isAt = (step: number) => expect(visitor.board).toHaveAttribute('data-step', String(step));
  await isAt(0);
  for (const button of ['forward', 'forward', 'back']) await visitor.id(`replay-${button}`).click();
  await isAt(1);
  await visitor.id('replay-scrub').fill(String(host.step - 2));
  await isAt(host.step - 2);
  await visitor.id('replay-play').click();
  await isAt(host.step);
  await expect(visitor.screen('replay')).toHaveAttribute('data-outcome', 'partial');

  const downloading = visitor.page.waitForEvent('download');
  await fromMenu(visitor, 'download');
  const record = readRecord(readFileSync(await (await downloading).path(), 'utf8'));
  expect(verifyRecord(games, record).at(-1)?.result).toEqual(host.result);
});

test('a replay shows all cards, or only what one seat or a spectator saw', async ({ visit }) => {
  const visitor = await visit();
  await openReplay(visitor, 'golf6');
  const hidden = visitor.page.locator('[data-piece^="card-"][aria-label$=": face down"]');
  const view = async (viewpoint: string | number) => {
    await visitor.id('viewpoint').click();
    await visitor.id(`view-${viewpoint}`).click();
  };
  await expect(visitor.page.locator('[data-piece^="card-"]')).toHaveCount(12);
  await expect(hidden).toHaveCount(0);
  await view('spectator');
  await expect(hidden).toHaveCount(12);

  await openReplay(visitor, 'thwart');
  const contracts = [];
  for (const seat of [0, 1]) {
    await view(seat);
    await expect(visitor.id('bar-note')).toContainText('’s view');
    const hand = visitor.page.locator('[data-piece^="hand-"], [data-piece="contract"]');
    contracts.push(await hand.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)));
  }
  expect(contracts[0].length).toBeGreaterThan(5);
  expect(contracts[0]).not.toEqual(contracts[1]);
  await view('spectator');
  await expect(visitor.piece('contract')).toHaveCount(0);
});

for (const game of ['golf6', 'skru', 'thwart', 'routines']) {
  test(`the review of ${game} prices decisions, charts the chances and marks the table`, async ({
    visit,
  }) => {
    const visitor = await visit();
    await openReplay(visitor, game);
    await visitor.id('coach').click();
    await expect(visitor.id('coach-status')).toHaveAttribute('data-state', 'done');
    const mistakes = await visitor.id('mistake').count();
    await expect(visitor.id('chance-line')).toHaveCount(2);
    await expect(visitor.id('chance-marker')).toHaveCount(mistakes);
    await expect(visitor.id('luck-own')).toHaveText(/−\d+/);
    const first = visitor.id('mistake').first();
    await expect(first.getByTestId('cost')).toHaveText(/\d\.\d+ (points|Thwart cards|cards)/);
    const lines = await first.locator('.mistake-note p').allInnerTexts();
    expect(await first.getByTestId('better').innerText()).not.toBe(
      await first.getByTestId('played').innerText(),
    );
    for (const line of lines) expect(line).toMatch(/\w+ \w+/);
    if (game === 'golf6') await inspect(visitor, 'coach');
    await visitor.id('show-mistake').first().click();

    await expect(visitor.id('coach-note').locator('p')).toHaveText(lines);
    await expect(visitor.id('bar-note')).toContainText('random 1');
    await expect(visitor.page.locator('[data-mark]').first()).toBeVisible();
    await visitor.id('dismiss-note').click();
    await expect(visitor.page.locator('[data-mark]')).toHaveCount(0);
    await expect(visitor.page.locator('.scrubber i')).toHaveCount(mistakes);
  });
}

test('the slider follows a drag across the coach’s marks, and the latest moves lead to where it stops', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.setViewportSize({ width: 390, height: 664 });
  const steps = await openReplay(visitor, 'golf6', '#review=0');
  await expect(visitor.id('mistake')).toHaveCount(3);
  await page.keyboard.press('Escape');
  const { x, y, width, height } = await visitor.id('replay-scrub').boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 2 * steps.length });
  await page.mouse.up();
  await expect(visitor.board).toHaveAttribute('data-step', String(steps.length));

  await visitor.id('replay-scrub').fill('2');
  await page.locator('[data-action="history"]').click();
  await expect(page.locator('.history li')).toHaveCount(3);
});

test('the winner’s screen opens one’s own review', async ({ visit, api }) => {
  const visitor = await visit();
  const host = await api.create('golf6', { holes: 1 });
  const guest = await api.join(host.code, visitor.name);
  await host.start();
  await playUntil([host, guest], (player) => isOver(player) && player.replays.length > 0);
  await openSeat(visitor, guest);
  await expect(visitor.id('review')).toHaveAttribute('href', new RegExp(`/r/.+#review=${guest.seat}$`));
  await visitor.page.goto(await visitor.id('review').getAttribute('href'));
  await expect(visitor.id('review-seat')).toHaveValue(String(guest.seat));
  await expect(visitor.id('chance-line')).toHaveCount(2);
});

test('a costly decision can be played again', async ({ visit }) => {
  const visitor = await visit();
  await openReplay(visitor, 'golf6', '#review=0');
  await visitor.id('retry-mistake').first().click();
  await expect(visitor.id('fork-seat')).toHaveValue('0');
  await inspect(visitor, 'play-from-here');
  await visitor.id('fork-begin').click();
  await expect(visitor.page).toHaveURL(/practice\/replay$/);
  await expect(visitor.board).toHaveAttribute('data-acting', '');
});

test('“Play from here” keeps the cards, takes any seat, and ends in a review made on the device', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.addInitScript(() => (localStorage['facedown.botPaceMs'] = '0'));
  const steps = await openReplay(visitor, 'golf6');
  const step = steps.findLastIndex(({ move }) => move.type === 'draw');
  const { seat } = steps[step];
  const cards = () =>
    page
      .locator('[data-piece^="card-"]')
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).toSorted());
  await visitor.id('viewpoint').click();
  await visitor.id(`view-${seat}`).click();
  await visitor.id('replay-scrub').fill(String(step));
  await expect(visitor.board).toHaveAttribute('data-step', String(step));
  const before = await cards();
  await visitor.id('play-from-here').click();
  await visitor.id('fork-begin').click();
  await expect(visitor.board).toHaveAttribute('data-acting', '');
  await expect(visitor.board).toHaveAttribute('data-step', String(step));
  expect(await cards()).toEqual(before);

  await page.route('**/api/replays/**', (route) => route.abort());
  await visitor.piece('stock').click({ force: true });
  await page.locator('[data-action="discard"]').click();
  await visitor.id('review').click();
  await expect(visitor.id('review-seat')).toHaveValue(String(seat));
  await expect(visitor.id('coach-status')).toHaveAttribute('data-state', 'done');
  await page.keyboard.press('Escape');
  const downloading = page.waitForEvent('download');
  await fromMenu(visitor, 'download');
  const record = readRecord(readFileSync(await (await downloading).path(), 'utf8'));
  expect(verifyRecord(games, record)).toHaveLength(step + 3);
});

test('tapping the card that a hint names and has chosen leaves it chosen', async ({ visit }) => {
  const visitor = await visit();
  const steps = await openReplay(visitor, 'thwart');
  const step = steps.findIndex(({ move }) => move.type === 'discard');
  await visitor.id('replay-scrub').fill(String(step));
  await visitor.id('play-from-here').click();
  await visitor.id('fork-begin').click();
  await visitor.page.locator('[data-action="hint"]').click();
  const chosen = visitor.page.locator('[data-piece^="hand-"][aria-pressed="true"]');
  await chosen.click({ force: true });
  await visitor.page.locator('[data-action="discard-card"][data-hinted]').click();
  await expect(visitor.board).not.toHaveAttribute('data-step', String(step));
});
