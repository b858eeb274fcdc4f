import { INBOX_PLACES, reserveTable, summarizeTables } from '@facedown/client/routes';
import { seededRng } from '@facedown/engine';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { testServer } from '../testing/database.ts';
import { nextToMove, playOn, until } from '../testing/play.ts';
import { post } from '../testing/wire.ts';

const HOUR_MS = 3_600_000;

const ask = (server, ...clients) =>
  summarizeTables(
    server.url,
    clients.map(({ code, token, chatRead }) => ({ code, token, chatRead })),
  );

test('each member is told whose turn it is, as their own client has it, all through a match', async () => {
  const server = await testServer();
  const players = await server.lobby('golf6', 2, { holes: 1 });
  const [ada] = players;
  await ada.addBot();
  await ada.command({ type: 'configure', settings: { title: 'Fridays', pace: 'relaxed', turnHours: 48 } });
  expect(await ask(server, ada)).toEqual([
    {
      member: ada.member,
      name: 'Ada',
      title: 'Fridays',
      game: 'golf6',
      company: ['Bo', ada.table.members[2].name],
      hasPeople: true,
      isRelaxed: true,
      phase: 'lobby',
      yourTurn: false,
      awaited: [],
      unread: 0,
      claimants: [],
      isClaiming: false,
    },
  ]);
  await ada.command({ type: 'remove', member: ada.table.members[2].id });
  await ada.start();
  const rng = seededRng('inbox');
  for (let mover = await nextToMove(players); mover; mover = await nextToMove(players)) {
    const waits = players.map(({ frame, seat }) => frame.waiting.includes(seat));
    const answers = await ask(server, ...players);
    expect(answers).toMatchObject([
      { phase: 'playing', yourTurn: waits[0], awaited: waits[1] ? ['Bo'] : [] },
      { phase: 'playing', yourTurn: waits[1], awaited: waits[0] ? ['Ada'] : [] },
    ]);
    expect(Math.ceil(answers[0].msLeft / HOUR_MS)).toBe(48);
    const { step } = mover;
    await playOn(players, rng, () => mover.step > step);
  }
  const [over] = await ask(server, ada);
  expect([over.phase, over.yourTurn, over.msLeft]).toEqual(['over', false, undefined]);
});

test('a sleeping table answers without waking or being visited, and a paused one waits for nobody', async () => {
  const server = await testServer();
  const [ada, bo] = await server.lobby('golf6', 2);
  const [paused] = await server.lobby('golf6', 2);
  await Promise.all([ada.start(), paused.start()]);
  await paused.command({ type: 'pause', paused: true });
  const mover = await nextToMove([ada, bo]);
  await server.closeClients();
  await server.restart();
  const rows = () => server.running.database.sql.selectFrom('tables').selectAll().orderBy('code').execute();
  const before = await rows();

  expect(await ask(server, mover, paused)).toMatchObject([
    { phase: 'playing', yourTurn: true },
    { phase: 'paused', yourTurn: false, awaited: [] },
  ]);
  expect(server.running.awakeTables.size).toBe(0);
  expect(await rows()).toEqual(before);
});

test('unread chat is what others have said since the mark, and since one’s own last line', async () => {
  const server = await testServer();
  const [ada, bo] = await server.lobby('golf6', 2);
  for (const [who, text] of [
    [bo, 'one'],
    [ada, 'two'],
    [bo, 'three'],
    [bo, 'four'],
  ])
    await who.command({ type: 'say', text });
  await bo.command({ type: 'react', reaction: 'cheer' });
  const [, , third] = await ada.chatHistory();
  const { code, token } = ada;
  const answers = await ask(server, ada, { code, token, chatRead: third.id }, bo);
  expect(answers.map(({ unread }) => unread)).toEqual([2, 1, 0]);
  await ada.command({ type: 'clearChat' });
  expect(await ask(server, ada)).toMatchObject([{ unread: 0 }]);
});

test('the host alone is told that someone waits to be confirmed', async () => {
  const server = await testServer();
  const [ada, bo, cy] = await server.lobby('golf6', 3);
  await bo.close();
  await until(ada, () => ada.table.members[1].away);
  const again = await server.join(ada.code, { name: 'Bo' });
  await again.command({ type: 'claimPlace', member: bo.member });
  expect(await ask(server, ada, cy, again)).toMatchObject([
    { claimants: ['Bo'], isClaiming: false },
    { claimants: [], isClaiming: false },
    { claimants: [], isClaiming: true },
  ]);
});

test('a host on a new device waits for those who can stand in, and for no stranger', async () => {
  const server = await testServer();
  const [ada, bo] = await server.lobby('golf6', 2);
  await ada.command({ type: 'configure', settings: { pace: 'relaxed' } });
  await ada.start();
  await ada.close();
  const [again, eve] = [
    await server.join(ada.code, { name: 'Ada' }),
    await server.join(ada.code, { name: 'Eve' }),
  ];
  await again.command({ type: 'claimPlace', member: ada.member });
  const claimants = (await ask(server, bo, eve, again)).map((answer) => answer.claimants);
  expect(claimants).toEqual([['Ada'], [], []]);
});

test('a claim that cannot be granted during the match waits for nobody until that is over', async () => {
  const server = await testServer();
  const [ada, bo, cy] = await server.lobby('golf6', 3);
  await ada.start();
  await cy.command({ type: 'claimPlace', member: bo.member });
  expect(await ask(server, ada)).toMatchObject([{ claimants: [] }]);
  await ada.command({ type: 'stop' });
  expect(await ask(server, ada)).toMatchObject([{ claimants: ['Bo'] }]);
});

test('without a token that holds a place, a table that exists looks like one that does not', async () => {
  const server = await testServer();
  const [ada, bo] = await server.lobby('golf6', 2);
  await ada.addBot();
  await ada.command({ type: 'remove', member: bo.member });
  const link = await ada.command({ type: 'moveSeat' });
  const other = await reserveTable(server.url, { game: 'skru', name: 'Zed' });
  const damaged = await reserveTable(server.url, { game: 'skru', name: 'Zed' });
  const { sql } = server.running.database;
  const where = ['code', '=', damaged.code];
  const { state } = await sql
    .selectFrom('tables')
    .select('state')
    .where(...where)
    .executeTakeFirst();
  await sql
    .updateTable('tables')
    .set({ state: state.slice(0, -1) })
    .where(...where)
    .execute();

  const tokens = ['', '%', '_', '\0', 'wrong', bo.token, link, ada.watchKey, other.token];
  const codes = [ada.code, damaged.code, '00000000', '', '%', '\0'];
  const guesses = codes.flatMap((code) => tokens.map((token) => ({ code, token })));
  expect(await ask(server, ...guesses)).toEqual(guesses.map(() => 'none'));
  expect(await ask(server, damaged, other)).toMatchObject(['unknown', { name: 'Zed' }]);
});

test('a request is bounded, and an address may ask about only so many places', async () => {
  const server = await testServer({ RATE_LIMITS: 'on' });
  const places = (length) => Array.from({ length }, () => ({ code: '', token: '' }));
  for (const bad of [
    {},
    { places: [null] },
    { places: [{ code: 1, token: '' }] },
    { places: places(INBOX_PLACES + 1) },
  ])
    expect(await (await post(server.url, 'inbox', bad)).json()).toMatchObject({ code: 'bad-request' });
  for (let asked = 0; asked < LIMITS.inboxPlaces.points; asked += INBOX_PLACES)
    await ask(server, ...places(INBOX_PLACES));
  await expect(ask(server, ...places(1))).rejects.toMatchObject({ code: 'too-many-requests' });
});
