// oxlint-disable vitest/no-standalone-expect -- the model's methods run inside the tests below
import { env } from 'node:process';
import { pick, Refusal, seededRng } from '@facedown/engine';
import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { historyPage } from './history.ts';
import { TABLE_LIMITS } from './limits.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

// Random people do random things to a table. The model is kept apart from the table's own state: it knows only what
// was asked and whether it was refused, and from that, who was given which place and who has been vouched for.

const RUNS = Number(env.MODEL_RUNS ?? 5);
const OPERATIONS = 250;
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'B\u043e'];
const OPTIONS = {
  golf6: { holes: 4 },
  skru: { rounds: 3 },
  thwart: { contracts: 'set2\n'.repeat(30) },
  routines: { games: 2, firstPlayer: 1 },
};
const FOR_ANYONE = [
  'contribute',
  'rename',
  'say',
  'react',
  'nudge',
  'moveSeat',
  'askForSeat',
  'takeSeat',
  'claimPlace',
];
const FOR_ONESELF = ['sitOut', 'remove', 'refuseSeat', 'dropClaim'];
const FOR_THE_HOST = ['clearChat', 'newSeason'];

function commandsFor(at, me, rng) {
  const { members, commitment, seats, owner } = at.view;
  const some = () => (me.id !== owner && rng.int(2) ? owner : pick(members, rng).id);
  const missing = [...members.filter(({ away, gone }) => away || gone), ...at.table.state.departed];
  const absent = missing.length > 0 ? pick(missing, rng).id : owner;
  const asker = members.find(({ asksFor }) => asksFor >= 0);
  const awaited = at.table.match?.position.waiting.find((each) => !at.table.seated(each).bot);
  const [seat, flag, game] = [rng.int(seats.length + 1), rng.int(3) === 0, pick(Object.keys(OPTIONS), rng)];
  return [
    { type: 'contribute', commitment, randomness: 'ab'.repeat(32) },
    { type: 'rename', name: pick(NAMES, rng) },
    { type: 'say', text: 'Hello' },
    { type: 'react', reaction: 'cheer' },
    { type: 'nudge' },
    { type: 'moveSeat' },
    { type: 'takeSeat', seat },
    { type: 'askForSeat', seat },
    { type: 'giveSeat', member: asker?.id ?? some(), seat: asker?.asksFor ?? seat },
    { type: 'refuseSeat', member: some() },
    { type: 'sitOut', member: some(), out: flag },
    { type: 'remove', member: some() },
    { type: 'mute', member: some(), muted: flag },
    { type: 'handOver', member: absent, to: flag ? me.id : some() },
    { type: 'makeHost', member: some() },
    { type: 'orderSeats', members: rng.shuffle([...members.map(({ id }) => id), some(), 99]).slice(seat) },
    { type: 'addBot', level: 'easy' },
    { type: 'setLevel', member: some(), level: 'hard' },
    { type: 'chooseGame', game, options: OPTIONS[game] },
    { type: 'configure', settings: { locked: flag, turnSeconds: rng.int(2) * 20 } },
    { type: 'configure', settings: { pace: rng.int(2) ? 'relaxed' : 'live', turnHours: rng.int(2) } },
    { type: 'claimPlace', member: absent },
    { type: 'dropClaim', member: some() },
    { type: 'newSeason', season: at.view.season + 1 },
    { type: 'clearChat' },
    { type: 'showReplay', match: at.table.state.replays.at(-1)?.match ?? 1 },
    { type: 'seekReplay', match: at.view.sharedReplay?.match ?? 1, step: seat },
    { type: 'endReplay' },
    { type: 'start', without: flag ? [absent] : [] },
    { type: 'pause', paused: flag },
    { type: 'playFor', seat: awaited ?? seat },
    { type: 'moveOn' },
    { type: 'lastRound' },
    { type: 'stop' },
    { type: 'renewWatchLink' },
  ];
}

class Model {
  /** For each token, the members whose place it was given. */
  given = new Map([['host', new Set([0])]]);
  /** Members who were in the lobby with the host, or whom the host dealt in. */
  known = new Set();
  /** For each unspent link, the member whose place it moves. */
  links = new Map();
  /** The token that must open the host's place for as long as the host has not moved or left it. */
  hostToken = 'host';
  allLinks = [];
  done = new Set();

  constructor(at, rng) {
    Object.assign(this, { at, rng });
  }

  give({ token }, id) {
    this.given.set(token, new Set([...(this.given.get(token) ?? []), id]));
  }

  async join() {
    const { at, rng } = this;
    const before = at.table.state;
    const device = await at.request(pick(NAMES, rng));
    device.isNew = true;
    if (device.id !== undefined) this.connected(device, before);
    if (rng.int(4) > 0) await this.connect(device);
  }

  /** A newcomer gets a new place, or one whose first socket never opened and which was never dealt a card. */
  connected(device, before) {
    const earlier = before.members.find(({ id }) => id === device.id);
    const isUnused = !earlier || (earlier.joiningAs && !before.match?.seats.includes(earlier.id));
    const isClaim = before.hostClaims.some(({ tokenHash }) => tokenHash === device.tokenHash);
    if ((device.isNew && isUnused) || (isClaim && !earlier)) this.give(device, device.id);
    const isSecondTry = device.isNew && earlier && isUnused && earlier.id === before.host;
    if ((before.host < 0 || isSecondTry) && before.hostClaims.length === 0) this.hostToken = device.token;
  }

  async connect(device) {
    const before = this.at.table.state;
    const hostBefore = before.members.find(({ id }) => id === before.host)?.tokenHash;
    await device.connect();
    this.connected(device, before);
    device.isNew = false;
    if (device.link) {
      expect(this.links.has(device.link), 'a link works once').toBe(true);
      for (const [link, id] of this.links) if (id === device.id) this.links.delete(link);
      const mover = this.at.devices.find(({ token }) => token === this.hostToken);
      if (device.id === before.host && mover?.tokenHash === hostBefore) this.hostToken = device.token;
      device.link = undefined;
    }
  }

  async followLink() {
    const link = pick(this.allLinks, this.rng);
    const device = await this.at.present(link);
    device.link = link;
    this.give(device, this.links.get(link));
    if (this.rng.int(4) > 0) await this.connect(device);
  }

  async command(me, command) {
    const { at } = this;
    const [id, before, view] = [me.id, at.table.state, at.view];
    const taker = at.devices.filter((device) => device.id === command.to);
    const answer = await me.send(command);
    const { type } = command;
    this.done.add(type);

    const isOwn = FOR_ONESELF.includes(type) && command.member === id;
    if (!FOR_ANYONE.includes(type) && !isOwn && id !== before.host) {
      expect(this.known.has(id) || before.lone, `${type} needs the host or a stand-in`).toBe(true);
      expect(view.members.find((each) => each.id === before.host).away).toBe(true);
    }
    if (FOR_THE_HOST.includes(type)) expect(id).toBe(before.host);
    if (type === 'takeSeat' && view.host !== id) expect(['golf6', 'skru']).toContain(view.game);
    if (type === 'moveSeat') {
      this.links.set(answer, id);
      this.allLinks.push(answer);
    }
    if (type === 'start' && id === before.host) for (const seated of at.view.seats) this.known.add(seated);
    if (type === 'handOver') {
      for (const device of taker) this.give(device, command.member);
      if (this.known.has(command.to)) this.known.add(command.member);
    }
    if (type === 'remove' && isOwn && at.table.state.host !== before.host && before.hostClaims.length === 0) {
      this.hostToken = at.devices.find((device) => device.id === at.table.state.host)?.token;
    }
    if (type === 'makeHost' && command.member !== id) {
      expect(id, 'only the host gives the table away').toBe(before.host);
      this.known.add(id).add(command.member);
      if (before.hostClaims.length === 0)
        this.hostToken = at.devices.find((device) => device.id === command.member).token;
    }
    if (type === 'orderSeats') {
      const after = at.table.state;
      const ids = after.members.map((member) => member.id);
      const wanted = [...new Set(command.members)].filter((each) => ids.includes(each));
      expect(ids.filter((each) => wanted.includes(each))).toEqual(wanted);
      expect([after.match, at.view.host], 'the match and the controls').toEqual([before.match, id]);
      expect(view.phase).not.toBe('playing');
    }
    // Only these may cost someone their place.
    const mayLose = { remove: [command.member], handOver: [command.member, command.to] }[type] ?? [];
    for (const { id: each, bot, tokenHash } of before.members)
      if (!bot && !mayLose.includes(each))
        expect(at.table.holder(tokenHash)?.id, `${type} lost a place`).toBe(each);
  }

  async operate() {
    const { at, rng } = this;
    const here = at.devices.filter(({ isConnected }) => isConnected);
    const controls = here.find(({ id }) => id === at.view.host);
    const host = at.devices.find(({ id }) => id === at.view.owner);
    // Otherwise nobody would have the controls for most of a run.
    if (!controls && host && rng.int(6) === 0) return this.connect(host);
    const me = rng.int(2) ? controls : here.length > 0 && pick(here, rng);
    const roll = rng.int(100);
    if (roll < 40 && at.view.phase === 'playing' && at.table.match.between) return this.seekSeat();
    if (roll < 45 && me) {
      // Some are seldom allowed, so one that has not been carried out yet is tried more often.
      const all = commandsFor(at, me, rng);
      const fresh = all.filter(({ type }) => !this.done.has(type) && type !== 'stop');
      return this.command(me, pick(fresh.length > 0 && rng.int(2) ? fresh : all, rng));
    }
    if (roll < 50 && me) {
      const types =
        at.view.phase === 'playing'
          ? ['playFor', 'nudge', 'lastRound', 'pause']
          : ['start', ...(at.view.match > 0 ? ['showReplay'] : [])];
      if (at.view.sharedReplay) types.push('seekReplay');
      const fitting = commandsFor(at, me, rng).filter(({ type }) => types.includes(type));
      return this.command(me, pick(fitting, rng));
    }
    if (roll < 62) return this.play();
    if (roll < 69) return this.join();
    if (roll < 72 && this.allLinks.length > 0) return this.followLink();
    if (roll < 80) return me && me.disconnect();
    if (roll < 91)
      return this.connect(
        pick(at.devices.filter(({ id }) => rng.int(4) === 0 || id !== undefined).concat(at.devices[0]), rng),
      );
    if (roll < 98) return at.pass(pick([1, 20, AWAY_SECONDS, at.table.state.turnLimit ? 3600 : 1], rng));
    return this.restart();
  }

  /** Left to chance alone, a latecomer would seldom try for a bot's seat at the right moment. */
  async seekSeat() {
    const { at, rng } = this;
    const { members, seats, host } = at.view;
    const here = at.devices.filter(({ isConnected }) => isConnected);
    const late = here.find(({ seat }) => seat === undefined);
    const controls = here.find(({ id }) => id === host);
    if (controls && rng.int(8) === 0) return this.command(controls, { type: 'moveOn' });
    if (!late) return this.join();
    const seat = seats.findIndex((id) => members.some((member) => member.id === id && member.bot));
    const type = pick(['takeSeat', 'takeSeat', 'askForSeat', 'giveSeat'], rng);
    if (type !== 'takeSeat') await this.command(late, { type: 'askForSeat', seat });
    const sender = type === 'giveSeat' ? (controls ?? late) : late;
    await this.command(sender, { type, member: late.id, seat });
  }

  async play() {
    const { at, rng } = this;
    for (let moves = 0; moves < 150 && at.view.phase === 'playing'; moves++) {
      const mover = at.devices.find((device) => device.isConnected && device.legalMoves().length > 0);
      const { between } = at.table.match;
      if (!mover && at.clock.secondsToNext === Infinity) return;
      await (mover ? mover.move(pick(mover.legalMoves(), rng)) : at.pass(at.clock.secondsToNext));
      if (!between && at.table.match.between) return;
    }
  }

  async restart() {
    const { at } = this;
    const [state, position] = [at.table.state, at.table.match?.position];
    await at.restart();
    expect(at.table.state).toEqual(state);
    expect(at.table.match?.position.state).toEqual(position?.state);
  }

  check() {
    const { at } = this;
    const { state } = at.table;
    const people = state.members.filter(({ bot }) => !bot);
    const here = at.view.members.filter(({ bot, away }) => !bot && !away).map(({ id }) => id);
    if (!state.match && here.includes(state.host)) for (const id of here) this.known.add(id);

    expect(at.store.state, 'what is shown is stored').toEqual(state);
    if (people.length > 0) {
      for (const host of [state.host, at.view.host])
        expect(
          people.map(({ id }) => id),
          'a host',
        ).toContain(host);
      const hostHashes = [
        people.find(({ id }) => id === state.host).tokenHash,
        ...state.hostClaims.map(({ tokenHash }) => tokenHash),
      ];
      const device = at.devices.find(({ token }) => token === this.hostToken);
      expect(hostHashes, 'the host is never shut out').toContain(device.tokenHash);
    }
    for (const device of at.devices) {
      if (device.id !== undefined)
        expect([...(this.given.get(device.token) ?? [])], 'a place that was given').toContain(device.id);
    }
    for (const id of state.match?.seats ?? [])
      expect(
        state.members.filter((each) => each.id === id),
        'a seat',
      ).toHaveLength(1);
    expect(new Set(state.match?.seats).size).toBe(state.match?.seats.length ?? 0);
    expect(state.members.length).toBeLessThanOrEqual(TABLE_LIMITS.members);

    expect(at.faults).toEqual([]);
  }

  async checkHistory() {
    const { state, store } = this.at.table;
    const { matches } = await historyPage(this.at.table);
    const endings = [...store.matches.values()].flatMap(({ ending }) => ending ?? []);
    const winnersOf = ({ players }) => players.flatMap(({ won }, seat) => (won ? [seat] : []));
    expect(matches.toReversed().map(winnersOf)).toEqual(endings.map(({ result }) => result?.winners ?? []));

    const people = [...state.members.filter(({ hasRecord }) => hasRecord), ...state.departed];
    const seats = matches
      .filter(({ season, stopped }) => season === state.season && !stopped)
      .flatMap(({ players }) => players.filter(({ bot }) => !bot));
    for (const { person } of seats)
      expect(
        people.map(({ id }) => id),
        'a known person',
      ).toContain(person);
    for (const { id, played, wins } of people) {
      const own = seats.filter(({ person }) => person === id);
      expect([played, wins], 'a record').toEqual([own.length, own.filter(({ won }) => won).length]);
    }
  }

  /** On a copy of the table, the host comes back alone, and a step is played. */
  async checkPlayCanGoOn() {
    const { at } = this;
    const copy = await TestTable.wake(games, at.store.copy(), 'copy');
    const host = await (at.table.state.host < 0 && at.table.state.hostClaims.length === 0
      ? copy.join('New')
      : copy.device(this.hostToken).connect());
    if (copy.view.phase !== 'playing') {
      for (const { id, gone } of copy.view.members)
        if (id !== host.id && !gone) await host.send({ type: 'remove', member: id });
      await host.send({ type: 'chooseGame', game: copy.view.game });
      await host.send({ type: 'sitOut', member: host.id, out: false });
      await host.send({ type: 'addBot', level: 'easy' });
      await host.send({ type: 'start' });
    }
    await host.send({ type: 'pause', paused: false });
    await host.send({ type: 'configure', settings: { pace: 'live' } });
    const { step } = copy.table.match.position;
    const [move] = host.legalMoves();
    if (move) await host.move(move);
    for (let timers = 0; copy.table.match.position.step === step && timers < 5; timers++)
      await copy.pass(Math.min(copy.clock.secondsToNext, AWAY_SECONDS));
    expect(copy.table.match.position.step, 'play goes on').toBeGreaterThan(step);
    await copy.table.close();
  }
}

const done = new Set();

test.for(Array.from({ length: RUNS }, (_, run) => run))(
  'whatever is done, the table keeps its promises (seed %i)',
  async (run) => {
    const rng = seededRng(`model ${run}`);
    const game = Object.keys(OPTIONS)[run % 4];
    const [at] = await TestTable.create(games, {
      game,
      names: ['Ada'],
      options: OPTIONS[game],
      seed: String(run),
    });
    const model = new Model(at, rng);
    for (let bot = 0; bot < 2; bot++) await model.command(at.devices[0], { type: 'addBot', level: 'easy' });
    for (let operation = 0; operation < OPERATIONS; operation++) {
      const before = [at.table.state, at.table.match?.position];
      await model.operate().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      await at.settle();
      model.check();
      await model.checkHistory();
      if (before[0] !== at.table.state || before[1] !== at.table.match?.position)
        await model.checkPlayCanGoOn();
    }
    for (const type of model.done) done.add(type);
  },
);

test('those runs carried out every command', async () => {
  const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
  expect(commandsFor(at, ada, seededRng('all')).filter(({ type }) => !done.has(type))).toEqual([]);
});
