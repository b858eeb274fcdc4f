// What the tests of notifications share: a server, two stand-in push services, and a table with a subscribed device.
import assert from 'node:assert/strict';
import { globalAgent } from 'node:https';
import type { RemoteTable } from '@facedown/client';
import type { PushFacts } from '@facedown/protocol';
import { hashToken, type Alert, type Settings } from '@facedown/table';
import { afterAll, afterEach, beforeAll, inject, vi } from 'vitest';
import { createLog } from '../log.ts';
import { Sender, type SenderParts } from '../push/sender.ts';
import { Vapid } from '../push/vapid.ts';
import { queueAlerts } from '../storage/outbox.ts';
import type { Database } from '../storage/rows.ts';
import { PushService, type StandInDevice } from './push-service.ts';
import { TestServer } from './server.ts';

type Place = Pick<RemoteTable, 'code' | 'token'>;

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

export let server: TestServer;
export let database: Database;
/** The server lists `service`, and must never connect to `other`. */
export let service: PushService;
export let other: PushService;
/** The server's public key. */
export let key: string;

let logged = '';
const log = createLog('debug', { write: (line) => void (logged += line) });

/** For a test that causes an error on purpose. */
export function clearLog(): void {
  logged = '';
}

/** Call at the top of a test file. Each test then also fails on a malformed post, or an error or endpoint in the log. */
export function startPushServer(): void {
  beforeAll(async () => {
    [service, other] = [await PushService.start(), await PushService.start()];
    globalAgent.options.ca = [service.certificate, other.certificate];
    const env = { PUSH_SERVICES: service.host, DATABASE_URL: inject('postgresUrl') ?? '' };
    // The server's own sender is left idle, so that each test says when one looks at the outbox.
    server = await TestServer.start(env, { log, pushTiming: { pollMs: HOUR } });
    ({ database } = server.running);
    key = String(((await (await fetch(`${server.url}/api/push`)).json()) as PushFacts).key);
  });

  afterEach(async () => {
    vi.useRealTimers();
    await server.closeClients();
    await database.sql.deleteFrom('push_subscriptions').execute();
    assert.deepEqual([service.faults, other.faults, other.connections], [[], [], 0]);
    assert.doesNotMatch(logged, /\/send\/|"level":"error"/);
  });

  afterAll(async () => {
    await server.stop();
    delete globalAgent.options.ca;
    service.stop();
    other.stop();
    clearLog();
  });
}

export function sender(parts: Partial<SenderParts> = {}): Sender {
  return new Sender({
    database,
    vapid: new Vapid(database, undefined),
    services: [service.host],
    log,
    report: (err) => log.error({ err }, 'fault'),
    ...parts,
    timing: { spacingMs: 0, ...parts.timing },
  });
}

/** Lets so much time pass, and then sends what is due. */
export async function sendAfter(ms = 0, parts: Partial<SenderParts> = {}): Promise<void> {
  const now = Date.now() + ms;
  vi.useFakeTimers({ toFake: ['Date'], now });
  await sender(parts).flush();
}

async function call(route: string, body: object, places: readonly Place[]) {
  const response = await fetch(`${server.url}/api/push/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...body, places: places.map(({ code, token }) => ({ code, token })) }),
  });
  return { status: response.status, ...((await response.json()) as { places?: (string | null)[] }) };
}

export function subscribe({ subscription }: StandInDevice, ...places: Place[]) {
  return call('subscribe', { subscription }, places);
}

export function unsubscribe({ subscription: { endpoint } }: StandInDevice, ...places: Place[]) {
  return call('unsubscribe', { endpoint }, places);
}

export function kinds({ posts }: StandInDevice): string[] {
  return posts.map(({ message }) => message.kind);
}

export function rows() {
  return database.sql.selectFrom('push_subscriptions').selectAll().execute();
}

/** A round trip, after which the table has handled it. */
export async function look(player: RemoteTable, isLooking: boolean): Promise<void> {
  player.setLooking(isLooking);
  const name = player.table.members.find(({ id }) => id === player.member)?.name ?? '';
  await player.command({ type: 'rename', name });
}

/** Ada is at the table. Bo has subscribed a device, and is not looking. */
export async function lobby(settings: Partial<Settings> = {}, device = service.device(key), game = 'skru') {
  const [ada, bo] = await server.lobby(game, 2);
  assert.ok(bo);
  await ada.command({ type: 'configure', settings: { pace: 'relaxed', title: 'Friday Club', ...settings } });
  const place = (await subscribe(device, bo)).places?.[0];
  await look(bo, false);
  return { ada, bo, device, place };
}

/** The deal waits for both to look at their cards, and Bo's notification of it is queued. */
export async function dealt(settings?: Partial<Settings>, device?: StandInDevice) {
  const table = await lobby(settings, device);
  await table.ada.start();
  return table;
}

export function raise({ code, token }: Place, kind: Alert['kind'], turn: string): Promise<void> {
  const alert = { tokenHash: hashToken(token), kind, key: turn, game: 'skru', title: '' };
  return database.sql.transaction().execute((transaction) => queueAlerts(transaction, code, [alert]));
}
