import { Refusal, type Detail, type Options } from '@facedown/engine';
import {
  CLIENT_EDITION,
  readCode,
  type Created,
  type Phase,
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

/** Rejects with a `Refusal`, whose code is `unreachable` if no Facedown answered. */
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

type Joiner = Credentials & { readonly firstView?: boolean };

/** `code` is the digits alone. */
export async function askToJoin(url: string, code: string, who: Joiner): Promise<Ticket> {
  return JSON.parse(await call(url, `tables/${code}/join`, { ...who, edition: CLIENT_EDITION })) as Ticket;
}

export async function ticketToPlay(url: string, typed: string, who: Joiner): Promise<Ticket> {
  const code = readCode(typed);
  if (!code) throw new Refusal('no-such-table');
  return askToJoin(url, code, who);
}

export async function ticketToWatch(url: string, key: string): Promise<Ticket> {
  return JSON.parse(await call(url, 'watch', { key, edition: CLIENT_EDITION })) as Ticket;
}

/** The text of a finished match's record, for `readRecord`. */
export function fetchRecord(url: string, id: string): Promise<string> {
  return call(url, `replays/${encodeURIComponent(id)}`);
}

/** The most places that one request may ask about. */
export const INBOX_PLACES = 100;

export interface InboxPlace {
  readonly code: string;
  readonly token: string;
  /** The id of the last notice in the chat that has been read. */
  readonly chatRead?: number;
}

/** A table as one of its members sees it from the home page. It holds nothing of anyone's cards. */
export interface TableSummary {
  readonly member: number;
  readonly name: string;
  readonly title: string;
  readonly game: string;
  /** The other members, bots included. */
  readonly company: readonly string[];
  /** Not all of the company are bots. */
  readonly hasPeople: boolean;
  readonly isRelaxed: boolean;
  readonly phase: Phase | 'paused';
  readonly yourTurn: boolean;
  /** The others whom the match waits for. */
  readonly awaited: readonly string[];
  /** Of a relaxed table's limit for this turn. */
  readonly msLeft?: number;
  /** The lines that others have said since `chatRead`. */
  readonly unread: number;
  /** The names of the places that people have come back to claim, where this person is the one to confirm. */
  readonly claimants: readonly string[];
  /** This member has claimed a place, and waits for the host. */
  readonly isClaiming: boolean;
}

/** `none` if there is no such table or no such seat, and `unknown` if only opening the table can tell. */
export type InboxAnswer = TableSummary | 'none' | 'unknown';

/** One answer for each place, in order. It wakes no table, and does not count as a visit. */
export async function summarizeTables(url: string, places: readonly InboxPlace[]): Promise<InboxAnswer[]> {
  return (JSON.parse(await call(url, 'inbox', { places })) as { tables: InboxAnswer[] }).tables;
}

export interface CookieSeat {
  readonly token: string;
  readonly member: number;
  readonly name: string;
}

/** The seats that a browser's cookie holds at a table, after adding one token or dropping one. */
export async function cookieSeats(
  url: string,
  code: string,
  change: { readonly add?: string; readonly drop?: string } = {},
): Promise<CookieSeat[]> {
  return (JSON.parse(await call(url, `tables/${code}/seats`, change)) as { seats: CookieSeat[] }).seats;
}

/** A transfer is a browser's places, encrypted, on their way to another device. */
export const TRANSFER = { lifeMs: 600_000, characters: 256 * 1024 } as const;

/** `taken` until the other device confirms that it has stored what it took. */
export type TransferStatus = 'waiting' | 'taken' | 'received' | 'ended';

/** `data` is in Base64. */
export async function offerTransfer(url: string, id: string, data: string): Promise<void> {
  await call(url, 'transfers', { id, data });
}

/** Only the first `claim` gets the data, and it may ask again. Any other is refused as `transfer-ended`. */
export async function takeTransfer(url: string, id: string, claim: string): Promise<string> {
  return (JSON.parse(await call(url, 'transfers/take', { id, claim })) as { data: string }).data;
}

/** Erases the data. */
export async function confirmTransfer(url: string, id: string, claim: string): Promise<void> {
  await call(url, 'transfers/confirm', { id, claim });
}

export async function transferStatus(url: string, id: string): Promise<TransferStatus> {
  return (JSON.parse(await call(url, 'transfers/status', { id })) as { status: TransferStatus }).status;
}

/** What a table's code shows to someone who could join with it. It holds nothing of anyone's cards. */
export interface Invitation {
  /** Empty if everybody has left. */
  readonly host: string;
  readonly game: string;
  readonly title: string;
  readonly company: readonly { readonly id: number; readonly name: string; readonly isBot: boolean }[];
  readonly isPlaying: boolean;
}

/** It comes in the detail of `name-needed` and `seat-lost`, unless the table is locked or full. */
export function invitationIn({ invitation }: Detail): Invitation | undefined {
  return invitation ? (JSON.parse(String(invitation)) as Invitation) : undefined;
}

/** The code that a television should show or, once somebody has used it, a table's spectator key. */
export type ScreenStatus = { readonly code: string } | { readonly key: string };

/** `secret` is 32 hexadecimal digits that the screen has drawn, and shows to nobody. */
export async function screenStatus(url: string, secret: string): Promise<ScreenStatus> {
  return JSON.parse(await call(url, 'screens', { secret })) as ScreenStatus;
}

/** Someone who has a table's spectator key, or a place there. */
export type Pairer = { readonly key: string } | { readonly code: string; readonly token: string };

/** Gives the table's spectator key to the television that shows the code `screen`. It is safe to repeat. */
export async function pairScreen(url: string, screen: string, by: Pairer): Promise<void> {
  await call(url, 'screens/pair', { screen, by });
}
