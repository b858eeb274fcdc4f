import { inspect } from './inspection.ts';
import { closeSheet, expect, expectToast, openMember, openSeat, textPattern, test } from './test.ts';

const said = ({ notices }) => notices.flatMap(({ text, reaction }) => text ?? reaction ?? []);

test('chat and reactions reach the table, and are counted while unread', async ({ visit, api }) => {
  const visitor = await visit();
  const [, guest] = await api.host(visitor, 'golf6');
  await guest.command({ type: 'say', text: 'Good evening' });
  await expectToast(visitor, 'Bo Good evening');
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat, 1 unread');

  await visitor.id('chat').click();
  await visitor.id('chat-input').fill('Hello');
  await visitor.id('chat-input').press('Enter');
  await visitor.id('react-laugh').click();
  await expect.poll(() => said(guest)).toEqual(['Good evening', 'Hello', 'laugh']);
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat');

  await visitor.page.reload();
  await visitor.id('chat').click();
  await expect(visitor.id('chat-line')).toContainText(['Good evening', 'Hello']);
});

test('a refused line says why and stays in the box', async ({ visit, api }) => {
  const visitor = await visit();
  const invisible = '\u2800\u200B';
  await api.host(visitor, 'golf6');
  await visitor.id('chat').click();
  await visitor.id('chat-input').fill(invisible);
  await visitor.id('chat-send').click();

  await expectToast(visitor, 'Type a message first.');
  await expect(visitor.id('chat-input')).toHaveValue(invisible);
});

test('anyone can mute a player for themselves, and the host can for everyone', async ({ visit, api }) => {
  const visitor = await visit();
  const [host, loud, other] = await api.host(visitor, 'golf6', {}, ['Bo', 'Cy']);
  await openMember(visitor, 'Bo');
  await visitor.id('mute-for-me').check();
  await closeSheet(visitor);
  await loud.command({ type: 'say', text: 'Unheard' });
  await other.command({ type: 'say', text: 'Heard' });
  await visitor.id('chat').click();
  await expect(visitor.id('chat-line')).toHaveText([/Heard/]);
  await closeSheet(visitor);

  await openMember(visitor, 'Bo');
  await visitor.id('mute-for-all').click();
  await expect.poll(() => host.table.members[1].muted).toBe(true);
  await expect(loud.command({ type: 'say', text: 'Refused' })).rejects.toMatchObject({ code: 'muted' });
});

test('a spectator reads the chat only once the host allows it, and cannot write', async ({ visit, api }) => {
  const [watcher, host] = [await visit(), await api.create('golf6')];
  await watcher.watch(`w/${host.watchKey}`);
  await host.command({ type: 'say', text: 'Between us' });
  await expect(watcher.id('chat')).toHaveCount(0);
  await host.command({ type: 'configure', settings: { spectatorChat: true } });
  await host.command({ type: 'say', text: 'Welcome' });

  await watcher.id('chat').click();
  await expect(watcher.id('chat-line')).toHaveText([textPattern('Zed Welcome')]);
  await expect(watcher.id('chat-input')).toHaveCount(0);
});

/** Sixty lines, which is more than a page is sent on arriving. Each person may say only eight at once. */
async function sayMany(api, { code }): Promise<void> {
  const talkers = [];
  for (const name of ['Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'])
    talkers.push(await api.join(code, name));
  for (let line = 1; line <= 60; line++)
    await talkers[line % talkers.length].command({ type: 'say', text: `Line ${line}.` });
}

test('a week and a restart later, the chat has its days and its unread count, and opens at the first', async ({
  visit,
  api,
  ownServer,
}) => {
  const server = await ownServer();
  api.url = server.url;
  const visitor = await visit({ site: server.url });
  const { page } = visitor;
  const [host, guest] = await api.host(visitor, 'golf6');
  await guest.command({ type: 'say', text: 'Read at once' });
  await visitor.id('chat').click();
  await expect(visitor.id('chat-day')).toHaveText('today');
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat');
  await page.goto('about:blank');
  await sayMany(api, host);
  await api.close();
  await server.kill();
  await server.start();

  await page.clock.install({ time: Date.now() + 7 * 86_400_000 });
  await page.goto(`t/${host.code}`);
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat, 60 unread');
  await visitor.id('chat').click();
  await expect(visitor.id('chat-line')).toHaveCount(61);
  await expect(page.locator('.chat-new + .chat-line')).toContainText('Line 1.');
  await expect(visitor.id('chat-new')).toBeInViewport();
  await expect(visitor.id('chat-day').first()).toHaveText(/^\w+day, \w+ \d+/);
  await expect(visitor.id('chat-line').first().locator('time')).toHaveText(/\d:\d\d/);
  await inspect(visitor, 'chat');
  await visitor.id('chat-more').click();
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat');

  // With nothing unread, the earlier lines come when the reader scrolls to them, and move nothing.
  await page.reload();
  await visitor.id('chat').click();
  await expect(visitor.id('chat-line').last()).toBeInViewport();
  await expect(visitor.id('chat')).toHaveAccessibleName('Chat');
  const oldest = await visitor.id('chat-line').first().locator('p').innerText();
  expect(oldest).toMatch(/^\s*Line/);
  await page.locator('.chat-log').evaluate((log) => log.scrollTo(0, 0));
  await expect(visitor.id('chat-line')).toHaveCount(61);
  await expect(visitor.id('chat-line').filter({ hasText: oldest })).toBeInViewport();
});

test('the owner clears the chat for everyone, after a confirmation', async ({ visit, api }) => {
  const [owner, other] = [await visit(), await visit()];
  const [host, guest] = await api.host(owner, 'golf6');
  await openSeat(other, guest);
  await host.command({ type: 'say', text: 'Soon forgotten' });
  await other.id('chat').click();
  await expect(other.id('chat-line')).toHaveCount(1);
  await expect(other.id('clear-chat')).toHaveCount(0);

  for (const [answer, lines] of [
    ['confirm-no', 1],
    ['confirm-yes', 0],
  ] as const) {
    await owner.id('chat').click();
    await owner.id('clear-chat').click();
    await owner.id(answer).click();
    await expect(other.id('chat-line')).toHaveCount(lines);
  }
  await expect(other.sheet('chat')).toContainText(textPattern('Ada cleared the chat.'));
  await other.page.reload();
  await other.id('chat').click();
  await expect(other.sheet('chat')).toContainText(textPattern('Ada cleared the chat.'));
  await expect(other.id('chat-line')).toHaveCount(0);
});
