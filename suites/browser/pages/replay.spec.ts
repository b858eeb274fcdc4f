import { readFileSync } from 'node:fs';
import { readRecord, seal, selfPlay, verifyRecord } from '@facedown/engine';
import { findGame, games } from '@facedown/games';
import type { Visitor } from '../rig/visitor.ts';
import { expect, fromMenu, isOver, oneRoundOf, playUntil, test } from './test.ts';

/** Opens the replay of a careless player's match against a bot. It is seeded, so the coach always has work. */
async function openReplay(visitor: Visitor, id: string) {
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
  await visitor.page.goto(`r/${id}`);
  await visitor.seesTable();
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
  test(`the coach marks costly decisions in ${game}, and shows one on the table`, async ({ visit }) => {
    const visitor = await visit();
    await openReplay(visitor, game);
    await visitor.id('coach').click();
    await expect(visitor.id('coach-status')).toHaveAttribute('data-state', 'done');
    const mistakes = await visitor.id('mistake').count();
    const lines = await visitor.id('mistake').first().locator('dd').allInnerTexts();
    const [played, better, why] = lines;
    expect(better).not.toBe(played);
    for (const line of [played, better, why]) expect(line).toMatch(/\w+ \w+/);
    await visitor.id('show-mistake').first().click();

    await expect(visitor.id('coach-note').locator('dd')).toHaveText(lines);
    await expect(visitor.id('bar-note')).toContainText('’s view');
    await expect(visitor.page.locator('.scrubber i')).toHaveCount(mistakes);
  });
}
