import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import Database from 'libsql';
import { inspect } from './inspection.ts';
import { closeSheet, expect, fromMenu, isOver, playUntil, test, textPattern } from './test.ts';

async function playMatch(players) {
  const [host] = players;
  await host.start();
  await playUntil(players, isOver);
  return host.result;
}

test('the league follows the matches, exports them, and starts a new season', async ({ visit, api }) => {
  const visitor = await visit();
  const players = await api.host(visitor, 'golf6', { holes: 1 }, ['=Bo']);
  const [host, guest] = players;
  await host.command({ type: 'configure', settings: { title: 'Fridays: cards' } });
  const results = [await playMatch(players)];

  await host.start();
  await visitor.screen('play').and(visitor.page.locator('[data-phase="playing"]')).waitFor();
  await fromMenu(visitor, 'league');
  await expect(visitor.id('placing')).toHaveCount(2);
  await expect(visitor.id('new-season')).toHaveCount(0);
  await playUntil(players, isOver);
  results.push(host.result);

  const wins = results.filter(({ winners }) => winners.includes(host.seat)).length;
  const own = visitor.id('placing').filter({ hasText: 'Ada' });
  await expect(own).toContainText(`${wins * 50}% of 2 matches`);
  await own.getByRole('button').click();
  await expect(visitor.id('head-to-head').getByRole('rowheader')).toHaveText(['=Bo']);
  await expect(visitor.id('chart-line')).toHaveCount(2);
  await visitor.id('chart-numbers').click();
  await inspect(visitor, 'league');

  await visitor.id('league-matches').click();
  await expect(visitor.id('past-match')).toContainText([/Match 2.*1 hole/, /Match 1.*1 hole/]);
  await expect(visitor.id('earlier-replay').first()).toHaveAttribute('href', new RegExp(host.replays[1].id));
  const [download] = await Promise.all([
    visitor.page.waitForEvent('download'),
    visitor.id('download-matches').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^Fridays-cards-Matches-[\d-]{10}\.csv$/);
  const rows = readFileSync(await download.path(), 'utf8').split('\r\n');
  expect(rows[0]).toMatch(/^\uFEFF"Match",/);
  expect(rows[4]).toContain(`"'=Bo",0,,${results[1].scores[guest.seat]},`);

  await visitor.id('new-season').click();
  await visitor.id('confirm-yes').click();
  await expect(visitor.id('league-empty')).toContainText(textPattern('No matches in season 2 yet'));
  await visitor.id('league-season').selectOption({ label: 'All time' });
  await expect(own).toContainText('of 2 matches');
});

test('a spectator reads the league in Arabic, and cannot start a season', async ({ visit, api }) => {
  const [watcher, host] = [await visit({ language: 'ar' }), await api.create('golf6', { holes: 1 })];
  await playMatch([host, await api.join(host.code, 'W'.repeat(20))]);
  await host.start();
  await host.command({ type: 'stop' });
  await watcher.watch(`w/${host.watchKey}`);
  await watcher.id('league').click();
  await expect(watcher.id('placing')).toHaveCount(2);
  await expect(watcher.id('new-season')).toHaveCount(0);
  await watcher.id('league-matches').click();
  await expect(watcher.id('past-match')).toHaveCount(2);
  await inspect(watcher, 'league');
});

test('a released table shows its matches with no date, and says so if they cannot be read', async ({
  visit,
  ownServer,
}, info) => {
  const fixture = (name) => new URL(`../../../apps/server/src/fixtures/format-1/${name}`, import.meta.url);
  const [{ watchKey }] = JSON.parse(readFileSync(fixture('tables.json'), 'utf8'));
  const dataDir = info.outputPath('data');
  mkdirSync(dataDir);
  copyFileSync(fixture('facedown.db'), `${dataDir}/facedown.db`);
  const server = await ownServer({ DATA_DIR: dataDir });
  const watcher = await visit({ site: server.url });
  await watcher.watch(`w/${watchKey}`);
  await fromMenu(watcher, 'league', 'league-matches');
  await expect(watcher.id('past-match')).toContainText(['Date not recorded']);

  await closeSheet(watcher);
  const database = new Database(`${dataDir}/facedown.db`, { timeout: 10_000 });
  database.exec(`update matches set summary = '!' || summary`);
  await fromMenu(watcher, 'league');
  await expect(watcher.id('league-failed')).toContainText('The league could not be loaded.');
  database.exec('update matches set summary = substr(summary, 2)');
  database.close();
  await watcher.id('league-retry').click();
  await watcher.id('placing').first().waitFor();
  await expect(watcher.id('league-failed')).toHaveCount(0);
});
