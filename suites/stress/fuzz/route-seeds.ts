// A sound request for every route, and the check that none is missing.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { createTable } from '@facedown/client';
import { offerTransfer, screenStatus, takeTransfer } from '@facedown/client/routes';
import { at, type Options } from '@facedown/engine';
import { CLIENT_EDITION } from '@facedown/protocol';
import { TestServer } from '@facedown/server/testing/server';
import { DIST } from '../../process.ts';
import type { LockedTable } from './locked-table.ts';

export const METRICS_TOKEN = 'for-metrics';
const WEB = join(DIST, 'web');

export interface RouteSeed {
  /** What it is answered the first time, as it stands. */
  readonly status: number;
  readonly path: string;
  /** With one it is a POST. */
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
}

/** What the server has, so that a request can name it. */
export interface Samples {
  /** A lobby that anyone may join, and its one finished match. */
  readonly lobby: { readonly code: string; readonly token: string; readonly watchKey: string };
  readonly replay: string;
  /** The code of a television that waits to be paired. */
  readonly screen: string;
  readonly subscription: { readonly endpoint: string };
}

const [CLAIM, TAKEN, CONFIRMED, OFFERED] = [...'abcd'].map((digit) => digit.repeat(64)) as [
  string,
  string,
  string,
  string,
];
const SCREEN_SECRET = 'e'.repeat(32);

export async function createSamples(url: string, subscription: Samples['subscription']): Promise<Samples> {
  const host = await createTable(url, { game: 'golf6', name: 'Ada' });
  await host.addBot('easy');
  await host.start();
  await host.command({ type: 'stop' });
  const replay = at(await host.history(), 0).id;
  const lobby = { code: host.code, token: host.token, watchKey: host.watchKey };
  await host.close();
  for (const id of [TAKEN, CONFIRMED]) {
    await offerTransfer(url, id, 'YWJj');
    await takeTransfer(url, id, CLAIM);
  }
  const { code: screen } = (await screenStatus(url, SCREEN_SECRET)) as { code: string };
  return { lobby, replay, screen, subscription };
}

const ASSET = `/assets/${at(readdirSync(join(WEB, 'assets')), 0)}`;

export function routeSeeds(table: LockedTable, options: Options, samples: Samples): RouteSeed[] {
  const { code, watchKey, game, tokens } = table;
  const { lobby, replay, screen, subscription } = samples;
  // They have no seat, so nothing is ever posted for them.
  const place = { code, token: tokens.latecomer };
  const cookie = { cookie: `facedown_seat=${place.token}; other=%E0` };
  const edition = CLIENT_EDITION;
  const browser = { accept: 'text/html', 'accept-language': 'ar-EG,zh-Hant-TW;q=0.9,pt;q=0.8,*;q=0.1' };
  const post = (status: number, path: string, body: object, headers?: RouteSeed['headers']): RouteSeed => ({
    status,
    path,
    body,
    headers,
  });
  const pages = ['/', `/t/${code}`, `/t/${lobby.code}`, `/w/${watchKey}`, `/r/${replay}`, '/practice/skru'];
  const screens = ['/tv', `/tv/w/${watchKey}`, '/pair/KTRBXM'];
  const files = [ASSET, '/LICENSES.md', '/sw.js', '/manifest.webmanifest'];
  const facts = [`/api/replays/${replay}`, '/api/server', '/api/push', '/healthz', '/probe'];
  return [
    post(201, '/api/tables', { game: game.id, name: 'Di', options, password: 'none' }),
    post(403, `/api/tables/${code}/join`, { name: 'Di', edition }),
    post(200, `/api/tables/${code}/join`, { token: place.token, edition, firstView: true }),
    post(200, `/api/tables/${code}/join`, { edition }, cookie),
    post(200, `/api/tables/${lobby.code}/join`, { name: 'Di', edition }),
    // The refusal carries the invitation.
    post(403, `/api/tables/${lobby.code}/join`, { token: place.token, edition }),
    post(200, '/api/watch', { key: watchKey, edition }),
    post(200, `/api/tables/${code}/seats`, { add: tokens.host, drop: tokens.mover }, cookie),
    post(200, '/api/inbox', { places: [place, lobby].map((each) => ({ ...each, chatRead: 3 })) }),
    post(201, '/api/transfers', { id: OFFERED, data: 'YWJj' }),
    post(200, '/api/transfers/take', { id: TAKEN, claim: CLAIM }),
    post(200, '/api/transfers/confirm', { id: CONFIRMED, claim: CLAIM }),
    post(200, '/api/transfers/status', { id: TAKEN }),
    post(200, '/api/screens', { secret: SCREEN_SECRET }),
    post(200, '/api/screens/pair', { screen, by: { key: lobby.watchKey } }),
    post(200, '/api/screens/pair', { screen, by: { code: lobby.code, token: lobby.token } }),
    post(200, '/api/push/subscribe', { subscription, places: [place] }),
    post(200, '/api/push/unsubscribe', { endpoint: subscription.endpoint, places: [place] }),
    post(303, `/t/${code}`, {}),
    post(404, '/matchmake/joinOrCreate/table', {}),
    ...[...pages, ...screens, ...files, ...facts].map((path) => ({ status: 200, path, headers: browser })),
    { status: 404, path: '/mistyped', headers: browser },
    { status: 200, path: '/metrics', headers: { authorization: `Bearer ${METRICS_TOKEN}` } },
  ];
}

export function sendSeed(url: string, { path, body, headers }: RouteSeed): Promise<Response> {
  return fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
    redirect: 'manual',
  });
}

interface Route {
  readonly path: unknown;
  readonly methods: object;
}

/** What Express keeps of an app or a router. */
interface Router {
  readonly stack?: readonly { readonly route?: Route; readonly handle: Router }[];
}

function routesOf({ stack = [] }: Router): Route[] {
  return stack.flatMap(({ route, handle }) => (route ? [route] : routesOf(handle)));
}

/** Throws unless each of the app's routes is reached by a seed. Only a server in this process can be asked for them. */
export async function checkRouteSeeds(seeds: readonly RouteSeed[]): Promise<void> {
  const requests: (IncomingMessage & { route?: Route; app?: { router: Router } })[] = [];
  const server = await TestServer.start(
    {},
    { webFolder: WEB, onRequest: (request) => requests.push(request) },
  );
  try {
    for (const seed of seeds) await (await sendSeed(server.url, seed)).arrayBuffer();
  } finally {
    await server.stop();
  }
  const routes = routesOf(at(requests, 0).app?.router ?? {});
  assert.ok(routes.length > 0, 'Express no longer lists its routes in this way.');
  const missing = routes.flatMap((route) =>
    Object.keys(route.methods)
      .filter((name) => !requests.some((each) => each.route === route && each.method === name.toUpperCase()))
      .map((name) => `${name} ${String(route.path)}`),
  );
  assert.deepEqual(missing, [], `Add seeds to suites/stress/fuzz/route-seeds.ts for: ${missing.join(', ')}`);
}
