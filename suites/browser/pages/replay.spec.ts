import { readFileSync } from 'node:fs';
import { readRecord, verifyRecord } from '@facedown/engine';
import { games } from '@facedown/games';
import type { Visitor } from '../rig/visitor.ts';
import { expect, fromMenu, isOver, playUntil, test, type Company } from './company.ts';

const ONE_ROUND = { golf6: { holes: 1 }, skru: { rounds: 1 }, thwart: { hands: 1 }, routines: { games: 1 } };

/** Has a careless player finish a match against a bot, and opens its replay. */
async function openReplay(visitor: Visitor, company: Company, game: keyof typeof ONE_ROUND) {
  const host = await company.create(game, ONE_ROUND[game]);
  await host.addBot();
  await host.start();
  await playUntil([host], (player) => isOver(player) && player.replays.length > 0);
  await visitor.page.goto(`r/${host.replays[0].id}`);
  await visitor.seesTable();
  return host;
}

test('a replay steps, scrubs and plays, and its record can be downloaded', async ({ visit, company }) => {
  const visitor = await visit();
  const host = await openReplay(visitor, company, 'golf6');
  const isAt = (step: number) => expect(visitor.board).toHaveAttribute('data-step', String(step));
  await isAt(0);
  for (const button of ['forward', 'forward', 'back']) await visitor.id(`replay-${button}`).click();
  await isAt(1);
  await visitor.id('replay-scrub').fill(String(host.step - 2));
  await isAt(host.step - 2);
  await visitor.id('replay-play').click();
  await isAt(host.step);
  await expect(visitor.page.locator('[data-prompt]')).toContainText('win');
  await expect(visitor.screen('replay')).toHaveAttribute('data-outcome', 'partial');

  const downloading = visitor.page.waitForEvent('download');
  await fromMenu(visitor, 'download');
  const record = readRecord(readFileSync(await (await downloading).path(), 'utf8'));
  expect(verifyRecord(games, record).at(-1)?.result).toEqual(host.result);
});

test('a replay shows all cards, or only what one seat or a spectator saw', async ({ visit, company }) => {
  const visitor = await visit();
  await openReplay(visitor, company, 'golf6');
  const hidden = visitor.page.locator('[data-piece^="card-"][aria-label$=": face down"]');
  const view = async (viewpoint: string | number) => {
    await visitor.id('viewpoint').click();
    await visitor.id(`view-${viewpoint}`).click();
  };
  await expect(visitor.page.locator('[data-piece^="card-"]')).toHaveCount(12);
  await expect(hidden).toHaveCount(0);
  await view('spectator');
  await expect(hidden).toHaveCount(12);

  await openReplay(visitor, company, 'thwart');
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

for (const game of Object.keys(ONE_ROUND)) {
  test(`the coach marks costly decisions in ${game}, and shows one on the table`, async ({
    visit,
    company,
  }) => {
    const visitor = await visit();
    await openReplay(visitor, company, game);
    await visitor.id('coach').click();
    await expect(visitor.id('coach-status')).toHaveAttribute('data-state', 'done');
    const slips = await visitor.id('slip').count();
    const lines = await visitor.id('slip').first().locator('dd').allInnerTexts();
    const [played, better, why] = lines;
    expect(better).not.toBe(played);
    for (const line of [played, better, why]) expect(line).toMatch(/\w+ \w+/);
    await visitor.id('show-slip').first().click();

    await expect(visitor.id('coach-note').locator('dd')).toHaveText(lines);
    await expect(visitor.id('bar-note')).toContainText('’s view');
    await expect(visitor.page.locator('.scrubber i')).toHaveCount(slips);
  });
}
