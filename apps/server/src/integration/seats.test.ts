import { fetchRecord } from '@facedown/client';
import { readRecord, seededRng } from '@facedown/engine';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { ManualClock } from '../testing/manual-clock.ts';
import { caughtUp, nextToMove, playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post, Wire } from '../testing/wire.ts';

const clock = new ManualClock();
let server;
beforeAll(async () => (server = await TestServer.start({}, { deps: { clock } })));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const member = (client, name) => client.table.members.find((each) => each.name === name);
const DRAW = { type: 'draw', from: 'stock' };

async function goAway(client, witness) {
  const { name } = client.table.members.find(({ id }) => id === client.member);
  await client.close();
  await until(witness, () => member(witness, name).away);
}

/** A round trip to the table and back, after which anything that was due has been done and seen. */
async function settle(client) {
  await new Promise((resolve) => setTimeout(resolve, 20));
  await client.command({ type: 'sitOut', member: client.member, out: false });
}

/** Golf, played until it is this seat's turn to draw. */
async function golfAt(seat, people = 2, options = { holes: 2 }) {
  const players = await server.lobby('golf6', people, options);
  await players[0].start();
  await playOn(players, seededRng('seats'), () => {
    const { phase, active } = players[0].view.shared;
    return phase === 'draw' && active === seat;
  });
  return players;
}

async function recordOf(client) {
  await until(client, () => client.replays.length > 0);
  return readRecord(await fetchRecord(server.url, client.replays.at(-1).id));
}

test("with the host's phone locked for five minutes the others play on, and the host returns without typing", async () => {
  const [ada, bo] = await golfAt(0);
  await goAway(ada, bo);
  clock.pass(300);
  await until(bo, () => bo.legalMoves().length > 0);
  expect(member(bo, 'Ada')).toMatchObject({ away: true, covered: true });
  expect(bo.table.host).toBe(bo.member);

  const back = await server.join(ada.code, { token: ada.token });
  expect([back.seat, back.table.host]).toEqual([0, back.member]);
  expect(member(back, 'Ada')).toMatchObject({ away: false, covered: false });
  await playOn([back, bo], seededRng('on'), () => back.legalMoves().length > 0);
  const { step } = back;
  await settle(back);
  expect(back.step).toBe(step);
});

test('a host who spends a minute in a chat app is still the host, and no bot has moved for them', async () => {
  const [ada, bo] = await golfAt(0);
  const { step } = bo;
  await goAway(ada, bo);
  clock.pass(89);
  await settle(bo);
  expect([bo.step, bo.table.host, member(bo, 'Ada').covered]).toEqual([step, ada.member, false]);
  await expect(bo.command({ type: 'pause', paused: true })).rejects.toMatchObject({ code: 'host-only' });
});

test('a reload while holding a drawn card, with the old socket still open, gives the same seat and card at once', async () => {
  const [, bo] = await golfAt(1);
  await bo.move(DRAW);
  const reloaded = await server.join(bo.code, { token: bo.token });
  expect(bo.view.own.held).toMatch(/^(\d+|[AJQK])[SHDCK]$/);
  expect([reloaded.seat, reloaded.view]).toEqual([1, bo.view]);
});

test('a duplicated tab shares the one seat, and the two do not fight over it', async () => {
  const [ada, bo] = await golfAt(0);
  const twin = await server.join(ada.code, { token: ada.token });
  let drops = 0;
  for (const tab of [ada, twin]) tab.onChange(() => (drops += Number(!tab.connected)));
  await ada.move(DRAW);
  await caughtUp([ada, twin]);
  await twin.move({ type: 'discard' });
  await caughtUp([ada, twin, bo]);
  expect([drops, bo.table.members.length, ada.view]).toEqual([0, 2, twin.view]);

  await twin.close();
  await settle(bo);
  expect(member(bo, 'Ada').away).toBe(false);
});

test('a fifth tab closes the oldest, which stays closed', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const tabs = [];
  for (let tab = 0; tab < 4; tab++) tabs.push(await server.join(ada.code, { token: ada.token }));
  await until(ada, () => ada.ended);
  expect([ada.ended, ...tabs.map(({ connected }) => connected)]).toEqual([
    'too-many-tabs',
    true,
    true,
    true,
    true,
  ]);
});

test('the cookie alone takes a seat back when a browser has erased its storage', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const path = `tables/${ada.code}/join`;
  const joined = await post(server.url, path, { name: 'Bo' });
  const [cookie] = joined.headers.getSetCookie();
  expect(cookie).toContain('HttpOnly');

  const back = await post(server.url, path, {}, { cookie: cookie.split(';')[0] });
  expect((await back.json()).token).toBe((await joined.json()).token);
  expect(await (await post(server.url, path, {})).json()).toMatchObject({ code: 'name-needed' });
  expect(await (await post(server.url, path, {}, { cookie: 'facedown_seat=old' })).json()).toMatchObject({
    code: 'name-needed',
  });
});

test('the host hands an absent seat to someone who lost theirs: all are told, and the old token dies', async () => {
  const [ada, bo] = await golfAt(1);
  const eye = await server.watch(ada.watchKey);
  await bo.move(DRAW);
  const again = await server.join(ada.code, { name: 'Bo' });
  const handOver = { type: 'handOver', member: bo.member, to: again.member };
  expect([again.seat, again.view.own]).toEqual([undefined, undefined]);
  await expect(ada.command(handOver)).rejects.toMatchObject({ code: 'not-away' });

  await goAway(bo, ada);
  await ada.command(handOver);
  await until(again, () => again.connected && again.view.own);
  expect([again.seat, again.view]).toEqual([1, bo.view]);
  for (const client of [ada, again, eye]) {
    await until(client, () => client.notices.length > 0);
    expect(client.notices).toMatchObject([
      { kind: 'handedOver', by: { name: 'Ada' }, member: { name: 'Bo' }, to: { name: 'Bo 2' } },
    ]);
  }
  await expect(server.join(ada.code, { token: bo.token })).rejects.toMatchObject({ code: 'seat-lost' });
});

test('a private link moves a seat to another device, and the old one is let go only when it is used', async () => {
  const [, bo] = await golfAt(1);
  const token = await bo.command({ type: 'moveSeat' });
  await bo.move(DRAW);
  const laptop = await server.join(bo.code, { token });
  await until(bo, () => bo.ended);
  expect([laptop.seat, laptop.view, bo.ended]).toEqual([1, bo.view, 'seat-lost']);
  await expect(server.join(bo.code, { token: bo.token })).rejects.toMatchObject({ code: 'seat-lost' });
});

test('when the host leaves the lobby, another person gets the controls', async () => {
  const [ada, bo, cy] = await server.lobby('golf6', 3);
  await ada.leave();
  await until(bo, () => bo.table.host === bo.member);
  await goAway(bo, cy);
  clock.pass(90);
  await until(cy, () => cy.table.host === cy.member);
  await cy.start();
  expect(cy.table.seats).toEqual([bo.member, cy.member]);
});

test('when the host leaves on the score screen, another person can move on', async () => {
  const players = await golfAt(0, 3);
  const [ada, bo] = players;
  await playOn(players, seededRng('hole'), () => ada.view.shared.phase === 'between');
  await ada.leave();
  await until(bo, () => bo.table.host === bo.member);
  await bo.command({ type: 'moveOn' });
  expect(bo.view.shared.hole).toBe(2);
});

test('when the player owed the last turn leaves, it is played for them and the hole is scored once', async () => {
  const players = await golfAt(0, 2, { holes: 1 });
  await playOn(players, seededRng('close'), () => players[0].view.shared.closer >= 0);
  const owed = await nextToMove(players);
  const closer = players.find((player) => player !== owed);
  await goAway(owed, closer);
  clock.pass(90);

  const { steps } = await recordOf(closer);
  await until(closer, () => closer.result);
  expect(steps.at(-1)).toMatchObject({ by: 'bot', seat: owed.seat });
  expect(closer.view.shared.players.map(({ scores }) => scores)).toEqual(
    closer.result.scores.map((score) => [score]),
  );
  expect(closer.table.members.map(({ played }) => played)).toEqual([1, 1]);
});

test('with every person away the match waits, and after a week the first one back waits for the rest', async () => {
  const [ada, bo] = await golfAt(1);
  const eye = await server.watch(ada.watchKey);
  const { step } = ada;
  await goAway(ada, eye);
  await goAway(bo, eye);
  clock.pass(7 * 86_400);
  const back = await server.join(ada.code, { token: ada.token });
  await settle(back);
  expect([back.step, back.seat]).toEqual([step, 0]);

  clock.pass(90);
  await until(back, () => back.legalMoves().length > 0);
  expect(back.step).toBeGreaterThan(step);
});

test('a reload by the only player present does not start the wait for an absent one again', async () => {
  const [ada, bo] = await golfAt(0);
  await goAway(ada, bo);
  clock.pass(300);
  await until(bo, () => bo.legalMoves().length > 0);
  await bo.close();
  const row = server.running.database.sql.selectFrom('tables').select('owner').where('code', '=', bo.code);
  await expect.poll(() => row.execute()).toEqual([{ owner: null }]);
  clock.pass(5);

  const back = await server.join(bo.code, { token: bo.token });
  expect([member(back, 'Ada').covered, back.table.host]).toEqual([true, back.member]);
});

test('with the players away, someone who has only the code never gets the controls of their match', async () => {
  const [ada, bo] = await golfAt(0);
  const stranger = await server.join(ada.code, { name: 'Cy' });
  await goAway(ada, stranger);
  await goAway(bo, stranger);
  clock.pass(300);
  const handOver = { type: 'handOver', member: ada.member, to: stranger.member };
  await expect(stranger.command(handOver)).rejects.toMatchObject({ code: 'host-only' });
  expect((await server.join(ada.code, { token: ada.token })).view).toEqual(ada.view);
});

test('someone who plays bots alone and has lost their token can take their own seat back', async () => {
  const [ada] = await server.lobby('golf6', 1);
  await ada.addBot();
  await ada.start();
  const again = await server.join(ada.code, { name: 'Ada' });
  await goAway(ada, again);
  clock.pass(90);
  await until(again, () => again.table.host === again.member);
  await again.command({ type: 'handOver', member: ada.member, to: again.member }).catch(() => {});
  await until(again, () => again.connected && again.view.own);
  expect(again.seat).toBe(0);
});

test('a host who sits out can have a turn played while every player is away', async () => {
  const [ada, bo, cy] = await server.lobby('golf6', 3);
  await ada.command({ type: 'sitOut', member: ada.member, out: true });
  await ada.start();
  await goAway(bo, ada);
  await goAway(cy, ada);
  await ada.command({ type: 'playFor', seat: ada.frame.waiting[0] });
  await expect.poll(() => ada.step).toBeGreaterThan(0);
});

test('when the clock runs out a bot plays that one turn, and hands the seat back', async () => {
  const [ada, bo] = await golfAt(1);
  expect(bo.deadline).toBeUndefined();
  await ada.command({ type: 'configure', settings: { turnSeconds: 30 } });
  clock.pass(20);
  await bo.move(DRAW);
  const { step } = bo;
  clock.pass(10);
  await until(ada, () => ada.legalMoves().length > 0);
  expect(member(ada, 'Bo').covered).toBe(false);

  clock.pass(29);
  await ada.command({ type: 'stop' });
  expect((await recordOf(ada)).steps.slice(step)).toMatchObject([{ by: 'clock', seat: 1 }]);
});

test('a bot that covers for a person never calls Skru, guesses or changes a routine', async () => {
  for (const [game, options] of [
    ['skru', { rounds: 1 }],
    ['routines', { games: 1 }],
  ]) {
    const [ada, bo] = await server.lobby(game, 2, options);
    await ada.start();
    await goAway(bo, ada);
    clock.pass(90);
    const quiet = () => ada.legalMoves().filter(({ type }) => !['call', 'guess', 'change'].includes(type));
    for (let turn = 0; turn < 60 && (await nextToMove([ada])); turn++) await ada.move(quiet().at(-1));
    if (ada.phase === 'playing') await ada.command({ type: 'stop' });

    const covered = (await recordOf(ada)).steps.filter(({ by }) => by === 'bot').map(({ move }) => move.type);
    expect(covered.length).toBeGreaterThan(3);
    expect(covered.filter((type) => ['call', 'guess', 'change'].includes(type))).toEqual([]);
  }
});

test('a removed player is sent nothing more, and a bot plays out their seat', async () => {
  const [ada, bo] = await golfAt(1);
  const wire = await Wire.open(server.url, `tables/${bo.code}/join`, { token: bo.token });
  const frames = wire.frames.length;
  await ada.command({ type: 'remove', member: bo.member });
  await until(ada, () => ada.legalMoves().length > 0);
  await wire.closed;
  await until(bo, () => bo.ended);
  expect([wire.frames.length, bo.ended]).toEqual([frames, 'seat-lost']);
  expect(ada.notices).toMatchObject([{ kind: 'removed', member: { name: 'Bo' } }]);
});
