import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seededRng } from '@facedown/engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { caughtUp, playOn, until } from '../../apps/server/src/testing/play.ts';
import { testSpecs } from '../../apps/server/src/testing/specs.ts';
import { runFacedown, ServerProcess } from '../process.ts';
import { buildRelease, RELEASES } from './releases.ts';

// A release stores matches, and is replaced by this build under its open clients. Every client here is the release's own.

describe.for(RELEASES)('after an upgrade from %s', (commit) => {
  const tables = new Map();
  const clients = [];
  let client;
  let rules;
  let server;

  const kept = async (opening) => clients[clients.push(await opening) - 1];
  const outcome = (asking) =>
    asking.then(
      () => 'ok',
      ({ code }) => code,
    );

  async function lobby(game, options) {
    const host = await kept(client.createTable(server.url, { game, name: 'Ada', options }));
    return [host, await kept(client.joinTable(server.url, host.code, { name: 'Bo' }))];
  }

  beforeAll(async () => {
    const built = buildRelease(commit);
    client = await import(/* @vite-ignore */ pathToFileURL(join(built, 'client.js')).href);
    const released = await ServerProcess.start({}, join(built, 'facedown.js'));
    server = released;
    rules = await import(/* @vite-ignore */ pathToFileURL(join(built, 'rules.js')).href);
    for (const { game, quick } of testSpecs.filter((testSpec) => rules.findGame(testSpec.game.id))) {
      const players = await lobby(game.id, quick);
      const [host] = players;
      await host.addBot('easy');
      await host.start();
      await playOn(players, seededRng(game.id));
      await host.start();
      await playOn(players, seededRng(game.id), () => host.step >= 9);
      await host.command({ type: 'pause', paused: true });
      const watcher = await kept(client.watchTable(server.url, host.watchKey));
      await caughtUp([...players, watcher]);
      const record = await client.fetchRecord(server.url, host.replays[0].id);
      const views = [...players, watcher].map(({ view }) => view);
      tables.set(game.id, { players, watcher, record, views, members: host.table.members });
    }
    await released.kill();
    await Promise.all(clients.map((each) => until(each, () => !each.connected)));
    server = await ServerProcess.start({ PORT: String(released.port), DATA_DIR: released.dataDir });
    await Promise.all(clients.map((each) => until(each, () => each.connected)));
    return () => released.stop();
  }, 600_000);

  afterAll(async () => {
    await Promise.all(clients.map((each) => each.close()));
    await server?.stop();
  });

  test.for(['golf6', 'golf9', 'golf-sudden', 'skru', 'thwart', 'routines'])(
    '%s is as it was, plays on, and deals again',
    async (game) => {
      const { players, watcher, record, views, members } = tables.get(game);
      const [host] = players;
      await caughtUp([...players, watcher]);
      // A view may gain fields, but keeps all that it had.
      expect([...players, watcher].map(({ view }) => view)).toMatchObject(views);
      await until(host, () => host.table.members.every(({ away }) => !away));
      expect(host.table.members).toMatchObject(members);
      expect(await client.fetchRecord(server.url, host.replays[0].id)).toBe(record);

      await host.command({ type: 'pause', paused: false });
      await playOn(players, seededRng('on'));
      await host.start();
      await playOn(players, seededRng('again'));
      await until(host, () => host.replays.length === 3);
      for (const { id } of host.replays) {
        const file = join(server.dataDir, `${id}.json`);
        const text = await client.fetchRecord(server.url, id);
        expect(rules.verifyRecord(rules.games, rules.readRecord(text)).at(-1).result).toBeDefined();
        writeFileSync(file, text);
        expect(await runFacedown(['verify', file])).toMatchObject({ code: 0 });
      }
    },
  );

  test.for([
    ['golf9', { kingValue: 25, twoValue: -7, oneEyedJacks: true, lines: 'all', matchedNegatives: 'keep' }],
    ['golf6', { blockBonus: -20, outPenalty: 'double', outBonus: -5, playTo: 50 }],
    ['skru', { rounds: 3, replicas: 4, greenOnRed: true, callerWinsTies: true }],
    ['thwart', { hands: 1, freeCards: 2 }],
  ])('its client plays %s to the end with the later options %j', async ([game, options]) => {
    const players = await lobby(game, options);
    await players[0].start();
    await playOn(players, seededRng(game));
    await Promise.all(players.map((each) => until(each, () => each.result)));
    expect(players[1].options).toMatchObject(options);
  });

  test('its client is told that it is too old for a new game or option', async () => {
    await expect(client.createTable(server.url, { game: 'golf4', name: 'Ada' })).rejects.toThrow(
      'client-too-old',
    );
    const players = await lobby('skru');
    await outcome(players[0].command({ type: 'chooseGame', game: 'skru', options: { thief: true } }));
    await Promise.all(players.map((each) => until(each, () => each.ended)));
    expect(players.map(({ ended }) => ended)).toEqual(['table-broken', 'table-broken']);
  });

  test('its client makes a new table, and gives every command that it had', async () => {
    const [ada, bo] = await lobby('golf6', { holes: 3 });
    const send = async (who, command) => expect(await outcome(who.command(command)), command.type).toBe('ok');
    await ada.addBot();
    await send(ada, { type: 'setLevel', member: 2, level: 'easy' });
    await send(bo, { type: 'rename', name: 'Bob' });
    await send(bo, { type: 'say', text: 'Hello' });
    await send(bo, { type: 'react', reaction: 'cheer' });
    await send(bo, { type: 'sitOut', member: bo.member, out: false });
    await send(ada, { type: 'mute', member: bo.member, muted: false });
    await send(ada, { type: 'configure', settings: { turnSeconds: 600 } });
    await send(ada, { type: 'renewWatchLink' });
    await ada.start();

    const laptop = await kept(
      client.joinTable(server.url, ada.code, { token: await bo.command({ type: 'moveSeat' }) }),
    );
    await playOn([ada, laptop], seededRng('turn'), () => laptop.legalMoves().length > 0);
    await send(ada, { type: 'nudge' });
    await send(ada, { type: 'playFor', seat: 1 });
    await until(ada, () => !ada.frame.waiting.includes(1));
    await playOn([ada, laptop], seededRng('hole'), () => ada.view.shared.phase === 'between');
    const late = await kept(client.joinTable(server.url, ada.code, { name: 'Cy' }));
    await send(late, { type: 'takeSeat', seat: 2 });
    await send(ada, { type: 'moveOn' });
    await send(ada, { type: 'lastRound' });

    await laptop.close();
    await until(ada, () => ada.table.members[1].away);
    const back = await kept(client.joinTable(server.url, ada.code, { name: 'Bo' }));
    await send(ada, { type: 'handOver', member: bo.member, to: back.member });
    await until(back, () => back.seat === 1);
    await send(ada, { type: 'remove', member: late.member });
    await send(ada, { type: 'stop' });
    await send(ada, { type: 'chooseGame', game: 'skru' });
    await send(ada, { type: 'orderSeats', members: [back.member, ada.member] });
    await send(ada, { type: 'makeHost', member: back.member });
    expect([ada.seat, ada.table.host]).toEqual([1, back.member]);
    await back.leave();
    expect(ada.notices.map(({ kind }) => kind)).toContain('handedOver');
  });
});
