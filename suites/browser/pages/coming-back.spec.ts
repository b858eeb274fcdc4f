import type { RemoteTable } from '@facedown/client';
import {
  closeSheet,
  expect,
  expectToast,
  isBetween,
  isOver,
  openMember,
  openSeat,
  playUntil,
  test,
  textPattern,
  type ApiPlayers,
} from './test.ts';

const names = ({ table }: RemoteTable) => table.members.filter(({ gone }) => !gone).map(({ name }) => name);
const claimants = ({ table }: RemoteTable) =>
  table.members.filter(({ claims }) => claims).map(({ id }) => id);

/** A headless client that joins under someone's name and says that it is them. */
async function claim(api: ApiPlayers, { code, member }: RemoteTable, name: string): Promise<RemoteTable> {
  const claimant = await api.join(code, name);
  await claimant.command({ type: 'claimPlace', member });
  return claimant;
}

test('a known name is asked in mid-match, waits for the host, and gets the seat with one tap', async ({
  visit,
  api,
}) => {
  const [page, bo] = [await visit(), await visit({ name: 'bo' })];
  const [host, lost] = await api.host(page, 'thwart');
  await page.start();
  await lost.close();
  await page.id('menu').click();
  await bo.join(host.code);
  await expect(bo.sheet('claim-question')).toContainText(textPattern('Bo already has a place'));
  await bo.id('confirm-yes').click();
  await expect(bo.sheet('claim-waiting')).toContainText(textPattern('Waiting for Ada'));
  await expect(bo.piece('contract')).toHaveCount(0);

  await expect(page.id('gains')).toContainText('The seat in this match, with its cards and score');
  await page.id('confirm-yes').click();
  await expectToast(bo, 'Welcome back, Bo.');
  await expect(bo.piece('contract')).toBeAttached();
  await expect(bo.page.locator('dialog[data-sheet^="claim"]')).toHaveCount(0);
  await expect(page.sheet('claim-request')).toHaveCount(0);
  expect(names(host)).toEqual(['Ada', 'Bo']);
});

test('a host who comes later is asked over the scores, and can put it aside', async ({ visit, api }) => {
  const host = await api.create('golf6', { holes: 2 });
  const lost = await api.join(host.code, 'Bo');
  await host.start();
  await playUntil([host, lost], isBetween);
  await lost.close();
  await (await claim(api, lost, 'Bo')).close();

  const visitor = await visit();
  await openSeat(visitor, host);
  await visitor.sheet('round').waitFor();
  await visitor.sheet('claim-request').locator('[data-action="close"]').click();
  await expect(visitor.sheet('claim-request')).toHaveCount(0);
  await visitor.page.keyboard.press('Escape');
  await expect(visitor.id('claims')).toHaveAccessibleName('1 person asks for their place');
  await visitor.id('claims').click();
  await visitor.id('confirm-yes').click();
  await expect.poll(() => names(host)).toEqual(['Zed', 'Bo']);
  await expect(visitor.id('claims')).toHaveCount(0);
});

test('a former player learns the answer on their next visit, and keeps their record', async ({
  visit,
  api,
}) => {
  const host = await api.create('golf6', { holes: 1 });
  const former = await api.join(host.code, 'Bo');
  await host.start();
  await playUntil([host, former], isOver);
  await former.leave();
  await host.command({ type: 'chooseGame', game: 'golf6' });

  const visitor = await visit({ name: 'Bo' });
  await visitor.join(host.code);
  await expect(visitor.sheet('claim-question')).toContainText('has played at this table before');
  await expect(visitor.id('gains').getByRole('listitem')).toHaveText([/its record/]);
  await visitor.id('confirm-yes').click();
  await visitor.sheet('claim-waiting').waitFor();
  await visitor.page.reload();
  await expect(visitor.id('bar-note')).toHaveText('Waiting to be confirmed');
  await visitor.page.goto('about:blank');
  await host.command({ type: 'handOver', member: former.member, to: claimants(host)[0] });
  await visitor.page.goto(`t/${host.code}`);
  await expectToast(visitor, 'Welcome back, Bo.');
  await expect(visitor.id('member').filter({ hasText: 'Bo' }).getByTestId('wins')).toHaveAccessibleName(
    /in 1 match/,
  );
});

test('someone who says no chooses a clearer name, is not asked again, and is told of a refusal', async ({
  visit,
  api,
}) => {
  const host = await api.create('golf6');
  await (await api.join(host.code, 'Bo')).close();
  const visitor = await visit({ name: 'Bo' });
  await visitor.join(host.code);
  await visitor.id('confirm-no').click();
  await expect(visitor.id('name')).toHaveValue('Bo 2');
  await visitor.id('name').fill('Bo Peep');
  await visitor.id('submit-name').click();
  await expect.poll(() => names(host)).toEqual(['Zed', 'Bo', 'Bo Peep']);
  expect(await (await api.share(visitor)).namesake()).toBeUndefined();

  await openMember(visitor, 'away');
  await visitor.id('hand-over').click();
  await visitor.id('confirm-yes').click();
  await expect.poll(() => claimants(host)).toHaveLength(1);
  await host.command({ type: 'dropClaim', member: claimants(host)[0] });
  await expect(visitor.sheet('claim-name')).toContainText(textPattern('You were not given Bo’s place.'));
});

test('a stand-in is told that the host’s place gives the controls, and answers before dealing', async ({
  visit,
  api,
}) => {
  const host = await api.create('golf6');
  await host.command({ type: 'configure', settings: { pace: 'relaxed' } });
  const guest = await api.join(host.code, 'Bo');
  const visitor = await visit();
  await openSeat(visitor, guest);
  await host.close();
  await claim(api, host, 'Zed');
  await expect(visitor.id('gains')).toContainText('The host’s controls');
  await closeSheet(visitor);
  await visitor.id('start').click();
  await expect(visitor.sheet('claim-request')).toContainText('Answer this before you deal.');
  await visitor.id('confirm-no').click();
  await expect(visitor.sheet('claim-request')).toHaveCount(0);
  await expect.poll(() => claimants(guest)).toEqual([]);
  expect([guest.phase, names(guest)]).toEqual(['lobby', ['Zed', 'Bo', 'Zed 2']]);
});

test('a place cannot be given away while its holder is back', async ({ visit, api }) => {
  const visitor = await visit();
  const [, lost] = await api.host(visitor, 'golf6');
  await lost.close();
  const claimant = await claim(api, lost, 'Bo');
  await visitor.id('confirm-yes').waitFor();
  await api.rejoin(lost);
  await expect(visitor.id('claim-obstacle')).toContainText('open on a device now');
  await expect(visitor.id('confirm-yes')).toHaveCount(0);
  await claimant.command({ type: 'dropClaim', member: claimant.member });
  await expect(visitor.sheet('claim-request')).toHaveCount(0);
});
