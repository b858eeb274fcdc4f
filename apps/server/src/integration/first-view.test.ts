import { openTicket } from '@facedown/client/open-ticket';
import { ticketToPlay } from '@facedown/client/routes';
import { games } from '@facedown/games';
import { catalogue } from '@facedown/games/catalogue';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { post } from '../testing/wire.ts';

let server;
beforeAll(async () => (server = await TestServer.start()));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const ticketFor = (code, who) => ticketToPlay(server.url, code, { ...who, firstView: true });

/** Its first socket fails, and its second ticket is whatever `renew` gives. */
async function withoutSocket({ code, token }, renew) {
  const ticket = await ticketFor(code, { token });
  const spoilt = { ...ticket, reservation: { ...ticket.reservation, sessionId: 'none' } };
  const opening = await openTicket(server.url, { code, ticket: spoilt, games: catalogue, renew });
  onTestFinished(() => opening.table.close());
  return opening;
}

async function dealt(game) {
  const players = await server.lobby(game, 2);
  await players[0].start();
  await until(players[1], () => players[1].frame);
  return players;
}

test.for(games.map(({ id }) => id))(
  'in %s, a ticket shows a sleeping table as its socket did',
  async (id) => {
    const [ada, bo] = await dealt(id);
    const { view, waiting, step } = bo.frame;
    await server.closeClients();
    await server.restart();
    const { table } = await withoutSocket(bo, () => new Promise(() => {}));
    expect([table.connected, table.opening, table.seat]).toEqual([false, true, 1]);
    expect(table.view).toEqual(view);
    expect(table.frame).toMatchObject({ waiting, step, events: [], heard: false });
    expect(table.table.members.map(({ id: member, away }) => [member, away])).toContainEqual([
      bo.member,
      false,
    ]);
    expect(table.view.own).not.toEqual(ada.view.own);
  },
);

test('a move and a command that are made before the socket opens are sent once it has', async () => {
  const ada = (await dealt('golf6')).find((player) => player.legalMoves().length > 0);
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  const renew = () => gate.then(() => ticketToPlay(server.url, ada.code, { token: ada.token }));
  const { table, opened } = await withoutSocket(ada, renew);
  const sent = [table.move(table.legalMoves()[0]), table.command({ type: 'say', text: 'back' })];
  expect(ada.step).toBe(0);
  letThrough();
  await Promise.all([opened, ...sent]);
  expect([table.connected, table.opening, table.step]).toEqual([true, false, 1]);
  expect(table.notices.at(-1)).toMatchObject({ text: 'back' });
});

test('if no socket opens, what was waiting is refused and is never sent', async () => {
  const ada = (await dealt('golf6')).find((player) => player.legalMoves().length > 0);
  let refuse;
  const renewal = new Promise((_, reject) => (refuse = reject));
  renewal.catch(() => {});
  const { table, opened } = await withoutSocket(ada, () => renewal);
  const outcomes = Promise.allSettled([opened, table.move(table.legalMoves()[0])]);
  refuse(new Error('no ticket'));
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect([table.ended, ada.step]).toEqual(['closed', 0]);
});

test('a seat link shows no card until its socket has spent it', async () => {
  const [, bo] = await dealt('thwart');
  const linked = await ticketFor(bo.code, { token: await bo.command({ type: 'moveSeat' }) });
  expect(linked.firstView).toBeUndefined();
  expect((await ticketFor(bo.code, { token: linked.token }).catch(() => ({}))).firstView).toBeUndefined();
  expect(bo.ended).toBeUndefined();
});

test('there is no first view in the lobby, for a spectator or unless asked for, and a latecomer has no own view', async () => {
  const [ada] = await server.lobby('thwart', 2);
  const { code, token, watchKey } = ada;
  expect(await ticketFor(code, { token })).not.toHaveProperty('firstView');
  await ada.start();
  expect(await ticketToPlay(server.url, code, { token })).not.toHaveProperty('firstView');
  const watching = await post(server.url, 'watch', { key: watchKey, firstView: true });
  expect(Object.keys(await watching.json())).toEqual(['reservation', 'build']);
  const late = await server.join(code, { name: 'Cy' });
  expect((await ticketFor(code, { token: late.token })).firstView.view).toEqual({ shared: ada.view.shared });
});
