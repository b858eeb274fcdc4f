import type { Visitor } from '../rig/visitor.ts';
import { inspect } from './inspection.ts';
import { expect, isOver, openSeat, playUntil, test, textPattern } from './test.ts';

function expectAt(visitor: Visitor, step: number): Promise<void> {
  return expect(visitor.page.locator('.together [data-board]')).toHaveAttribute('data-step', String(step));
}

test('everybody follows the host through a replay, may leave it and come back, and a deal ends it', async ({
  visit,
  api,
}) => {
  const [ada, bo] = [await visit(), await visit()];
  const players = await api.host(ada, 'golf4', { holes: 1 });
  const [host, guest] = players;
  await host.start();
  await playUntil(players, isOver);
  await ada.id('watch-together').click();
  for (const button of ['forward', 'forward', 'forward', 'back']) await ada.id(`replay-${button}`).click();
  await openSeat(bo, guest);
  await expectAt(bo, 2);
  await expect(bo.id('replay-leader')).toHaveText(textPattern('Ada shows the replay'));
  await expect(bo.id('replay-forward')).toHaveCount(0);
  // On the smallest screens the board has the room that it has in play.
  for (const [width, height, board] of [
    [320, 480, { width: 320, height: 432 }],
    [568, 280, { width: 512, height: 280 }],
  ]) {
    await bo.page.setViewportSize({ width, height });
    await expect.poll(() => bo.board.boundingBox()).toMatchObject(board);
    for (const id of ['menu', 'leave-replay', 'chat']) await bo.id(id).click({ trial: true });
  }

  await bo.id('leave-replay').click();
  await bo.sheet('winner').waitFor();
  await ada.id('replay-scrub').focus();
  for (let press = 0; press < host.step; press++) await ada.page.keyboard.down('ArrowRight');
  await ada.page.keyboard.up('ArrowRight');
  await ada.id('viewpoint').click();
  await ada.id('view-1').click();
  await expect.poll(() => guest.table.sharedReplay).toMatchObject({ step: host.step, viewpoint: 1 });
  await expect(bo.sheet('winner')).toBeVisible();
  await bo.id('rejoin-replay').click();
  await expectAt(bo, host.step);
  await expect(bo.screen('together')).toContainText(textPattern('Bo’s view'));

  await host.start();
  for (const visitor of [ada, bo])
    await expect(visitor.screen('play')).toHaveAttribute('data-phase', 'playing');
  await expect(bo.id('rejoin-replay')).toHaveCount(0);
});

test(
  'a replay of another game outlasts a restart, a failed fetch and its host',
  { tag: '@full' },
  async ({ visit, api, ownServer }) => {
    const server = await ownServer();
    api.url = server.url;
    const [bo, watcher] = [
      await visit({ site: server.url, language: 'ar' }),
      await visit({ site: server.url }),
    ];
    const host = await api.create('thwart');
    const guest = await api.join(host.code, 'Bo');
    await host.start();
    await playUntil([host, guest], ({ step }) => step === 6);
    for (const command of [
      { type: 'stop' },
      { type: 'chooseGame', game: 'skru' },
      { type: 'showReplay', match: 1 },
      { type: 'seekReplay', match: 1, step: 4 },
    ])
      await host.command(command);
    await openSeat(bo, guest);
    await expectAt(bo, 4);
    await inspect(bo, 'together');

    await watcher.page.route('**/api/replays/*', (route) => route.abort());
    await watcher.watch(`w/${host.watchKey}`);
    await expect(watcher.id('replay-waiting')).toHaveText('The replay could not be loaded.');
    await watcher.page.unroute('**/api/replays/*');
    await expectAt(watcher, 4);

    await server.kill();
    await server.start();
    await expect
      .poll(() =>
        host.command({ type: 'seekReplay', match: 1, step: 5 }).then(
          () => true,
          () => false,
        ),
      )
      .toBe(true);
    await expectAt(watcher, 5);
    await host.leave();
    await bo.id('replay-forward').waitFor();
    await inspect(bo, 'together');
    await bo.id('replay-forward').click();
    await expectAt(watcher, 6);
    await bo.id('end-replay').click();
    await watcher.screen('lobby').waitFor();
  },
);
