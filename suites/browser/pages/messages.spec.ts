import type { Visitor } from '../rig/visitor.ts';
import {
  expect,
  expectToast,
  hasTurn,
  isOver,
  playUntil,
  textPattern,
  openSeat,
  SLOW_THWART,
  test,
} from './test.ts';

const promptOf = ({ page }: Visitor) => page.locator('[data-prompt]');
const speechOf = ({ page }: Visitor) => page.locator('[data-speech]');

test('a player whose turn a bot played is told so, and what happened, also after a reload', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit(), await api.create('thwart', SLOW_THWART)];
  const guest = await api.join(host.code, 'Bo');
  await openSeat(visitor, guest);
  await host.start();
  await expect(speechOf(visitor)).toContainText(/Your contract: .*Your cards: /);
  await playUntil([host], ({ frame }) => frame.waiting.includes(1));
  await host.command({ type: 'playFor', seat: 1 });
  await expectToast(visitor, 'A bot played your seat.');

  async function lines(): Promise<string[]> {
    await visitor.action('history').click();
    await expect(speechOf(visitor)).not.toHaveAttribute('data-recalling');
    const texts = await visitor.sheet('history').locator('li').allInnerTexts();
    // A reload keeps no note of which card was drawn: it is in the hand.
    return texts.map((text) => text.replace(/drew the .* from/, 'drew from'));
  }
  const live = await lines();
  expect(live.slice(-3)).toEqual([
    'A bot played your seat.',
    ...[1, 2].map(() => expect.stringMatching(/^You /)),
  ]);
  await visitor.page.reload();
  expect(await lines()).toEqual(live);
});

test('the prompt says that the awaited player is away, and when a bot will cover', async ({ visit, api }) => {
  const visitor = await visit();
  const [host, guest] = await api.host(visitor, 'golf6');
  await host.start();
  await playUntil([guest, host], hasTurn);
  await guest.close();

  await expect(promptOf(visitor)).toHaveText(textPattern('Bo is away. A bot steps in when time is up.'));
  await expect(visitor.page.getByRole('timer')).toHaveText(/^\d+$/);
  await host.command({ type: 'pause', paused: true });
  await expect(promptOf(visitor)).toHaveText(textPattern('Bo is away. Paused, so no bot steps in.'));
  await expect(visitor.page.getByRole('timer')).toHaveCount(0);
});

test('someone who was removed is told so at once and on coming back, and that the table is locked', async ({
  visit,
  api,
}) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  const guest = await api.join(host.code, 'Bo');
  await openSeat(visitor, guest);
  await host.command({ type: 'remove', member: guest.member });
  await expect(visitor.id('error')).toHaveText('The host removed you from this table.');
  await visitor.page.reload();
  await expect(visitor.id('seat-lost')).toHaveText('The host removed you from this table.');

  await host.command({ type: 'configure', settings: { locked: true } });
  await visitor.page.reload();
  await expect(visitor.page.getByRole('heading')).toHaveText('This table is locked');
  await expect(visitor.id('seat-lost')).toHaveText('The host removed you from this table.');
  await expect(visitor.id('name')).toHaveCount(0);
});

test('an old spectator link says that there is a new one', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  const old = host.watchKey;
  await host.command({ type: 'renewWatchLink' });
  await visitor.page.goto(`w/${old}`);
  await expect(visitor.page.getByRole('heading')).toHaveText('This link has ended');
  await expect(visitor.id('error')).toContainText('new spectator link');
});

test('an eighth person at Routines is promised no seat until there is one', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('routines')];
  const guest = await api.join(host.code, 'Bo');
  for (let count = 0; count < 5; count++) await api.join(host.code, 'Cy');
  await host.start();
  await openSeat(visitor, await api.join(host.code, 'Hal'));
  await expect(visitor.id('bar-note')).toHaveText('Watching: only 7 can play');
  await guest.command({ type: 'sitOut', member: guest.member, out: true });
  await expect(visitor.id('bar-note')).toHaveText('You are in the next match');
});

test('the lobby warns of a short Thwart deck, and the ending gives it as the cause', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const players = await api.host(visitor, 'thwart', { contracts: 'set2\nset2', endWhenAllDown: true });
  await expect(visitor.id('lobby-warning')).toHaveText(
    'With only 2 contracts, the match may end after hand 1 of 7.',
  );
  await players[0].start();
  await playUntil(players, isOver);
  await expect(visitor.sheet('winner')).toContainText('too few contracts are left');
});

test('the outcome of a guess with the draw penalty is shown to the player guessed at', async ({
  visit,
  api,
}) => {
  const visitor = await visit();
  const [host, guest] = await api.host(visitor, 'routines', { guessPenalty: 'draw', firstPlayer: 1 });
  await host.start();
  await visitor.seesTable();
  await expect.poll(() => hasTurn(guest)).toBe(true);
  const line = textPattern('Bo guessed your routine right. You drew a penalty card.');
  const shown = visitor.page.locator('[data-notice="news"]').filter({ hasText: line }).waitFor();
  await guest.move({ type: 'guess', target: 0, routine: host.view.own.routine });
  await shown;
  await expect(promptOf(visitor)).toHaveText(textPattern('Right guess! Bo is playing…'));
});
