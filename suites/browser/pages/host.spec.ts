import type { RemoteTable } from '@facedown/client';
import {
  closeSheet,
  expect,
  expectToast,
  fromMenu,
  hasTurn,
  isBetween,
  isOver,
  openMember,
  playUntil,
  test,
} from './test.ts';

const movers = ({ frame }: RemoteTable) => frame?.waiting;

test('a slow player is nudged, and then has a turn played for them', async ({ visit, api }) => {
  const [visitor, slow] = [await visit(), await visit()];
  const [host] = await api.host(visitor, 'golf6', {}, []);
  await slow.join(host.code);
  await visitor.start();
  await playUntil([host], (player) => !hasTurn(player));

  await fromMenu(visitor, 'menu-nudge');
  await expectToast(slow, 'Ada nudges you');
  await fromMenu(visitor, 'play-for');
  await expectToast(slow, 'Ada had a bot play a turn for Bo.');
  await expect.poll(() => movers(host)).toEqual([host.seat]);
});

test('the turn clock counts down, and a bot plays when it runs out', async ({ visit, api }) => {
  const visitor = await visit();
  const [host] = await api.host(visitor, 'golf6');
  await visitor.id('setting-turnSeconds').selectOption('120');
  await expect.poll(() => host.table.settings.turnSeconds).toBe(120);
  await visitor.start();
  await expect(visitor.page.getByRole('timer')).toHaveText(/^\d+$/);
  expect(host.step).toBe(0);

  // The shortest clock that a table takes, which the menu does not offer.
  await host.command({ type: 'configure', settings: { turnSeconds: 5 } });
  await expect(visitor.board).not.toHaveAttribute('data-step', '0');
});

test('a pause stops every move until the host resumes', async ({ visit, api }) => {
  const visitor = await visit();
  const players = await api.host(visitor, 'golf6');
  const lit = visitor.page.locator('[data-piece][data-lit]');
  await visitor.start();
  await playUntil(players, hasTurn);
  await expect(lit).toHaveCount(6);

  await fromMenu(visitor, 'pause');
  await expect(visitor.page.locator('[data-prompt]')).toHaveText('The game is paused.');
  await expect(lit).toHaveCount(0);
  await visitor.id('resume').click();
  await expect(lit).toHaveCount(6);
});

test('the host moves on from the scores, finishes early, and deals a rematch', async ({ visit, api }) => {
  const visitor = await visit();
  const players = await api.host(visitor, 'golf-sudden');
  await visitor.start();
  await playUntil(players, isBetween);
  await visitor.sheet('round').locator('[data-action="ready"]').click();
  await visitor.id('move-on').click();
  await expect(visitor.action('scores')).toContainText('2/9');

  await fromMenu(visitor, 'last-round', 'confirm-yes');
  await expect(visitor.action('scores')).toContainText('2/2');
  await playUntil(players, isOver);
  await expect(visitor.id('shortened')).toHaveText('The host ended the match early.');
  await visitor.id('standings').click();
  await expect(visitor.id('placing').first().getByRole('img')).toHaveAccessibleName('1 win');
  await closeSheet(visitor);
  await visitor.id('rematch').click();
  await expect(visitor.board).toHaveAttribute('data-match', '2');
  await expect(visitor.action('scores')).toContainText('1/9');

  await fromMenu(visitor, 'stop', 'confirm-yes');
  await visitor.screen('lobby').getByTestId('league').click();
  await visitor.id('league-matches').click();
  await expect(visitor.id('earlier-replay')).toHaveCount(2);
});

test('a removed player is told, and a locked table keeps them out', async ({ visit, api }) => {
  const [visitor, guest] = [await visit(), await visit()];
  const [host] = await api.host(visitor, 'golf6', {}, []);
  await guest.join(host.code);
  await visitor.id('more-settings').click();
  await visitor.id('setting-locked').click();
  await openMember(visitor, 'Bo');
  await visitor.id('remove').click();
  await visitor.id('confirm-yes').click();

  await expect(guest.id('error')).toHaveAttribute('data-code', 'seat-lost');
  await guest.id('retry').click();
  await expect(guest.id('error')).toHaveAttribute('data-code', 'table-locked');
  await expect(visitor.id('member')).toHaveCount(1);
});

test('a new spectator link drops those who watch through the old one', async ({ visit, api }) => {
  const [visitor, watcher] = [await visit(), await visit()];
  await api.host(visitor, 'golf6');
  const old = await visitor.watchLink();
  await watcher.watch(old);
  await expect(visitor.id('spectators')).toHaveText('1');
  await expect(watcher.id('table-code')).toHaveCount(0);
  await visitor.id('watching').click();
  await visitor.id('renew-link').click();
  await visitor.id('confirm-yes').click();

  await expect(watcher.id('error')).toHaveAttribute('data-code', 'link-renewed');
  await watcher.page.reload();
  await expect(watcher.id('error')).toHaveAttribute('data-code', 'no-such-table');
  await expect(visitor.id('watch-link')).not.toHaveValue(old);
  await watcher.watch(await visitor.watchLink());
});

test('a smaller game asks who sits out, and options are remembered for each game', async ({ visit, api }) => {
  const visitor = await visit();
  const [host, ...guests] = await api.host(visitor, 'golf6', {}, [
    'Bo',
    'Cy',
    'Di',
    'Ed',
    'Flo',
    'Gus',
    'Hal',
  ]);
  const change = async (game: string) => {
    await visitor.id('change-game').click();
    await visitor.id(`choose-${game}`).click();
  };
  await visitor.id('preset-short').click();
  await expect.poll(() => host.options.holes).toBe(3);
  await change('skru');
  await expect(visitor.id('preset-full')).toHaveAttribute('aria-pressed', 'true');
  await change('golf6');
  await expect(visitor.id('preset-short')).toHaveAttribute('aria-pressed', 'true');

  await change('routines');
  await expect(visitor.id('lobby-status')).toHaveText('This game seats at most 7, so 1 must sit out.');
  await visitor.id('plays').first().click();
  await visitor.start();
  await expect(visitor.id('bar-note')).toHaveText('Watching: only 7 can play');
  expect(host.table.seats).toEqual(guests.map(({ member }) => member));
});

test('hints come against bots, and among people only if the host allows them', async ({ visit, api }) => {
  const visitor = await visit();
  const players = await api.host(visitor, 'golf6');
  await visitor.start();
  await playUntil(players, hasTurn);
  await visitor.page.locator('[data-acting]').waitFor();
  await expect(visitor.action('hint')).toHaveCount(0);
  await fromMenu(visitor, 'settings', 'more-settings');
  await visitor.id('setting-hints').selectOption('on');
  await closeSheet(visitor);
  await expect(visitor.action('hint')).toBeVisible();

  await visitor.page.goto('./');
  await visitor.id('bots-golf6').click();
  await visitor.action('hint').click();
  await expect(visitor.page.locator('[data-notice="hint"]')).toHaveText(/\w+ \w+/);
  await expect(visitor.page.locator('[data-piece][aria-pressed]')).toHaveCount(1);
});
