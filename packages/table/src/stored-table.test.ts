import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { hashToken } from './state.ts';
import { Table } from './table.ts';
import { FailingStore } from './testing/failing-store.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

const member = (id, name, more) => ({
  id,
  name,
  bot: '',
  pass: hashToken(name),
  nextPass: '',
  sitsOut: false,
  gone: false,
  muted: false,
  played: 0,
  wins: 0,
  ...more,
});

const SINCE_FORMAT_4 = new Set(
  'hasRecord joinedAt namesake claims title pace turnHours aliases turnLimit chatPublicFrom season matchesBeforeSeason callLink showCode sharedReplay'.split(
    ' ',
  ),
);

/** A lobby as the first format stored it. */
const wake = (members, more) =>
  TestTable.wake(
    games,
    new FailingStore({
      watchKey: 'watch',
      members,
      nextMember: members.length,
      host: 0,
      game: 'routines',
      options: {},
      settings: { turnSeconds: 0, locked: false, spectatorChat: false, hints: 'solo' },
      paused: false,
      seed: 'a'.repeat(64),
      matches: 1,
      match: null,
      replays: [],
      ...more,
    }),
  );

test('in a table of the first format, those who have played can stand in, and nobody else', async () => {
  const at = await wake([member(0, 'Ada'), member(1, 'Eve'), member(2, 'Bo', { played: 1, wins: 1 })]);
  await at.device('Eve').connect();
  await at.pass(AWAY_SECONDS);
  expect(at.view).toMatchObject({ host: 0, lone: false });
  await at.device('Bo').connect();
  expect([at.view.host, at.member('Bo').wins]).toEqual([2, 1]);
});

test('a seat link of the first format works once, and its time runs from the first wake', async () => {
  const members = [member(0, 'Ada', { nextPass: hashToken('link') })];
  const used = await wake(members);
  expect((await (await used.present('link')).connect()).id).toBe(0);
  await expect(used.present('link')).rejects.toMatchObject({ code: 'seat-lost' });

  const unused = await wake(members);
  await unused.pass(TABLE_LIMITS.seatLinkMs / 1000);
  await unused.restart();
  await expect(unused.present('link')).rejects.toMatchObject({ code: 'seat-lost' });
});

test('an opener chosen by position in the first format follows that person from then on', async () => {
  const at = await wake([member(0, 'Ada'), member(1, 'Bo'), member(2, 'Cy')], {
    options: { routines: { firstPlayer: 2 } },
  });
  await at.device('Bo').send({ type: 'remove', member: 1 });
  expect(at.view.chosenOptions).toEqual({ firstPlayer: 1 });
});

test.for([2, 3])(
  'a table of format %i keeps every token: held, pending, claiming or lost',
  async (format) => {
    const [at] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
    await at.restart();
    const again = await at.join('Ada');
    await again.send({ type: 'handOver', member: 0, to: again.id });
    for (let time = 0; time < 2; time++) await at.request('Bo');
    const { state } = at.store;
    expect([state.pendingJoins.length, state.hostClaims.length, state.lostTokens.length]).toEqual([1, 1, 1]);

    const json = JSON.stringify({ ...state, format }, (key, value) =>
      SINCE_FORMAT_4.has(key) ? undefined : value,
    );
    const old =
      format === 2 ? json.replaceAll('tokenHash', 'pass').replace('lostTokens', 'lostPasses') : json;
    const members = state.members.map((each) => ({ ...each, joinedAt: 0 }));
    expect((await TestTable.wake(games, new FailingStore(JSON.parse(old)))).store.state).toEqual({
      ...state,
      members,
    });
  },
);

test('a table of format 4 opens whole, with no call and its code hidden', async () => {
  const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada', 'Bo'] });
  await ada.send({ type: 'configure', settings: { title: 'Fridays', locked: true } });
  const { state } = at.store;
  const json = JSON.stringify({ ...state, format: 4 }, (key, value) =>
    ['callLink', 'showCode', 'sharedReplay'].includes(key) ? undefined : value,
  );
  expect((await TestTable.wake(games, new FailingStore(JSON.parse(json)))).table.state).toEqual(state);
});

test.for(['javascript:alert(1)', 'http://call.example/', 'https://ada@call.example/', 'call.example'])(
  'a table whose stored call link is %s is not opened',
  async (callLink) => {
    const [{ store }] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
    const state = { ...store.state, settings: { ...store.state.settings, callLink } };
    await expect(TestTable.wake(games, new FailingStore(state))).rejects.toThrow('"settings.callLink"');
  },
);

// Node 20 gives the first and Node 26 the second, and each changes or refuses the other's.
test.for(['https://call.example/a^b', 'https://xn--a.example/'])(
  'a table opens whose call link, %s, was read by another version of Node',
  async (callLink) => {
    const [{ store }] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
    const state = { ...store.state, settings: { ...store.state.settings, callLink } };
    expect((await TestTable.wake(games, new FailingStore(state))).table.state).toEqual(state);
  },
);

test.for([[[0]], [[0, 7]]])('a table whose match of two has the seats %j is not opened', async ([seats]) => {
  const [{ store, table }, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada', 'Bo'] });
  await ada.send({ type: 'start' });
  const { state } = store;
  const waking = Table.wake(table.deps, store.copy(), { ...state, match: { ...state.match, seats } });
  await expect(waking).rejects.toThrow('does not fill');
});

test('a table of a later format is not opened', async () => {
  await expect(wake([], { format: 99 })).rejects.toThrow('newer Facedown');
});

test.for([
  ['one person and a bot', true, [member(0, 'Ada'), member(1, 'Pip', { bot: 'easy', pass: '' })], {}],
  ['a guest', false, [member(0, 'Ada'), member(1, 'Bo')], {}],
  ['a guest who has left', false, [member(0, 'Ada')], { nextMember: 2 }],
  ['a host who has left', false, [member(1, 'Bo')], { host: 1, nextMember: 2 }],
])('a table of the first format with %s is one person’s: %s', async ([, lone, members, more]) => {
  expect((await wake(members, more)).view.lone).toBe(lone);
});

test.for([
  ['members.0.wins', [member(0, 'Ada', { wins: 'many' })], {}],
  ['settings.turnSeconds', [member(0, 'Ada')], { settings: {} }],
  ['pendingJoins', [member(0, 'Ada')], { format: 2 }],
  ['members.0.tokenHash', [member(0, 'Ada')], { format: 3 }],
])(
  'a table that is malformed at %s is not opened, and the fault says where',
  async ([place, members, more]) => {
    await expect(wake(members, more)).rejects.toThrow(`malformed at "${place}"`);
  },
);
