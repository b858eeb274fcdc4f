import type { Game } from '@facedown/engine';
import { games as ours } from '@facedown/games';
import { readCode } from '@facedown/protocol';
import { RemoteTable } from './remote-table.ts';
import { reserveTable, ticketToPlay, ticketToWatch, type Credentials, type NewTable } from './routes.ts';

/** For a server that has games of its own. */
interface Rules {
  readonly games?: readonly Game[];
}

/** Makes a table and joins it as its host. */
export async function createTable(url: string, { games, ...table }: NewTable & Rules): Promise<RemoteTable> {
  const { code, token } = await reserveTable(url, table);
  return joinTable(url, code, { token, games });
}

interface Joining extends Credentials, Rules {
  /** Called as soon as the server gives a token, so that it can be stored even if the socket then fails. */
  readonly onToken?: (token: string) => void;
}

export function joinTable(
  url: string,
  code: string,
  { games = ours, onToken, ...who }: Joining = {},
): Promise<RemoteTable> {
  return RemoteTable.open(url, readCode(code) ?? '', games, async (last) => {
    const ticket = await ticketToPlay(url, code, last ? { token: last.token } : who);
    if (!last && ticket.token) onToken?.(ticket.token);
    return ticket;
  });
}

export function watchTable(url: string, key: string, { games = ours }: Rules = {}): Promise<RemoteTable> {
  return RemoteTable.open(url, '', games, () => ticketToWatch(url, key));
}
