import {
  closeSheet,
  expect,
  fromMenu,
  isBetween,
  isOver,
  openMember,
  playUntil,
  textPattern,
  test,
} from './test.ts';

test('a seat link is the same when shown again, asks before it joins another seat, and works once', async ({
  visit,
  api,
}) => {
  const [ada, bo, stranger] = [await visit(), await visit(), await visit()];
  const [host] = await api.host(ada, 'golf6', {}, []);
  await bo.join(host.code);
  await fromMenu(ada, 'move-seat');
  const link = await ada.id('move-link').inputValue();
  await closeSheet(ada);
  await fromMenu(ada, 'move-seat');
  await expect(ada.id('move-link')).toHaveValue(link);

  await bo.page.goto('./');
  await bo.page.goto(link);
  await expect(bo.screen('two-seats')).toContainText(textPattern('You are already here as Bo'));
  expect(host.ended).toBeUndefined();
  await bo.id('second-seat').click();
  await expect(bo.id('start')).toBeVisible();
  await fromMenu(bo, 'switch-seat');
  await bo.id('play-as').filter({ hasText: 'Bo' }).click();
  await expect(bo.id('member').filter({ hasText: 'you' })).toContainText('Bo');

  await stranger.page.goto(link);
  await expect(stranger.screen('link-spent')).toBeVisible();
  await stranger.id('without-link').click();
  await expect(stranger.screen('join')).toBeVisible();
});

test('when the socket cannot get through, the page says so and joins once it can, as one member', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  await visitor.page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(...call) {
        super(...call);
        if (!window.socketsPass) this.close();
      }
    };
  });
  await visitor.page.goto(`t/${host.code}`);
  await visitor.giveName();
  await expect(visitor.id('error')).toContainText('WebSocket');
  await visitor.page.reload();
  await expect(visitor.id('error')).toContainText('WebSocket');

  await visitor.page.evaluate(() => (window.socketsPass = true));
  await expect(visitor.id('member')).toHaveText([/Zed/, /Ada/]);
});

test('a lone player who has lost their storage is asked whether the seat is theirs, and plays on', async ({
  visit,
  api,
}) => {
  const [visitor, lost] = [await visit(), await api.create('thwart', {}, 'Ada')];
  await lost.addBot();
  await lost.start();
  await lost.close();
  await visitor.join(lost.code);
  await expect(visitor.sheet('claim-question')).toContainText('The seat in this match');
  await visitor.id('confirm-yes').click();
  await expect(visitor.piece('contract')).toBeAttached();
  await expect(visitor.page.locator('.toast.refusal')).toHaveCount(0);
  await fromMenu(visitor);
  await expect(visitor.id('pause')).toBeVisible();
});

test('a latecomer asks for a bot’s seat that keeps a secret, and the host gives it', async ({
  visit,
  api,
}) => {
  const [page, late] = [await visit(), await visit({ name: 'Cy' })];
  const players = await api.host(page, 'routines', { games: 3 });
  await players[0].addBot('easy');
  await players[0].start();
  await playUntil(players, isBetween);
  await late.join(players[0].code);
  await late.id('take-seat').click();
  await late.id('take-seat-2').click();
  await expect(late.id('seat-asked')).toBeVisible();
  await expect(page.id('seat-request')).toContainText(textPattern('Cy asks for Pip’s seat'));
  await page.id('give-seat').click();
  await expect(late.id('bar-note')).toBeHidden();
});

test('the host is told why a seat cannot be handed over or a bot removed, and is not offered a rival', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const [host, cy] = await api.host(visitor, 'golf6', {}, ['Cy', 'Ed']);
  await host.addBot();
  await host.start();
  await api.join(host.code, 'Di');
  await fromMenu(visitor, 'people');
  await openMember(visitor, 'Cy');
  await expect(visitor.id('hand-over-help')).toContainText('still open on a device');
  await cy.close();
  await expect(visitor.id('hand-over')).toHaveText([textPattern('Hand this seat to Di')]);

  await closeSheet(visitor);
  await fromMenu(visitor, 'people');
  await openMember(visitor, 'Pip');
  await expect(visitor.sheet('member')).toContainText('A bot keeps its seat');
  await expect(visitor.id('remove')).toHaveCount(0);
});

test('the standings keep someone who has left, and the lobby says when the chosen opener has', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const players = await api.host(visitor, 'routines', { firstPlayer: 1 }, ['Bo', 'Cy']);
  const [host, bo] = players;
  await host.start();
  await playUntil(players, isOver);
  await bo.leave();
  await host.command({ type: 'chooseGame', game: 'routines' });
  await expect(visitor.screen('lobby')).toContainText('The chosen player is not playing');

  await host.start();
  await fromMenu(visitor, 'league');
  await expect(visitor.id('placing').filter({ hasText: 'Bo' })).toHaveCount(1);
});

test('three players save three contracts, and the lobby says when a fourth makes them too few', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const [host] = await api.host(visitor, 'thwart', {}, ['Bo', 'Cy']);
  await visitor.choose({ contracts: 'set3\nrun4\nsuit5' });
  await expect(visitor.id('start')).toHaveAttribute('aria-disabled', 'false');
  await host.addBot();
  await expect(visitor.id('lobby-status')).toContainText('a contract for each player');
});
