import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';

/** No call to the database waits for ever. */
export const PATIENCE = { connectionTimeoutMillis: 3000, query_timeout: 5000 } as const;

/**
 * A query that timed out may still run, and leave its connection inside a transaction. The next user's step would
 * be acknowledged there and never committed, so such a connection is closed and not lent again.
 */
function lend(client: pg.PoolClient): PostgresPoolClient {
  let fault: Error | undefined;
  const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (fault) throw fault;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) fault = error as Error;
      throw error;
    }
  };
  // Kysely's type also has a form for cursors, which are not used.
  return { query, release: () => client.release(fault) } as unknown as PostgresPoolClient;
}

export function postgres(connectionString: string, log: Log): Dialect {
  const pool = new pg.Pool({
    connectionString,
    ...PATIENCE,
    // A process that freezes inside a transaction must not hold its table's row against the next owner.
    idle_in_transaction_session_timeout: 3000,
  });
  // Without listeners, a connection that the database drops would end the process.
  pool.on('error', (err) => log.warn({ err }, 'database connection lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool: { connect: () => pool.connect().then(lend), end: () => pool.end() } });
}
