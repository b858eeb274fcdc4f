import { games } from '@facedown/games';
import { describe, expect, test, vi } from 'vitest';
import { historyPage } from './history.ts';
import { FailingStore } from './testing/failing-store.ts';
import { TestTable } from './testing/test-table.ts';

const BOT = /^(Pip|Dot)( \d)?$/;

/**
 * A table as the release stored it. A member is `name wins/played`. A match is its names, with `*` after a winner,
 * `!` after a person who has a bot's name, `+` after a bot whose seat a person took, and no winner if it was stopped.
 */
function released(members, matches, rest = {}) {
  const ids = matches.map((_, index) => `match-${index + 1}`);
  const store = new FailingStore({
    watchKey: 'watch',
    nextMember: 50,
    host: 0,
    game: 'golf6',
    options: {},
    settings: { turnSeconds: 0, locked: false, spectatorChat: false, hints: 'solo' },
    paused: false,
    seed: '0'.repeat(64),
    matches: matches.length,
    match: null,
    replays: ids.map((id, index) => ({ id, game: 'golf6', match: index + 1 })).slice(-20),
    members: members.map((line, id) => {
      const [, name, wins, played] = /(.*) (\d+)\/(\d+)/.exec(line);
      const record = { wins: Number(wins), played: Number(played) };
      const bot = BOT.test(name) ? 'hard' : '';
      const flags = { sitsOut: false, gone: false, muted: false };
      return { id, name: name.replace('!', ''), ...record, bot, ...flags, pass: `${id}`, nextPass: '' };
    }),
    ...rest,
  });
  for (const [index, line] of matches.entries()) {
    const seats = line.split(', ');
    const marked = (mark) => seats.flatMap((each, seat) => (each.includes(mark) ? seat : []));
    const names = seats.map((each) => each.replace(/[*!+]/g, ''));
    const contributions = seats.map((each) => (each.includes('!') ? 'ab' : ''));
    const result = { scores: names.map((_, seat) => index + seat), winners: marked('*') };
    store.matches.set(ids[index], {
      header: { game: 'golf6', rulesVersion: 1, options: {}, names, shuffle: { contributions } },
      steps: marked('+').map((seat) => ({ by: 'person', seat, move: { type: 'draw' } })),
      ending: result.winners.length > 0 ? { how: 'played', result } : { how: 'stopped' },
    });
  }
  return store;
}

async function upgraded(store) {
  const { table } = await TestTable.wake(games, store);
  const history = (await historyPage(table)).matches.toReversed();
  const people = history.map(({ players }) =>
    players.map(({ name, bot }) => (bot ? `${bot} bot` : name)).join(),
  );
  const lineOf = ({ name, wins, played }) => `${name} ${wins}/${played}`;
  const { members, departed } = store.state;
  return { history, people, members: members.map(lineOf), departed: departed.map(lineOf) };
}

test('every match is listed in order, with its scores and no date, though the table listed only 20', async () => {
  const lines = Array.from({ length: 25 }, (_, index) => (index === 2 ? 'Ada, Bo' : 'Ada*, Bo'));
  const { history, members } = await upgraded(released(['Ada 24/24', 'Bo 0/24'], lines));
  expect(history).toMatchObject(
    lines.map((_, index) => ({
      id: `match-${index + 1}`,
      match: index + 1,
      endedAt: null,
      stopped: index === 2,
      players: [0, 1].map((person) => ({ person, score: index === 2 ? null : index + person })),
    })),
  );
  expect(members).toEqual(['Ada 24/24', 'Bo 0/24']);
});

describe('who played', () => {
  test.each([
    ['a leaver', ['Ada 1/2'], ['Ada*, Bo', 'Ada, Bo*'], ['Ada,Bo', 'Ada,Bo'], ['Bo 1/2']],
    [
      'a rename',
      ['Ada 1/3', 'Bob 2/3'],
      ['Ada*, Bo', 'Ada, Bo*', 'Ada, Bob*'],
      ['Ada,Bob', 'Ada,Bob', 'Ada,Bob'],
      [],
    ],
    ['two renames', ['Ada 1/2', 'Bob 1/2'], ['Ada*, B', 'Ada, Bo*'], ['Ada,Bob', 'Ada,Bob'], []],
    ['a rename and a leaver', ['Al 1/1'], ['Ada*, Bo'], ['Al,Bo'], ['Bo 0/1']],
    [
      'a rename, where the leaver sat with the new name',
      ['Ada 2/2', 'Bob 0/2'],
      ['Ada*, Bo', 'Ada*, Bob, Cy'],
      ['Ada,Bob', 'Ada,Bob,Cy'],
      ['Cy 0/1'],
    ],
    [
      'no guess between two names',
      ['Ada 1/1', 'Bob 0/1'],
      ['Ada*, Bo, Cy'],
      ['Ada,Bo,Cy'],
      ['Bo 0/1', 'Cy 0/1'],
    ],
    ['no guess between two members', ['Ada 1/1', 'Bob 0/1', 'Di 0/1'], ['Ada*, Bo'], ['Ada,Bo'], ['Bo 0/1']],
    ['bots', ['Ada 0/1', 'Pip 1/1'], ['Ada, Pip*, Dot, Pip 2'], ['Ada,hard bot,normal bot,normal bot'], []],
    [
      'people with bots’ names',
      ['Pip! 1/1'],
      ['Pip!*, Dot!', 'Pip*, Dot'],
      ['Pip,Dot', 'normal bot,normal bot'],
      ['Dot 0/1'],
    ],
    [
      'a latecomer in a bot’s seat',
      ['Ada 1/2', 'Bo 1/1'],
      ['Ada*, Pip', 'Ada, Pip+*'],
      ['Ada,normal bot', 'Ada,Bo'],
      [],
    ],
  ])('%s', async (_, members, matches, people, departed) => {
    const kept = members.map((line) => line.replace('!', ''));
    expect(await upgraded(released(members, matches))).toMatchObject({ people, departed, members: kept });
  });

  test('someone who left and joined again has both records', async () => {
    const store = released(['Ada 0/2', 'Bo 1/1'], ['Ada, Bo*', 'Ada, Bo*']);
    expect(await upgraded(store)).toMatchObject({ members: ['Ada 0/2', 'Bo 2/2'], departed: [] });
  });

  /** With a real match of Ada and Bo still on the table, after the written ones. */
  async function justPlayed(members, before = []) {
    const [at, ada] = await TestTable.create(games, {
      game: 'golf4',
      names: ['Ada', 'Bo'],
      options: { holes: 1 },
    });
    await ada.send({ type: 'start' });
    await at.playUntil(() => at.table.state.match.over);
    const { match, replays } = at.store.state;
    const matches = before.length + 1;
    const store = released(members, before, {
      game: 'golf4',
      matches,
      match,
      replays: [{ ...replays[0], match: matches }],
    });
    store.matches.set(match.id, { ...at.store.matches.get(match.id), summary: undefined });
    return upgraded(store);
  }

  test('a latecomer in a leaver’s seat is not given the leaver’s matches', async () => {
    const { people } = await justPlayed(['Ada 1/2', 'Di 0/1'], ['Ada*, Bo']);
    expect(people[0]).toBe('Ada,Bo');
  });

  test('the seats of the match on the table tell who is who, though two have swapped names since', async () => {
    expect((await justPlayed(['Bo 0/1', 'Ada 0/1'])).history[0].players).toMatchObject([
      { person: 0, name: 'Bo', playedAs: 'Ada' },
      { person: 1, name: 'Ada', playedAs: 'Bo' },
    ]);
  });
});

test.each(['golf4', 'skru', 'routines'])('the rounds of %s are counted from its steps', async (id) => {
  const game = games.find((each) => each.id === id);
  const [counter] = Object.keys(game.short);
  const [at, ada] = await TestTable.create(games, {
    game: id,
    names: ['Ada', 'Bo'],
    options: { [counter]: 5 },
  });
  const progress = () => game.progress(at.table.match.shared);
  const endings = [
    () => progress().round === 2,
    () => progress().between && at.table.match.position.waiting.length === 1,
  ];
  for (const isTime of endings) {
    await ada.send({ type: 'start' });
    await at.playUntil(isTime);
    await ada.send({ type: 'lastRound' });
    await at.playUntil(() => at.table.state.match.over);
  }
  const store = released(['Ada 0/2', 'Bo 0/2'], [], { matches: 2, replays: at.store.state.replays });
  for (const [key, match] of at.store.matches) store.matches.set(key, { ...match, summary: undefined });
  expect((await upgraded(store)).history.map(({ rounds }) => rounds)).toEqual([2, 1]);
});

describe('after a failed write, the next wake gives the same history', () => {
  const stored = () => released(['Ada 2/3', 'Bob 1/2'], ['Ada*, Bo, Cy', 'Ada, Bob*', 'Ada*, Di, Cy']);

  test('half-way through the matches', async () => {
    const store = stored();
    const save = store.saveSummaries.bind(store);
    vi.spyOn(store, 'saveSummaries').mockImplementationOnce(async (summaries) => {
      await save(summaries.slice(0, 2));
      throw new Error('The disk is full.');
    });
    await expect(upgraded(store)).rejects.toThrow('The disk is full.');
    expect(store.state).toEqual(stored().state);
    expect(await upgraded(store)).toEqual(await upgraded(stored()));
  });

  test('of the table itself', async () => {
    const store = stored();
    vi.spyOn(store, 'save').mockRejectedValueOnce(new Error('The disk is full.'));
    await TestTable.wake(games, store);
    expect(store.state).toEqual(stored().state);
    expect(await upgraded(store)).toEqual(await upgraded(stored()));
  });
});
