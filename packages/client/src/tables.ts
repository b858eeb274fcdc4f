import { Catalogue, type Game } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { readCode, type Ticket } from '@facedown/protocol';
import { Connection } from './connection.ts';
import { RemoteTable } from './remote-table.ts';
import { reserveTable, ticketToPlay, ticketToWatch, type Credentials, type NewTable } from './routes.ts';

interface Rules {
  /** For a server that has games of its own. With a catalogue, steps that pass while a game loads are skipped. */
  readonly games?: readonly Game[] | Catalogue;
}

async function catalogueOf(games: Rules['games']): Promise<Catalogue> {
  if (games instanceof Catalogue) return games;
  const all = games ? new Catalogue(games.map((game) => ({ ...game, load: async () => game }))) : catalogue;
  await all.loadAll();
  return all;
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

export async function joinTable(
  url: string,
  code: string,
  { games, onToken, ...who }: Joining = {},
): Promise<RemoteTable> {
  const getTicket = async (last: Ticket | undefined): Promise<Ticket> => {
    const ticket = await ticketToPlay(url, code, last ? { token: last.token } : who);
    if (!last && ticket.token) onToken?.(ticket.token);
    return ticket;
  };
  return RemoteTable.open(
    readCode(code) ?? '',
    await catalogueOf(games),
    (listener) => new Connection(url, getTicket, listener),
  );
}

export async function watchTable(url: string, key: string, { games }: Rules = {}): Promise<RemoteTable> {
  const getTicket = (): Promise<Ticket> => ticketToWatch(url, key);
  return RemoteTable.open(
    '',
    await catalogueOf(games),
    (listener) => new Connection(url, getTicket, listener),
  );
}
