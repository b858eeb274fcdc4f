import { TABLE_LIMITS } from '@facedown/table';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { ManualClock } from '../testing/manual-clock.ts';
import { until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

const clock = new ManualClock();
let server;
beforeAll(async () => {
  server = await TestServer.start({}, { deps: { clock } });
});
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const textsOf = (notices) => notices.map(({ text, kind }) => text ?? kind);

async function say(client, ...texts) {
  for (const text of texts) {
    clock.pass(TABLE_LIMITS.talkWindowMs / 1000);
    await client.command({ type: 'say', text });
  }
}

test('the last lines outlast a restart, with their ids and dates', async () => {
  const [ada, bo] = await server.lobby('golf6', 2);
  const lines = Array.from({ length: TABLE_LIMITS.chatLines + 3 }, (_, count) => `Line ${count + 1}`);
  await say(ada, ...lines);
  await server.closeClients();
  await server.restart();

  const back = await server.join(bo.code, { token: bo.token });
  expect(textsOf(back.notices)).toEqual(lines.slice(-TABLE_LIMITS.backlog));
  expect(back.notices.at(-1)).toMatchObject({ id: lines.length, at: clock.date() });
  expect(textsOf(await back.chatHistory())).toEqual(lines.slice(3));
  await say(back, 'Hello');
  expect((await back.chatIndex()).slice(-2)).toEqual([
    [lines.length, ada.member],
    [lines.length + 1, bo.member],
  ]);
});

test('the code and the spectator link open no old chat, and none that was private', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const allow = (spectatorChat) => ada.command({ type: 'configure', settings: { spectatorChat } });
  await allow(true);
  await say(ada, 'Last year');
  clock.pass(TABLE_LIMITS.chatReachMs / 1000);
  await allow(false);
  await say(ada, 'Private');
  await allow(true);
  await say(ada, 'Public');
  const { token } = await server.join(ada.code, { name: 'Bo' });
  await server.closeClients();
  await server.restart();

  const read = async (client) => [textsOf(client.notices), textsOf(await client.chatHistory())];
  expect(await read(await server.watch(ada.watchKey))).toEqual([['Public'], ['Public']]);
  await server.closeClients();
  clock.pass(86_400);
  expect(await read(await server.watch(ada.watchKey))).toEqual([[], []]);
  expect(await read(await server.join(ada.code, { name: 'Eve' }))).toEqual([[], []]);
  expect((await read(await server.join(ada.code, { token })))[1]).toEqual(['Private', 'Public']);
});

test('the host clears it for everybody, and from the database', async () => {
  const [ada, bo] = await server.lobby('golf6', 2);
  await say(bo, 'Oops', 'Sorry');
  await expect(bo.command({ type: 'clearChat' })).rejects.toMatchObject({ code: 'host-only' });
  await ada.command({ type: 'clearChat' });
  await until(bo, ({ notices }) => notices.length === 1);
  const { sql } = server.running.database;
  expect([
    bo.notices,
    await sql.selectFrom('chat').select('kind').where('code', '=', ada.code).execute(),
  ]).toMatchObject([[{ kind: 'clearedChat', id: 3 }], [{ kind: 'clearedChat' }]]);
});

test.for(['{', 'null', '{"id":2}'])('a line damaged to %s costs nothing but itself', async (notice) => {
  const [ada] = await server.lobby('golf6', 1);
  await say(ada, 'Kept', 'Damaged');
  await server.closeClients();
  await server.restart();
  const rows = server.running.database.sql.updateTable('chat').set({ notice });
  await rows.where('code', '=', ada.code).where('number', '=', 2).execute();

  const back = await server.join(ada.code, { token: ada.token });
  await say(back, 'Next');
  expect(textsOf(await back.chatHistory())).toEqual(['Kept', 'Next']);
});

test('a spectator who is kept out of the chat still sees reactions', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const spectator = await server.watch(ada.watchKey);
  const first = new Promise((resolve) => spectator.onNotice(resolve));
  await say(ada, 'Private');
  await ada.command({ type: 'react', reaction: 'gasp' });
  expect(await first).toMatchObject({ kind: 'reacted', reaction: 'gasp' });
});
