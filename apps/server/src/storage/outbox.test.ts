import { hashToken } from '@facedown/table';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { PUSH_TIMING } from '../push/sender.ts';
import { DATABASE_KIND, watched } from '../testing/database.ts';
import { nextToMove } from '../testing/play.ts';
import {
  database,
  DAY,
  dealt,
  HOUR,
  kinds,
  lobby,
  look,
  other,
  raise,
  rows,
  sendAfter,
  sender,
  server,
  startPushServer,
} from '../testing/push.ts';
import { NUDGE_GAP_MS, withdrawAlerts } from './outbox.ts';

startPushServer();

describe('what is sent', () => {
  test('a deal that is also your turn is one message, with no secret in it', async () => {
    const { bo, device, place } = await dealt();
    await sendAfter();
    await sendAfter(HOUR);
    const [{ message, text, headers }, ...more] = device.posts;
    expect(more).toEqual([]);
    expect(message).toEqual({ kind: 'deal', place, game: 'skru', title: 'Friday Club', name: 'Bo' });
    expect(headers.urgency).toBe('normal');
    expect(Number(headers.ttl) / (DAY / 1000)).toBeCloseTo(7, 2);
    for (const secret of [bo.code, bo.token, hashToken(bo.token), bo.watchKey])
      expect(text + JSON.stringify(headers)).not.toContain(secret.slice(0, 12));
  });

  test.for([
    [{ pace: 'live' }, 'high', 15],
    [{ turnHours: 2 }, 'normal', 120],
  ])('with %j its urgency is %s, and it lasts %i minutes', async ([settings, urgency, minutes]) => {
    const { device } = await dealt(settings);
    await sendAfter();
    expect(device.posts[0].headers.urgency).toBe(urgency);
    expect(device.posts[0].headers.ttl / 60).toBeCloseTo(minutes, 0);
  });

  test('each turn of a round is told once, however many moves it takes, under one topic', async () => {
    const { ada, bo, device } = await lobby({}, undefined, 'golf6');
    await ada.start();
    const movers = [];
    for (let move = 0; move < 16; move++) {
      const mover = await nextToMove([ada, bo]);
      await sendAfter(PUSH_TIMING.gapMs);
      movers.push(mover === bo ? 'b' : 'a');
      await mover.move(mover.legalMoves()[0]);
    }
    const turns = movers.join('').match(/b+/g);
    expect(turns).toContain('bb');
    expect(kinds(device)).toEqual([
      ...(movers[0] === 'b' ? ['deal'] : ['match', 'turn']),
      ...turns.slice(1).map(() => 'turn'),
    ]);
    expect(new Set(device.posts.map(({ headers }) => headers.topic)).size).toBe(1);
  });

  test('a limit that is near is urgent, and says when it ends', async () => {
    const { bo, device } = await dealt({ turnHours: 24 });
    await sendAfter();
    await sendAfter(22 * HOUR);
    await raise(bo, 'limit', 'near');
    await sendAfter();
    const { message, headers } = device.posts[1];
    expect([message.kind, headers.urgency]).toEqual(['limit', 'high']);
    expect((message.endsAt - Date.now()) / HOUR).toBeCloseTo(2, 1);
  });

  test('a nudge names its sender, comes once in a turn, and not soon again in the next', async () => {
    const { ada, bo, device } = await dealt();
    await sendAfter();
    await ada.command({ type: 'nudge' });
    await sendAfter(PUSH_TIMING.gapMs);
    expect(device.posts[1].message).toMatchObject({ kind: 'nudge', by: 'Ada' });
    await raise(bo, 'nudge', 'next turn');
    await sendAfter(NUDGE_GAP_MS);
    const cy = await server.join(ada.code, { name: 'Cy' });
    await cy.command({ type: 'nudge' });
    await sendAfter(PUSH_TIMING.gapMs);
    expect(kinds(device)).toEqual(['deal', 'nudge']);
    await raise(bo, 'nudge', 'next turn');
    await sendAfter();
    expect(kinds(device)).toEqual(['deal', 'nudge', 'nudge']);
  });

  test('a host who deals again and again is heard once a minute', async () => {
    const { ada, device } = await dealt();
    for (let deal = 0; deal < 3; deal++) {
      await sendAfter(1000);
      await ada.command({ type: 'stop' });
      await ada.start();
    }
    await sendAfter();
    expect(kinds(device)).toEqual(['deal']);
    await sendAfter(PUSH_TIMING.gapMs);
    expect(kinds(device)).toEqual(['deal', 'deal']);
  });

  test('someone who has looked since is told of the next turn at once', async () => {
    const { bo, device } = await dealt();
    await sendAfter();
    await withdrawAlerts(database, bo.code, hashToken(bo.token));
    await raise(bo, 'turn', 'next');
    await sendAfter();
    expect(kinds(device)).toEqual(['deal', 'turn']);
  });
});

describe('nothing is sent', () => {
  test('to someone who is looking', async () => {
    const { ada, bo, device } = await lobby();
    await look(bo, true);
    await ada.start();
    await ada.command({ type: 'nudge' });
    await sendAfter();
    expect(device.posts).toEqual([]);
  });

  test.for([
    [
      'has come to look',
      ({ bo }) => look(bo, true).then(() => expect.poll(rows).toMatchObject([{ due_at: null }])),
    ],
    ['has been removed', ({ ada, bo }) => ada.command({ type: 'remove', member: bo.member })],
    ['has no match any more', ({ ada }) => ada.command({ type: 'stop' })],
    ['is a week late', () => sendAfter(7 * DAY + 1000)],
    ['has a service that is no longer listed', () => sendAfter(0, { services: [other.host] })],
  ])('to someone who %s', async ([, meanwhile]) => {
    const table = await dealt();
    expect(await rows()).toMatchObject([{ due_at: expect.any(Number) }]);
    await meanwhile(table);
    await sendAfter();
    expect(table.device.posts).toEqual([]);
    expect((await rows()).filter(({ due_at }) => due_at !== null)).toEqual([]);
  });

  test('of a turn that is not awaited, which may be raised again when it is', async () => {
    const { ada, bo, device } = await dealt();
    await sendAfter();
    await raise(bo, 'turn', 'next');
    await ada.command({ type: 'pause', paused: true });
    await sendAfter(HOUR);
    expect(kinds(device)).toEqual(['deal']);
    await ada.command({ type: 'pause', paused: false });
    await raise(bo, 'turn', 'next');
    await sendAfter();
    expect(kinds(device)).toEqual(['deal', 'turn']);
  });
});

test('an idle sender makes one statement, and the outbox is read only through its indexes', async () => {
  let statements = 0;
  await sender({ database: watched(database, () => statements++) }).flush();
  expect(statements).toBe(1);
  const wheres = { due: 'due_at <= 1 order by due_at', place: "code = ''", device: "device = ''" };
  for (const [index, where] of Object.entries(wheres)) {
    const plan = await database.sql.transaction().execute(async (transaction) => {
      if (DATABASE_KIND === 'postgres') await sql`set local enable_seqscan = off`.execute(transaction);
      const explain = DATABASE_KIND === 'sqlite' ? 'explain query plan' : 'explain';
      return sql.raw(`${explain} select * from push_subscriptions where ${where}`).execute(transaction);
    });
    expect(JSON.stringify(plan.rows)).toContain(`push_by_${index}`);
  }
});
