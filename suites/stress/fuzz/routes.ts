import assert from 'node:assert/strict';
import { Agent, request, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';
import { at, pick, type Options, type Rng } from '@facedown/engine';
import type { Created } from '@facedown/protocol';
import { mutate, mutateBytes, mutateText } from './mutate.ts';
import type { LockedTable } from './locked-table.ts';
import { checkRouteSeeds, routeSeeds, sendSeed, type RouteSeed, type Samples } from './route-seeds.ts';
import { someRules } from './rules.ts';
import type { Target } from './target.ts';

const HEADERS: readonly (readonly [string, string])[] = [
  ['content-type', 'application/json; charset=utf-16'],
  ['content-encoding', 'gzip'],
  ['cookie', 'facedown_seat=abc.def; other=%E0'],
  ['host', 'localhost:2567'],
  ['range', 'bytes=0-99999999'],
  ['if-match', '"abc"'],
  ['if-none-match', '*'],
  ['accept-encoding', 'br;q=1, gzip;q=0.5'],
  ['accept-language', 'de-CH-1996, es-419;q=0.5'],
  ['sec-fetch-dest', 'document'],
  ['authorization', 'Bearer abc'],
  ['x-forwarded-for', '192.0.2.1, 2001:db8::1'],
  ['x-forwarded-proto', 'https, http'],
  ['x-forwarded-host', 'example.org'],
];

/** What Node's client would not send as it is. */
function escape(typed: string): string {
  return typed.replace(/[^!-~]/gu, (each) => Buffer.from(each).toString('hex').replace(/../g, '%$&'));
}

/** One part of it is damaged, so that the other parts take it as far as they can. */
function randomRequest(seeds: readonly RouteSeed[], rng: Rng): RequestOptions & { body: Buffer } {
  const posts = rng.int(3) > 0;
  const { path, body, headers } = pick(
    seeds.filter((seed) => !!seed.body === posts),
    rng,
  );
  const sound = {
    method: posts ? 'POST' : 'GET',
    path,
    headers: { 'content-type': 'application/json', ...headers },
    body: Buffer.from(JSON.stringify(body) ?? ''),
  };
  const withHeader = ([name, value]: readonly [string, string]) => ({
    headers: { ...sound.headers, [name]: rng.int(4) === 0 ? value : escape(mutateText(value, rng)) },
  });
  const damages: (() => object)[] = [
    () => ({ method: pick(['PUT', 'DELETE', 'HEAD', 'OPTIONS'], rng) }),
    () => ({ path: `/${escape(mutateText(path.slice(1), rng))}` }),
    () => withHeader(pick(HEADERS, rng)),
    () => withHeader(pick(Object.entries(sound.headers), rng)),
    ...(posts ? [() => ({ body: mutateBytes(sound.body, rng) })] : []),
  ];
  return posts && rng.int(3) > 0
    ? { ...sound, body: Buffer.from(JSON.stringify(mutate(body, rng)) ?? '') }
    : { ...sound, ...pick(damages, rng)() };
}

/**
 * No request gets a 5xx. One that is still good may make a table, whose code is added to `codes`. It first checks that
 * the seeds are answered as they say, and that they reach every route.
 */
export async function routeTarget(
  { url, port }: { readonly url: string; readonly port: number },
  lockedTables: readonly LockedTable[],
  samples: Samples,
  codes: Set<string>,
): Promise<Target> {
  function note(status: number, answer: string): void {
    const { code } = (status === 201 ? JSON.parse(answer) : {}) as Partial<Created>;
    if (code) codes.add(code);
  }

  const first = at(lockedTables, 0);
  const seeds = routeSeeds(first, first.game.short as Options, samples);
  for (const seed of seeds) {
    const response = await sendSeed(url, seed);
    const answer = await response.text();
    assert.equal(response.status, seed.status, `The seed ${seed.path} was answered ${answer.slice(0, 200)}`);
    note(response.status, answer);
  }
  await checkRouteSeeds(seeds);

  const agent = new Agent({ keepAlive: true });
  return async (rng) => {
    const table = pick(lockedTables, rng);
    const { body, headers, ...options } = randomRequest(
      routeSeeds(table, someRules(table.game, rng), samples),
      rng,
    );
    const sent = { ...options, headers: { ...headers, 'content-length': body.length } };
    const [status, answer] = await new Promise<[number, string]>((resolve, reject) => {
      request({ ...sent, host: '127.0.0.1', port, agent }, (response) =>
        text(response).then((whole) => resolve([response.statusCode ?? 0, whole]), reject),
      )
        .on('error', (cause) => reject(new Error(`${JSON.stringify(sent)} had no answer.`, { cause })))
        .end(body);
    });
    assert.ok(status < 500, `${JSON.stringify(sent)} ${body.toString()} was answered ${status}.`);
    note(status, answer);
    return String(status);
  };
}
