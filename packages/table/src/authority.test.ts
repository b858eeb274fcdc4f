import { games } from '@facedown/games';
import { describe, expect, test } from 'vitest';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

const open = (game, names, options) => TestTable.create(games, { game, names, options });
const refused = (code) => ({ code });

/** Each command that needs the controls, aimed at the host where it names anybody. */
const controls = (host, me) => [
  { type: 'remove', member: host },
  { type: 'mute', member: host, muted: true },
  { type: 'sitOut', member: host, out: true },
  { type: 'handOver', member: host, to: me },
  { type: 'giveSeat', member: me, seat: 0 },
  { type: 'makeHost', member: me },
  { type: 'orderSeats', members: [me, host] },
  { type: 'addBot', level: 'easy' },
  { type: 'setLevel', member: host, level: 'easy' },
  { type: 'configure', settings: { locked: true } },
  { type: 'configure', settings: { title: 'Mine' } },
  { type: 'dropClaim', member: host },
  { type: 'newSeason', season: 2 },
  { type: 'clearChat' },
  { type: 'configure', settings: { callLink: 'https://call.example/' } },
  { type: 'configure', settings: { showCode: true } },
  { type: 'showReplay', match: 1 },
  { type: 'seekReplay', match: 1, step: 1 },
  { type: 'endReplay' },
  { type: 'renewWatchLink' },
  { type: 'chooseGame', game: 'skru' },
  { type: 'start' },
  { type: 'pause', paused: false },
  { type: 'playFor', seat: 0 },
  { type: 'moveOn' },
  { type: 'lastRound' },
  { type: 'stop' },
];

async function expectNoControls(at, device) {
  const before = at.store.state;
  expect(at.view.host).not.toBe(device.id);
  for (const command of controls(at.view.owner, device.id))
    await expect(device.send(command), command.type).rejects.toMatchObject(refused('host-only'));
  expect(at.store.state).toEqual(before);
}

/** Two people and two bots, on the score screen after the first round. */
async function betweenRounds(game, options) {
  const [at, ada, bo] = await open(game, ['Ada', 'Bo'], options);
  for (let bot = 0; bot < 2; bot++) await ada.send({ type: 'addBot', level: 'easy' });
  await ada.send({ type: 'start' });
  await at.playUntil(() => at.table.match.between);
  return [at, ada, bo];
}

const SHORT_THWART = { contracts: Array(40).fill('set2').join('\n') };

describe('someone with only the code', () => {
  test('gets no controls and no card by taking a bot’s seat and waiting for the players to go', async () => {
    const [at, ada, bo] = await betweenRounds('golf6');
    const eve = await at.join('Eve');
    await eve.send({ type: 'takeSeat', seat: 2 });
    const secondTab = await at.join('Eve again');
    await ada.send({ type: 'pause', paused: true });
    for (const player of [ada, bo]) player.disconnect();
    await at.pass(86_400);

    for (const stranger of [eve, secondTab]) await expectNoControls(at, stranger);
    expect([ada.seat, bo.seat, eve.seat, secondTab.seat]).toEqual([0, 1, 2, undefined]);
  });

  test.for(['lobby', 'playing', 'over'])(
    'gains nothing by waking a table (%s) and waiting',
    async (phase) => {
      const [at, ada] = await open('golf6', ['Ada', 'Bo'], { holes: 1 });
      if (phase !== 'lobby') await ada.send({ type: 'start' });
      await at.playUntil(() => at.view.phase === phase);
      await at.restart();
      const eve = await at.join('Eve');
      await at.pass(86_400);
      await expectNoControls(at, eve);
    },
  );

  test('gets no controls by waiting in the lobby of a host who has had no guest', async () => {
    const [at] = await open('golf6', ['Ada']);
    await at.restart();
    const eve = await at.join('Eve');
    await at.pass(86_400);
    await expect(eve.send({ type: 'configure', settings: { locked: true } })).rejects.toMatchObject(
      refused('host-only'),
    );
  });

  test('is not made a stand-in by being dealt in by one', async () => {
    const [at, ada, bo] = await open('golf6', ['Ada', 'Bo']);
    ada.disconnect();
    await at.pass(AWAY_SECONDS);
    const eve = await at.join('Eve');
    await bo.send({ type: 'start' });
    bo.disconnect();
    await at.pass(3600);
    await expectNoControls(at, eve);
  });

  test('comes after anyone whom the host knew, even if away, when the host leaves for good', async () => {
    const [at, ada, bo] = await open('golf6', ['Ada', 'Bo']);
    await ada.send({ type: 'start' });
    bo.disconnect();
    const eve = await at.join('Eve');
    await ada.send({ type: 'remove', member: ada.id });
    expect(at.view.owner).toBe(bo.id);
    await expectNoControls(at, eve);
  });
});

describe('a stand-in', () => {
  async function standIn() {
    const [at, ada, bo, cy] = await open('golf6', ['Ada', 'Bo', 'Cy']);
    await ada.send({ type: 'start' });
    ada.disconnect();
    await at.pass(AWAY_SECONDS);
    return [at, ada, bo, cy];
  }

  test('runs the game, until the controls return with the host', async () => {
    const [at, ada, bo] = await standIn();
    await bo.send({ type: 'pause', paused: true });
    await bo.send({ type: 'configure', settings: { locked: true } });
    await ada.connect();
    await expectNoControls(at, bo);
    await ada.send({ type: 'pause', paused: false });
  });

  test('cannot remove or mute the host', async () => {
    const [, ada, bo] = await standIn();
    for (const command of [{ type: 'remove' }, { type: 'mute', muted: true }])
      await expect(bo.send({ ...command, member: ada.id })).rejects.toMatchObject(refused('is-the-host'));
  });

  test('cannot make anyone host, even through someone whom they have vouched for', async () => {
    const [at, ada, bo] = await standIn();
    const [host, makeHost] = [ada.id, { type: 'makeHost', member: bo.id }];
    await expect(bo.send(makeHost)).rejects.toMatchObject(refused('host-only'));

    const tab = await at.join('Tab');
    await bo.send({ type: 'handOver', member: host, to: tab.id });
    await tab.send(makeHost);
    await ada.connect();
    expect([ada.id, at.view.owner]).toEqual([host, host]);
  });

  test('keeps the controls when they order the seats', async () => {
    const [at, , bo, cy] = await standIn();
    await bo.send({ type: 'stop' });
    await bo.send({ type: 'orderSeats', members: [cy.id, bo.id] });
    await bo.send({ type: 'start' });
    expect([at.view.host, cy.seat, bo.seat]).toEqual([bo.id, 1, 2]);
  });

  test('can vouch for the host on a new device, and the host’s own token still takes the place back', async () => {
    const [at, ada, bo] = await standIn();
    const host = ada.id;
    const other = await at.join('Ada');
    await bo.send({ type: 'handOver', member: host, to: other.id });
    expect([other.id, other.seat]).toEqual([host, 0]);

    await at.restart();
    await (await at.present(ada.token)).connect();
    expect([ada.id, other.id]).toEqual([host, undefined]);
  });

  test('cannot shut the host out through a second tab that takes the place, moves it and leaves', async () => {
    const [at, ada, bo] = await standIn();
    const host = ada.id;
    for (let time = 0; time < 12; time++) {
      const tab = await at.join('Tab');
      await bo.send({ type: 'handOver', member: host, to: tab.id });
      const moved = await (await at.present(await tab.send({ type: 'moveSeat' }))).connect();
      if (time === 11) await moved.send({ type: 'remove', member: host });
      moved.disconnect();
      await at.pass(AWAY_SECONDS);
    }
    await ada.connect();
    expect([ada.id, at.view.host, ada.seat]).toEqual([host, host, 0]);
  });

  test.for(['playing', 'lobby'])(
    'can let in a host who then leaves for good, and the first token still returns as host (%s)',
    async (phase) => {
      const [at, ada, bo] = await standIn();
      const other = await at.join('Ada');
      await bo.send({ type: 'handOver', member: ada.id, to: other.id });
      await other.send({ type: 'remove', member: other.id });
      expect(at.view.owner).toBe(bo.id);

      if (phase === 'lobby') await bo.send({ type: 'stop' });
      while (at.view.members.length < 16) await bo.send({ type: 'addBot', level: 'easy' });
      await bo.send({ type: 'configure', settings: { locked: true } });
      await ada.connect();
      expect([at.view.host, ada.seat]).toEqual([ada.id, phase === 'playing' ? 0 : undefined]);
    },
  );

  test('is someone who was in the lobby with the host, also after a restart', async () => {
    const [at, , bo] = await open('golf6', ['Ada', 'Bo']);
    await at.restart();
    await bo.connect();
    await at.pass(AWAY_SECONDS);
    await bo.send({ type: 'start' });
    expect([at.view.host, at.view.phase]).toEqual([bo.id, 'playing']);
  });
});

describe('making someone else host', () => {
  test.for(['lobby', 'playing', 'over'])('moves the controls for good, and no seat (%s)', async (phase) => {
    const [at, ada, bo] = await open('golf6', ['Ada', 'Bo'], { holes: 1 });
    if (phase !== 'lobby') await ada.send({ type: 'start' });
    await at.playUntil(() => at.view.phase === phase);
    await ada.send({ type: 'makeHost', member: bo.id });
    expect(at.notices).toMatchObject([{ kind: 'madeHost', by: { name: 'Ada' }, member: { name: 'Bo' } }]);

    await at.restart();
    await ada.connect();
    await expectNoControls(at, ada);
    await at.pass(AWAY_SECONDS);
    expect(at.view, 'the former host stands in').toMatchObject({ owner: 1, host: 0, seats: [0, 1] });
    await expect(ada.send({ type: 'makeHost', member: ada.id })).rejects.toMatchObject(refused('host-only'));
  });

  test('needs another person who is connected', async () => {
    const [at, ada, bo, cy] = await open('golf6', ['Ada', 'Bo', 'Cy']);
    await ada.send({ type: 'addBot', level: 'easy' });
    await ada.send({ type: 'start' });
    bo.disconnect();
    await ada.send({ type: 'remove', member: cy.id });
    const [before, told] = [at.store.state, at.notices.length];

    const codes = { 1: 'is-away', 2: 'no-such-member', 3: 'not-a-person', 4: 'no-such-member' };
    for (const [id, code] of Object.entries(codes))
      await expect(ada.send({ type: 'makeHost', member: Number(id) })).rejects.toMatchObject(refused(code));
    await ada.send({ type: 'makeHost', member: ada.id });
    expect([at.store.state, at.notices.length]).toEqual([before, told]);
  });

  test('closes a lone player’s table to whoever comes with the code', async () => {
    const [at, ada] = await open('golf6', ['Ada']);
    await ada.send({ type: 'addBot', level: 'easy' });
    await ada.send({ type: 'start' });
    await ada.send({ type: 'makeHost', member: (await at.join('Bo')).id });
    await at.restart();
    const eve = await at.join('Eve');
    await at.pass(3600);
    await expectNoControls(at, eve);
  });
});

describe('a bot’s seat', () => {
  test.for([
    ['thwart', SHORT_THWART],
    ['routines', { games: 3 }],
  ])('in %s keeps a secret between rounds, so it needs the host’s yes', async ([game, options]) => {
    const [at, ada, bo] = await betweenRounds(game, options);
    const tab = await at.join('Bo’s second tab');
    await expect(tab.send({ type: 'takeSeat', seat: 2 })).rejects.toMatchObject(refused('ask-the-host'));
    const give = { type: 'giveSeat', member: tab.id, seat: 2 };
    await expect(ada.send(give)).rejects.toMatchObject(refused('stale'));

    await tab.send({ type: 'askForSeat', seat: 2 });
    await expect(bo.send(give)).rejects.toMatchObject(refused('host-only'));
    await ada.send({ type: 'refuseSeat', member: tab.id });
    await expect(ada.send(give)).rejects.toMatchObject(refused('stale'));
    expect(tab.seat).toBeUndefined();

    await tab.send({ type: 'askForSeat', seat: 2 });
    await ada.send(give);
    expect(tab.seat).toBe(2);
    await expect(ada.send(give)).rejects.toMatchObject(refused('stale'));
  });

  test('cannot be emptied in mid-match', async () => {
    const [at, ada] = await betweenRounds('golf6');
    const { id } = at.member('Pip');
    await expect(ada.send({ type: 'remove', member: id })).rejects.toMatchObject(refused('bot-in-play'));
    await ada.send({ type: 'stop' });
    await ada.send({ type: 'remove', member: id });
    expect(at.member('Pip')).toBeUndefined();
  });
});

describe('a table where only one person has sat', () => {
  test.for(['lobby', 'playing', 'over'])(
    'gives that place to whoever returns with the code (%s)',
    async (phase) => {
      const [at, ada] = await open('golf6', ['Ada'], { holes: 1 });
      await ada.send({ type: 'addBot', level: 'easy' });
      if (phase !== 'lobby') await ada.send({ type: 'start' });
      await at.playUntil(() => at.view.phase === phase);
      const host = ada.id;
      await at.restart();

      const again = await at.join('Ada');
      await again.send({ type: 'handOver', member: host, to: again.id });
      expect([again.id, at.view.host]).toEqual([host, host]);
      if (phase !== 'playing') await again.send({ type: 'start' });
      await at.playUntil(() => at.view.phase === 'over');
    },
  );

  const claim = async (at, name) => {
    const device = await at.join(name);
    await device.send({ type: 'handOver', member: 0, to: device.id });
    return device;
  };

  test('leaves no key with a stranger who once held the place', async () => {
    const [at] = await open('golf6', ['Ada']);
    await at.restart();
    const eve = await claim(at, 'Eve');
    eve.disconnect();
    await claim(at, 'Ada');
    await expect(eve.connect()).rejects.toMatchObject(refused('seat-lost'));
  });

  test('forgets whom a stranger dealt in, when the first token returns', async () => {
    const [at, ada] = await open('golf6', ['Ada']);
    await at.restart();
    const eve = await claim(at, 'Eve');
    const tab = await at.join('Tab');
    await eve.send({ type: 'start' });
    await ada.connect();
    ada.disconnect();
    await at.pass(3600);
    await expectNoControls(at, tab);
  });

  test('is open to a second try, but not once locked', async () => {
    const [at] = await open('golf6', ['Ada']);
    await at.restart();
    (await at.join('Ada')).disconnect();
    const ada = await claim(at, 'Ada');
    await ada.send({ type: 'sitOut', member: 1, out: true });
    await ada.send({ type: 'addBot', level: 'easy' });
    await ada.send({ type: 'start' });
    const eve = await at.join('Eve');
    await ada.send({ type: 'configure', settings: { locked: true } });
    ada.disconnect();
    await at.pass(3600);
    await expectNoControls(at, eve);
  });

  test('keeps the place while its holder is connected, and for good once a second person has sat', async () => {
    const [at, ada] = await open('golf6', ['Ada']);
    await ada.send({ type: 'addBot', level: 'easy' });
    await ada.send({ type: 'start' });
    const eve = await at.join('Eve');
    const claim = { type: 'handOver', member: ada.id, to: eve.id };
    await expect(eve.send(claim)).rejects.toMatchObject(refused('not-away'));

    await at.playUntil(() => at.table.match.between);
    await eve.send({ type: 'takeSeat', seat: 1 });
    ada.disconnect();
    await at.pass(AWAY_SECONDS);
    await expectNoControls(at, eve);
  });
});

test('while paused, nothing is dealt, played for anyone or announced', async () => {
  const [at, ada] = await betweenRounds('golf6');
  await ada.send({ type: 'pause', paused: true });
  const { step } = at.table.match.position;
  for (const command of [{ type: 'moveOn' }, { type: 'playFor', seat: 1 }, { type: 'nudge' }])
    await expect(ada.send(command)).rejects.toMatchObject(refused('paused'));
  await at.pass(3600);
  expect([at.table.match.position.step, at.notices]).toEqual([step, []]);
});
