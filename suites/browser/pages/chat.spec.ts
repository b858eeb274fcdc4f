import { closeSheet, expect, expectToast, openMember, textPattern, test } from './test.ts';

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
