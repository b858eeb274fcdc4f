import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { Chat, mayRead } from './chat.ts';
import { ManualClock } from './testing/manual-clock.ts';
import { TestTable } from './testing/test-table.ts';

function keptOf(lines: readonly string[]): string[] {
  const chat = new Chat(new ManualClock());
  for (const text of lines) chat.keep([chat.lineFor({ kind: 'said', by: { id: 0, name: 'Ada' }, text })]);
  return chat.backlog.map(({ text }) => text);
}

test('the backlog holds the last fifty short lines, and fewer long ones', () => {
  const short = Array.from({ length: 60 }, (_, count) => `Line ${count}`);
  const long = short.map((line) => line.padEnd(TABLE_LIMITS.chatLength, 'ع'));
  expect(keptOf(short)).toEqual(short.slice(-50));
  expect(keptOf(long)).toEqual(long.slice(-7));
});

test('a line from someone who is muted or too quick is refused before its text is read', () => {
  const chat = new Chat({ now: () => 0 });
  const unreadable = new Proxy({}, { get: () => expect.unreachable('The text was read.') });
  expect(() => chat.say({ id: 0, muted: true }, unreadable)).toThrow('muted');
  for (let line = 0; line < TABLE_LIMITS.talk; line++) chat.say({ id: 1, name: 'Bo' }, 'Hello');
  expect(() => chat.say({ id: 1 }, unreadable)).toThrow('slow-down');
});

test('a line that cannot be stored is refused, and nobody hears it', async () => {
  const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
  at.store.failing = 'after';
  await expect(ada.send({ type: 'say', text: 'Lost' })).rejects.toMatchObject({ code: 'not-saved' });
  at.store.failing = undefined;
  await ada.send({ type: 'say', text: 'Kept' });
  expect([at.notices, at.store.chat]).toMatchObject([[{ text: 'Kept' }], [{ text: 'Kept' }]]);
});

test('a spectator who is kept out of the chat still sees reactions, which are never stored', async () => {
  const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
  await ada.send({ type: 'say', text: 'Between us' });
  await ada.send({ type: 'react', reaction: 'cheer' });
  const heard = at.notices.filter((notice) => mayRead(notice, undefined, at.table.state, at.clock.date()));
  expect([heard, at.table.chat.backlog]).toMatchObject([[{ kind: 'reacted' }], [{ kind: 'said' }]]);
});
