// For a page, which takes its ticket before it has loaded the code that opens a socket.
import type { Catalogue } from '@facedown/engine';
import type { Ticket } from '@facedown/protocol';
import { Connection } from './connection.ts';
import { RemoteTable } from './remote-table.ts';

interface Ticketed {
  /** Empty for a spectator. */
  readonly code: string;
  readonly ticket: Ticket;
  readonly games: Catalogue;
  /** Takes another ticket, for a later socket. */
  readonly renew: () => Promise<Ticket>;
}

export interface Opening {
  readonly table: RemoteTable;
  /** Settles as `joinTable` does. If it rejects, the table has been closed. */
  readonly opened: Promise<void>;
}

class TicketedTable extends RemoteTable {
  static begin(url: string, { code, ticket, games, renew }: Ticketed): Opening {
    const getTicket = async (last: Ticket | undefined): Promise<Ticket> => (last ? renew() : ticket);
    const table = new TicketedTable(code, games, (listener) => new Connection(url, getTicket, listener));
    const opened = table.connect().catch(async (error: unknown) => {
      await table.close();
      throw error;
    });
    return { table, opened };
  }
}

/** Resolves as soon as there is something to show: a match in play, even with no socket yet, or an open table. */
export async function openTicket(url: string, ticketed: Ticketed): Promise<Opening> {
  const opening = TicketedTable.begin(url, ticketed);
  const { table, opened } = opening;
  await new Promise<void>((resolve, reject) => {
    const stop = table.onChange(() => table.frame && table.phase === 'playing' && resolve());
    void opened.then(resolve, reject).then(stop);
  });
  return opening;
}
