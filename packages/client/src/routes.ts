import { Refusal, type Options } from '@facedown/engine';
import {
  CLIENT_EDITION,
  readCode,
  type Created,
  type Refused,
  type ServerFacts,
  type Ticket,
} from '@facedown/protocol';

export interface NewTable {
  readonly game: string;
  readonly name: string;
  readonly options?: Options;
  /** The server's `CREATE_PASSWORD`, if it has one. */
  readonly password?: string;
}

/** A name takes a new place, a token takes one back. With neither, a browser's cookie may. */
export interface Credentials {
  readonly name?: string;
  readonly token?: string;
}

const PATIENCE_MS = 8000;

/** A path under the server's address, which may itself have a path. */
export function under(url: string, path: string): URL {
  return new URL(path, String(url).replace(/^ws/, 'http').replace(/\/?$/, '/'));
}

/**
 * Rejects with a `Refusal`, whose code is `unreachable` if no Facedown answered.
 * @public
 */
export async function call(url: string, path: string, body?: object): Promise<string> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  let refused: Partial<Refused>;
  try {
    const response = await fetch(under(url, `api/${path}`), {
      ...post,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await response.text();
    refused = (await response.json()) as Partial<Refused>;
  } catch {
    refused = {};
  }
  throw new Refusal(refused.code ?? 'unreachable', refused.detail);
}

export async function describeServer(url: string): Promise<ServerFacts> {
  return JSON.parse(await call(url, 'server')) as ServerFacts;
}

/** Makes a table without joining it. */
export async function reserveTable(url: string, table: NewTable): Promise<Created> {
  return JSON.parse(await call(url, 'tables', table)) as Created;
}

export async function ticketToPlay(url: string, typed: string, who: Credentials): Promise<Ticket> {
  const code = readCode(typed);
  if (!code) throw new Refusal('no-such-table');
  return JSON.parse(await call(url, `tables/${code}/join`, { ...who, edition: CLIENT_EDITION })) as Ticket;
}

export async function ticketToWatch(url: string, key: string): Promise<Ticket> {
  return JSON.parse(await call(url, 'watch', { key, edition: CLIENT_EDITION })) as Ticket;
}

/** The text of a finished match's record, for `readRecord`. */
export function fetchRecord(url: string, id: string): Promise<string> {
  return call(url, `replays/${encodeURIComponent(id)}`);
}
