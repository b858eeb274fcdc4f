// A year of weekly play on a real server. The test keeps its own tally, from what each player's client showed.
import { pick, seededRng } from '@facedown/engine';
import { afterAll, expect, test } from 'vitest';
import { ManualClock } from '../../../../server/src/testing/manual-clock.ts';
import { caughtUp, nextToMove, until } from '../../../../server/src/testing/play.ts';
import { TestServer } from '../../../../server/src/testing/server.ts';
import { locale } from '../../shared/words/locale.ts';
import { headToHead, placings, scoreTables, winsOverTime } from './figures.ts';
import { within } from './matches.ts';
import { leagueOf } from './testing/history.ts';

const WEEK_SECONDS = 7 * 86_400;
const GOLF = { game: 'golf4', options: { holes: 1 }, length: '1 hole', sign: -1 };
const SKRU = {
  game: 'skru',
  options: { rounds: 1, callAfter: 'threeTurns', teams: false },
  length: '1 round',
  sign: -1,
};
const TEAMS = { ...SKRU, options: { ...SKRU.options, teams: true }, length: '1 round · Teams of 2' };
const ROUTINES = { game: 'routines', options: {}, length: '1 game', sign: 1 };
const SPECIAL = {
  6: { ...GOLF, options: { ...GOLF.options, holes: 2 }, length: '2 holes' },
  11: TEAMS,
  17: { ...GOLF, options: { ...GOLF.options, holes: 9 }, isCutShort: true },
  23: ROUTINES,
  29: { ...GOLF, isStopped: true },
  41: TEAMS,
};

const [rng, clock] = [seededRng('a year'), new ManualClock()];
const server = await TestServer.start({}, { deps: { clock, secret: seededSecrets() } });
afterAll(() => server.stop());

function seededSecrets() {
  const source = seededRng('secrets');
  return (kind) =>
    Array.from({ length: kind === 'seed' ? 64 : 22 }, () => source.int(16).toString(16)).join('');
}

const person = (name) => ({ name, token: undefined, client: undefined });
const [ada, bo, cy, di, ed, flo, otherCy] = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Cy'].map(person);
let [code, season, regulars] = ['', 1, [bo, cy, di]];
/** Oldest first: each match, and each player's result as their own client had it. */
const seen = [];

async function arrive(who) {
  if (who.client) return who.client;
  who.client = await server.join(code, who.token ? { token: who.token } : { name: who.name });
  who.token = who.client.token;
  return who.client;
}

async function leave(who) {
  await (await arrive(who)).leave();
  Object.assign(who, { token: undefined, client: undefined });
  regulars = regulars.filter((each) => each !== who);
}

async function rename(who, name) {
  await (await arrive(who)).command({ type: 'rename', name });
  who.name = name;
}

/** Joins by name with no token, is asked "Is this you?", and says yes. */
async function claim(who) {
  who.token = undefined;
  const client = await arrive(who);
  const known = await client.namesake();
  expect(known.name).toBe(who.name);
  await client.command({ type: 'claimPlace', member: known.id });
  regulars = [...new Set([...regulars, who])];
}

async function confirm() {
  await until(ada.client, ({ table }) => table.members.some(({ claims }) => claims));
  const { id, claims } = ada.client.table.members.find((member) => member.claims);
  await ada.client.command({ type: 'handOver', member: claims.id, to: id });
}

async function comeBack(who) {
  await claim(who);
  await who.client.close();
  who.client = undefined;
  await confirm();
}

async function newcomer(who) {
  await arrive(who);
  regulars.push(who);
}

const EVENTS = {
  3: () => newcomer(ed),
  7: () => rename(bo, 'Bobby'),
  9: () => comeBack(di),
  13: () => leave(cy),
  15: () => newcomer(flo),
  // Flo plays this week before the host confirms, so two records are joined.
  19: () => claim(flo),
  20: confirm,
  22: () => leave(ed),
  26: () => ada.client.command({ type: 'newSeason', season: ++season }),
  30: async () => {
    await newcomer(otherCy);
    expect(await otherCy.client.namesake()).toMatchObject({ name: 'Cy', hasLeft: true });
    await otherCy.client.command({ type: 'dropClaim', member: otherCy.client.member });
  },
  33: () => comeBack(ed),
  36: () => rename(ada, '=Ada'),
  39: () => comeBack(bo),
  44: () => comeBack(di),
  46: () => rename(di, 'ديانا'),
  49: () => leave(flo),
};

/** At random, but knocking or calling at the first chance. */
async function playBriefly(clients) {
  for (let mover = await nextToMove(clients); mover; mover = await nextToMove(clients)) {
    const moves = mover.legalMoves();
    await mover.move(moves.find(({ type }) => type === 'knock' || type === 'call') ?? pick(moves, rng));
  }
}

async function playMatch(week) {
  const { game, options, isCutShort, isStopped, ...terms } = SPECIAL[week] ?? (week % 8 === 0 ? SKRU : GOLF);
  const host = ada.client;
  const keen = [...new Set([...regulars.filter(({ client }) => client), ...rng.shuffle(regulars)])];
  const people = [ada, ...keen.slice(0, options.teams ? 3 : pick([1, 2], rng))];
  for (const who of people) await arrive(who);
  const clients = people.map(({ client }) => client);
  await host.command({ type: 'chooseGame', game, options });
  const dealt = clients.map(({ member }) => member);
  await host.command({
    type: 'start',
    without: host.table.members.map(({ id }) => id).filter((id) => !dealt.includes(id)),
  });
  await caughtUp(clients);
  const facts = { ...terms, game, season, endedAt: clock.date() };
  if (isStopped) {
    await host.command({ type: 'stop' });
    return seen.push({ ...facts, results: [] });
  }
  if (isCutShort) await host.command({ type: 'lastRound' });
  await playBriefly(clients);
  const results = people.map((who) => {
    const { seat, result } = who.client;
    return {
      who,
      score: result.scores[seat],
      won: result.winners.includes(seat),
      side: options.teams ? seat % 2 : seat,
    };
  });
  seen.push({ ...facts, results });
}

async function goHome() {
  await server.closeClients();
  for (const who of [ada, bo, cy, di, ed, flo, otherCy]) who.client = undefined;
  await expect.poll(() => server.running.awakeTables.size, { interval: 1 }).toBe(0);
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const lines = (rows) => rows.map((row) => JSON.stringify(row)).toSorted();
const playersOf = (matches) => [...new Set(matches.flatMap(({ results }) => results.map(({ who }) => who)))];
const resultsOf = (matches, who) =>
  matches.flatMap(({ results }) => results.filter((each) => each.who === who));
const winsOf = (matches, who) => resultsOf(matches, who).filter(({ won }) => won).length;
const shownName = (who) => (who === otherCy ? 'Cy (2)' : who.name);

async function expectStandings(client) {
  const matches = seen.filter((match) => match.season === season);
  const standings = (await client.standings()).filter(({ played }) => played > 0);
  expect(lines(standings.map(({ name, played, wins }) => [name, played, wins]))).toEqual(
    lines(playersOf(matches).map((who) => [who.name, resultsOf(matches, who).length, winsOf(matches, who)])),
  );
}

function rivalry(matches, who, other) {
  const margins = matches.flatMap(({ results, sign }) => {
    const [own, theirs] = [who, other].map((each) => results.find((result) => result.who === each));
    return own && theirs && own.side !== theirs.side ? [Math.sign(sign * (own.score - theirs.score))] : [];
  });
  return [1, 0, -1].map((margin) => margins.filter((each) => each === margin).length);
}

function expectFigures(league, scope) {
  const shown = within(league, scope);
  const matches = seen.filter((match) =>
    Object.entries(scope).every(([key, value]) => !value || match[key] === value),
  );
  const [people, rows] = [playersOf(matches), placings(shown)];
  const ids = people.map((who) => rows.find(({ name }) => name === shownName(who))?.person);
  expect(lines(rows.map(({ name, played, wins }) => [name, played, wins]))).toEqual(
    lines(people.map((who) => [shownName(who), resultsOf(matches, who).length, winsOf(matches, who)])),
  );

  for (const [index, who] of people.entries()) {
    const met = people
      .map((other) => [shownName(other), ...rivalry(matches, who, other)])
      .filter((row) => sum(row.slice(1)) > 0);
    expect(
      lines(
        headToHead(shown, ids[index]).map(({ name, ahead, level, behind }) => [name, ahead, level, behind]),
      ),
    ).toEqual(lines(met));
  }

  const ended = matches.filter(({ results }) => results.length > 0);
  expect(winsOverTime(shown, ids, 60).map(({ wins }) => wins.map((count) => count ?? 0))).toEqual(
    ended.map((_, last) => people.map((who) => winsOf(ended.slice(0, last + 1), who))),
  );

  if (!scope.game) return;
  const expected = [...new Set(ended.map(({ length }) => length))].flatMap((length) => {
    const alike = ended.filter((match) => match.length === length);
    return playersOf(alike).map((who) => {
      const scores = resultsOf(alike, who).map(({ score }) => score);
      return [
        length,
        shownName(who),
        sum(scores) / scores.length,
        (alike[0].sign > 0 ? Math.max : Math.min)(...scores),
      ];
    });
  });
  const tables = scoreTables(shown);
  expect(
    lines(
      tables.flatMap(({ length, rows: scores }) =>
        scores.map(({ name, average, best }) => [length, name, average, best]),
      ),
    ),
  ).toEqual(lines(expected));
}

test('after a year of leavers, new phones and renames, the league equals an independent tally', async () => {
  locale.value = 'en';
  const [[founder], [untitled], [unvisited]] = [
    await server.lobby('golf4', 1),
    await server.lobby('golf4', 1),
    await server.lobby('golf4', 1),
  ];
  for (const host of [founder, unvisited])
    await host.command({ type: 'configure', settings: { title: 'Fridays' } });
  [code, ada.token] = [founder.code, founder.token];
  for (const who of regulars) await arrive(who);
  await goHome();

  for (let week = 1; week <= 53; week++) {
    clock.pass(WEEK_SECONDS);
    await server.running.housekeeping.sweep();
    if (week % 10 === 0) await server.restart();
    await arrive(ada);
    await EVENTS[week]?.();
    await playMatch(week);
    // Until the host has confirmed, Flo's new phone is someone else.
    if (week !== 19) await expectStandings(ada.client);
    await goHome();
  }

  const spectator = await server.watch(founder.watchKey);
  await expectStandings(spectator);
  const history = await spectator.history();
  expect(history.toReversed()).toMatchObject(
    seen.map(({ game, season: number, endedAt, results }) => ({
      game,
      season: number,
      endedAt,
      stopped: results.length === 0,
    })),
  );
  const league = await leagueOf(history);
  for (const number of [undefined, 1, 2])
    for (const game of [undefined, 'golf4', 'skru', 'routines'])
      expectFigures(league, { season: number, game });
  expect(placings(league)).toHaveLength(7);

  expect((await server.join(unvisited.code, { token: unvisited.token })).table.settings.title).toBe(
    'Fridays',
  );
  await expect(server.join(untitled.code, { token: untitled.token })).rejects.toMatchObject({
    code: 'no-such-table',
  });
}, 300_000);
