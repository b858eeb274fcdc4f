import assert from 'node:assert/strict';
import { Agent, request, type RequestOptions } from 'node:http';
import { pick, type Rng } from '@facedown/engine';
import { mutate, mutateBytes, mutateText } from './mutate.ts';
import type { LockedTable } from './locked-table.ts';
import type { Target } from './target.ts';

const HEADERS: readonly (readonly [string, string])[] = [
  ['content-type', 'application/json; charset=utf-16'],
  ['content-encoding', 'gzip'],
  ['cookie', 'facedown_seat=abc; other=%E0'],
  ['host', 'localhost:2567'],
  ['range', 'bytes=0-99999999'],
  ['if-match', '"abc"'],
  ['accept-encoding', 'br;q=1, gzip;q=0.5'],
  ['authorization', 'Bearer abc'],
  ['x-forwarded-for', '192.0.2.1, 2001:db8::1'],
  ['x-forwarded-proto', 'https, http'],
  ['x-forwarded-host', 'example.org'],
];

/** Good values, to be damaged. */
interface Samples {
  readonly files: readonly string[];
  readonly subscription: { readonly endpoint: string };
}

const HEX = 'a'.repeat(64);

function routesTo(
  { code, watchKey, game, tokens }: LockedTable,
  { files, subscription }: Samples,
): [string, object?][] {
  const place = { code, token: tokens.latecomer };
  const gets = ['/', `/t/${code}`, `/w/${watchKey}`, '/r/abc', '/api/replays/abc', '/api/server'];
  return [
    ['/api/tables', { game: game.id, name: 'Di', options: game.short }],
    ['/api/tables', { game: 'thwart', name: 'Di', options: { contracts: 'set3 + run4\nsuit5:H' } }],
    [`/api/tables/${code}/join`, { name: 'Di' }],
    [`/api/tables/${code}/join`, { token: 'a'.repeat(22) }],
    ['/api/watch', { key: 'a'.repeat(22) }],
    ['/api/inbox', { places: [{ ...place, chatRead: 3 }] }],
    [`/api/tables/${code}/seats`, { add: place.token }],
    ['/api/transfers', { id: HEX, data: 'YWJj' }],
    ...['take', 'confirm'].map((step): [string, object] => [
      `/api/transfers/${step}`,
      { id: HEX, claim: HEX },
    ]),
    ['/api/transfers/status', { id: HEX }],
    ['/api/screens', { secret: HEX.slice(32) }],
    ['/api/screens/pair', { screen: 'KTR BXM', by: { key: watchKey } }],
    ['/api/screens/pair', { screen: 'KTR BXM', by: place }],
    ['/api/push/subscribe', { subscription, places: [place] }],
    ['/api/push/unsubscribe', { endpoint: subscription.endpoint, places: [place] }],
    ['/matchmake/joinOrCreate/table', {}],
    ...['/tv', `/tv/w/${watchKey}`, '/pair/KTRBXM'].map((path): [string] => [path]),
    ...[...gets, '/healthz', '/metrics', ...files].map((path): [string] => [path]),
  ];
}

/** What Node's client would not send as it is. */
function escape(text: string): string {
  return text.replace(/[^!-~]/gu, (each) => Buffer.from(each).toString('hex').replace(/../g, '%$&'));
}

function randomRequest(routes: readonly [string, object?][], rng: Rng): RequestOptions & { body: Buffer } {
  const posts = rng.int(3) > 0;
  const [path, good] = pick(
    routes.filter(([, body]) => !!body === posts),
    rng,
  );
  const [name, value] = pick(HEADERS, rng);
  const sometimes = (): boolean => rng.int(posts ? 6 : 2) === 0;
  const body = Buffer.from((good && JSON.stringify(mutate(good, rng))) ?? '');
  return {
    method: rng.int(10) === 0 ? pick(['PUT', 'DELETE', 'HEAD', 'OPTIONS'], rng) : posts ? 'POST' : 'GET',
    path: sometimes() ? `/${escape(mutateText(path.slice(1), rng))}` : path,
    headers: {
      'content-type': 'application/json',
      ...(sometimes() && { [name]: rng.int(2) ? value : escape(mutateText(value, rng)) }),
    },
    body: good && sometimes() ? mutateBytes(body, rng) : body,
  };
}

/** No request gets a 5xx. One that is still good may make a table, which `created` is told of. */
export function routeTarget(
  port: number,
  { lockedTables, created, ...samples }: Samples & { lockedTables: readonly LockedTable[]; created(): void },
): Target {
  const agent = new Agent({ keepAlive: true });
  return async (rng) => {
    const { body, headers, ...options } = randomRequest(routesTo(pick(lockedTables, rng), samples), rng);
    const sent = { ...options, headers: { ...headers, 'content-length': body.length } };
    const status = await new Promise<number>((resolve, reject) => {
      request({ ...sent, host: '127.0.0.1', port, agent }, (response) =>
        response.resume().on('end', () => resolve(response.statusCode ?? 0)),
      )
        .on('error', (cause) => reject(new Error(`${JSON.stringify(sent)} had no answer.`, { cause })))
        .end(body);
    });
    assert.ok(status < 500, `${JSON.stringify(sent)} ${body.toString()} was answered ${status}.`);
    if (status === 201 && !String(sent.path).includes('transfers')) created();
    return String(status);
  };
}
