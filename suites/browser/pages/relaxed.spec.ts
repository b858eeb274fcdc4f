import type { RemoteTable } from '@facedown/client';
import { NOBODY } from '@facedown/engine';
import type { Visitor } from '../rig/visitor.ts';
import { inspect } from './inspection.ts';
import { closeSheet, expect, expectToast, hasTurn, isBetween, isOver, openSeat, playUntil } from './test.ts';
import { openMember, SLOW_THWART, test, textPattern, type ApiPlayers } from './test.ts';

const promptOf = ({ page }: Visitor) => page.locator('[data-prompt]');
const movesOf = (visitor: Visitor) => visitor.id('missed-moves').locator('li');
const roundAt = ({ game, view }: RemoteTable) => game.progress(view.shared).round;

async function relaxedTable(api: ApiPlayers, game: string, options = {}, turnHours = 0) {
  const ada = await api.create(game, options, 'Ada');
  const bo = await api.join(ada.code, 'Bo');
  await ada.command({ type: 'configure', settings: { pace: 'relaxed', turnHours } });
  return [ada, bo];
}

async function comeBack(visitor: Visitor, { code }: RemoteTable): Promise<void> {
  await visitor.page.goto(`t/${code}`);
  await visitor.id('menu').waitFor();
}

const nameOf = ({ table, member }: RemoteTable) => table.members.find(({ id }) => id === member).name;

/** Who opens is drawn by lot. This gives the opener first. */
async function deal([host, guest]: RemoteTable[]): Promise<RemoteTable[]> {
  await host.start();
  await expect.poll(() => guest.phase).toBe('playing');
  return hasTurn(host) ? [host, guest] : [guest, host];
}

const leave = ({ page }: Visitor) => page.goto('about:blank');

async function expectNothingMissed(visitor: Visitor): Promise<void> {
  await expect(visitor.page.locator('[data-catching-up]')).toHaveCount(0);
  await expect(visitor.sheet('missed')).toHaveCount(0);
}

function setHidden({ page }: Visitor, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('two people who are never online together play a match, and each is told all that they missed, once', async ({
  visit,
  api,
}) => {
  const seats = await relaxedTable(api, 'golf4', { holes: 2 }, 72);
  await seats[1].close();
  await seats[0].start();
  await seats[0].close();
  const watcher = await api.watch(seats[0]);
  const online = () => watcher.table.members.filter(({ away }) => !away).length;
  let mostOnline = 0;
  await expect.poll(online).toBe(0);
  watcher.onChange(() => (mostOnline = Math.max(mostOnline, online())));
  const people = [await visit(), await visit()].map((visitor) => ({
    visitor,
    did: [],
    told: [],
    scores: 0,
    visits: 0,
  }));

  async function arrive(seat: number): Promise<void> {
    const person = people[seat];
    const { visitor } = person;
    await (person.visits++ > 0 ? comeBack : openSeat)(visitor, seats[seat]);
    await visitor.seesTable();
    await visitor.shows('[data-sheet="missed"], main:not(:has([data-catching-up]))');
    if (!(await visitor.sheet('missed').isVisible())) return;
    const lines = await movesOf(visitor).allInnerTexts();
    const other = lines.filter((line) => line.startsWith(`\u2068${people[1 - seat].visitor.name}`));
    person.told.push(...other.flatMap((line) => /knocked|drew|discarded/.exec(line)?.[0] ?? []));
    person.scores += await visitor.id('past-round').count();
    await visitor.id('caught-up').click();
  }

  /** The first to play knocks, and the other throws away the card that they draw. */
  async function tapMove({ visitor, did }): Promise<void> {
    const { step, view } = watcher;
    await visitor.shows(`[data-board][data-step="${step}"]:not([data-busy])`);
    if (view.shared.phase === 'look') await visitor.action('endLook').click();
    else if (view.shared.closer === NOBODY) {
      for (const action of ['knock', 'confirm']) await visitor.action(action).click();
      did.push('knocked');
    } else {
      const isDrawing = view.shared.phase === 'draw';
      await visitor.piece(isDrawing ? 'stock' : 'discard').press('Enter');
      did.push(isDrawing ? 'drew' : 'discarded');
    }
    await expect.poll(() => watcher.step, { intervals: [20] }).toBeGreaterThan(step);
  }

  let seat = 0;
  while (!isOver(watcher)) {
    [seat] = watcher.frame.waiting;
    const person = people[seat];
    await arrive(seat);
    await expect(person.visitor.page.getByRole('timer')).toHaveText('2 days left');
    const isScored = () => isOver(watcher) || isBetween(watcher);
    while (!isScored() && watcher.frame.waiting.includes(seat)) await tapMove(person);
    if (isScored()) await person.visitor.page.locator('.results').waitFor();
    else await expect(promptOf(person.visitor)).toContainText('You can close this page.');
    if (!isOver(watcher) && isBetween(watcher)) person.scores++;
    await leave(person.visitor);
    await expect
      .poll(() => online() === 0 && (isOver(watcher) || !isBetween(watcher)), { intervals: [50] })
      .toBe(true);
  }
  await arrive(1 - seat);
  await expect(people[1 - seat].visitor.sheet('winner')).toBeVisible();

  expect(people.flatMap(({ did }) => did)).toHaveLength(6);
  expect(people.map(({ told }) => told)).toEqual(people.map(({ did }) => did).toReversed());
  expect({ mostOnline, scores: people.map(({ scores }) => scores) }).toEqual({
    mostOnline: 1,
    scores: [1, 1],
  });
});

const TWO_ROUNDS = {
  skru: { rounds: 2 },
  thwart: { hands: 2, contracts: 'set2\n'.repeat(6).trim(), endWhenAllDown: true },
  routines: { games: 2 },
};

for (const [game, options] of Object.entries(TWO_ROUNDS)) {
  test(`the scores of a round of ${game} are shown on return, and can be read again`, async ({
    visit,
    api,
  }) => {
    const visitor = await visit({ language: game === 'skru' ? 'ar' : 'en' });
    const [ada, bo] = await relaxedTable(api, game, options);
    await ada.start();
    await openSeat(visitor, ada);
    await visitor.seesTable();
    await expectNothingMissed(visitor);
    await leave(visitor);
    await playUntil([ada, bo], (first) => roundAt(first) === 2 && hasTurn(first));

    await comeBack(visitor, ada);
    const scores = visitor.id('past-round').locator('strong');
    const wanted = ada.game.progress(ada.view.shared).sheet.map(([score]) => `\u2066${score}\u2069`);
    await expect(scores).toHaveCount(2);
    expect((await scores.allTextContents()).toSorted()).toEqual(wanted.toSorted());
    await expect(visitor.sheet('missed').locator('[data-scorecard]')).toBeVisible();
    await expect(movesOf(visitor)).not.toHaveCount(0);
    if (game === 'skru') await inspect(visitor, 'missed');

    await visitor.page.reload();
    await visitor.seesTable();
    await expectNothingMissed(visitor);
    await visitor.action('scores').click();
    await expect(scores).toHaveCount(2);
  });
}

test('a hidden tab is told what it missed, and that a bot played for it, only when it is shown again', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const players = await relaxedTable(api, 'thwart', SLOW_THWART);
  const [first, second] = await deal(players);
  await openSeat(visitor, second);
  await visitor.seesTable();
  await expectNothingMissed(visitor);
  await setHidden(visitor, true);
  await playUntil([first], ({ frame }) => frame.waiting.includes(second.seat));
  await players[0].command({ type: 'playFor', seat: second.seat });
  await expect(visitor.board).toHaveAttribute('data-step', /^[4-9]$/);
  await expectNothingMissed(visitor);

  await setHidden(visitor, false);
  await expect(visitor.id('played-for')).toHaveText('A bot played for you.');
  await expect(movesOf(visitor)).toContainText([/ discarded/, 'A bot played your seat.', /^You /]);
  // What happens behind the sheet is added to it.
  await expect.poll(() => hasTurn(first)).toBe(true);
  await first.move({ type: 'draw', from: 'stock' });
  await expect(movesOf(visitor).last()).toHaveText(textPattern(`${nameOf(first)} drew from the stock.`));
  await closeSheet(visitor);
  await setHidden(visitor, true);
  await setHidden(visitor, false);
  await expectNothingMissed(visitor);
  expect(await visitor.page.evaluate(() => [...window.toasts].join())).not.toContain('your seat');
});

test('a score screen needs no Ready, and does not wait for a hidden tab', async ({ visit, api }) => {
  const visitor = await visit();
  const [ada, bo] = await relaxedTable(api, 'golf-sudden', { holes: 2 });
  await ada.start();
  await openSeat(visitor, ada);
  await visitor.seesTable();
  await expectNothingMissed(visitor);
  await playUntil([ada, bo], isBetween);
  await Promise.all([ada.close(), bo.close()]);
  await expect(visitor.sheet('round')).toContainText('Play goes on in a moment.');
  await expect(visitor.action('ready')).toHaveText('Play on');
  await setHidden(visitor, true);
  await expect(visitor.action('scores')).toContainText('2/2', { timeout: 10_000 });
  await setHidden(visitor, false);
  await expect(movesOf(visitor)).toHaveText([/Hole 2/]);
  await expect(visitor.id('past-round')).toHaveCount(0);
});

test('a match that ended is shown on return, after a rematch or in the lobby', async ({ visit, api }) => {
  const visitor = await visit();
  const [ada, bo] = await relaxedTable(api, 'golf-sudden', { holes: 1 });
  await ada.start();
  await openSeat(visitor, bo);
  await visitor.seesTable();
  await expectNothingMissed(visitor);
  await leave(visitor);
  await playUntil([ada, bo], isOver);
  const scores = ada.result.scores.toSorted((a, b) => a - b).map((score) => textPattern(String(score)));
  await ada.start();

  await comeBack(visitor, bo);
  await expect(visitor.id('past-result').locator('strong')).toHaveText(scores);
  await inspect(visitor, 'missed');
  await leave(visitor);
  await ada.command({ type: 'stop' });
  await comeBack(visitor, bo);
  await expect(visitor.id('past-result')).toHaveText([/Ended with no winner/]);
  await visitor.id('caught-up').click();
  await visitor.page.reload();
  await visitor.screen('lobby').waitFor();
  await expectNothingMissed(visitor);
});

test('waiting for someone offline raises no alarm, keeps no screen awake, and offers a nudge and a reminder', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  await visitor.page.addInitScript(() => {
    navigator.wakeLock.request = async () => void (window.lockAsked = true);
    navigator.share = async ({ text }) => void (window.shared = text);
  });
  const [first, second] = await deal(await relaxedTable(api, 'golf6', {}, 20));
  await first.close();
  await openSeat(visitor, second);
  await expect(promptOf(visitor)).toHaveText(
    textPattern(`Waiting for ${nameOf(first)}. You can close this page.`),
  );
  await expect(visitor.page.getByRole('timer')).toHaveText('19 h left');
  await expect(visitor.page.locator('[data-piece][aria-label*="away"]')).toHaveCount(0);
  await inspect(visitor, 'play');

  await visitor.id('nudge').click();
  await expectToast(visitor, `${nameOf(second)} nudged ${nameOf(first)}.`);
  await visitor.id('remind').click();
  await expect.poll(() => visitor.page.evaluate(() => window.shared)).toContain(`/t/${second.code}`);
  expect(await visitor.page.evaluate(() => window.lockAsked)).toBeUndefined();
});

test('notifications are offered after the first turn, and not again', async ({ visit, api, ownServer }) => {
  // Nobody subscribes, so nothing is sent.
  api.url = (await ownServer({ PUSH_SERVICES: '127.0.0.1:9' })).url;
  const visitor = await visit({ site: api.url });
  // A test's browser profile is a private one, which blocks them.
  await visitor.page.addInitScript(() =>
    Object.defineProperty(Notification, 'permission', { value: 'default' }),
  );
  await visitor.page.clock.install();
  const [first, second] = await deal(await relaxedTable(api, 'thwart', SLOW_THWART));
  await openSeat(visitor, first);
  await visitor.seesTable();
  await expectNothingMissed(visitor);
  await playUntil([second, first], hasTurn);
  await visitor.sheet('notifications').waitFor();
  await closeSheet(visitor);

  await playUntil([first, second], hasTurn);
  await visitor.shows('[data-acting]');
  await playUntil([second, first], hasTurn);
  await expect(promptOf(visitor)).toContainText('You can close this page.');
  await visitor.page.clock.runFor(5000);
  await visitor.page.waitForLoadState('networkidle');
  await expect(visitor.page.locator('dialog')).toHaveCount(0);
});

test('someone whose limit ran out while the server was down is told that a bot played for them', async ({
  visit,
  api,
  ownServer,
}) => {
  const server = await ownServer();
  api.url = server.url;
  const visitor = await visit({ site: server.url });
  const [first, second] = await deal(await relaxedTable(api, 'thwart', SLOW_THWART, 1));
  await openSeat(visitor, first);
  await expect(visitor.page.getByRole('timer')).toHaveText('59 min left');
  await leave(visitor);
  await api.close();
  const later = 'const{now}=Date;Date.now=()=>now()+90*60000';
  await server.restart('SIGKILL', {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(later)}`,
  });

  await comeBack(visitor, first);
  await expect(visitor.id('played-for')).toHaveText('Your time ran out, so a bot played for you.');
  await expect(movesOf(visitor).last()).toHaveText(/^You /);
  await expect(promptOf(visitor)).toHaveText(
    textPattern(`Waiting for ${nameOf(second)}. You can close this page.`),
  );
  await visitor.page.reload();
  await visitor.seesTable();
  await expectNothingMissed(visitor);
  expect(await visitor.page.evaluate(() => [...window.toasts].join())).not.toContain('bot');
});

test('a latecomer is not promised a bot’s seat, and the host can give them the table while they are away', async ({
  visit,
  api,
}) => {
  const visitor = await visit({ name: 'Cy' });
  const [ada] = await relaxedTable(api, 'golf6');
  await ada.addBot();
  await ada.start();
  await visitor.join(ada.code);
  await expect(visitor.id('bar-note')).toHaveText('You are in the next match');
  await leave(visitor);

  await ada.command({ type: 'stop' });
  const host = await visit();
  await openSeat(host, ada);
  await host.id('caught-up').click();
  await openMember(host, 'Cy');
  for (const id of ['make-host', 'confirm-yes']) await host.id(id).click();
  await expect.poll(() => ada.table.members.find(({ id }) => id === ada.table.owner).name).toBe('Cy');
});
