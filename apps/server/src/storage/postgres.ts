import { randomBytes } from 'node:crypto';
import { PostgresDialect, sql, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';
import { codeOf, StorageOutage } from './errors.ts';
import type { Database } from './rows.ts';

/** No call to the database waits for ever. */
export const PATIENCE = { connectionTimeoutMillis: 3000, query_timeout: 5000 } as const;

/** The SQLSTATEs of a lost connection, a lack of resources, a shutdown, an I/O error, and no right to write. */
const OUTAGE = /^(08|53|57|58|25006|25P03|42501|55P03)/;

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
      if (error instanceof pg.DatabaseError && !OUTAGE.test(codeOf(error))) throw error;
      // A read-only connection is closed too: a new one may reach a server that takes writes.
      fault = new StorageOutage(error);
      throw fault;
    }
  };
  // Kysely's type also has a form for cursors, which are not used.
  return { query, release: () => client.release(fault) } as unknown as PostgresPoolClient;
}

const SERVER_NAME = 'facedown server';

/** Counts the servers that are connected to this database. Each always is, since it looks for due tables every second. */
export const COUNT_SERVERS = `select count(distinct application_name)::integer as servers from pg_stat_activity
  where datname = current_database() and application_name like '${SERVER_NAME} %'`;

export async function countServers(database: Pick<Database, 'sql'>): Promise<number> {
  const { rows } = await sql.raw<{ servers: number }>(COUNT_SERVERS).execute(database.sql);
  return rows[0]?.servers ?? 0;
}

export function postgres(connectionString: string, log: Log, user: 'server' | 'command'): Dialect {
  const pool = new pg.Pool({
    connectionString,
    application_name: user === 'server' ? `${SERVER_NAME} ${randomBytes(4).toString('hex')}` : 'facedown',
    ...PATIENCE,
    // A process that freezes inside a transaction must not hold its table's row against the next owner.
    idle_in_transaction_session_timeout: 3000,
  });
  // Without listeners, a connection that the database drops would end the process.
  pool.on('error', (err) => log.warn({ err }, 'database connection lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  const connect = (): Promise<PostgresPoolClient> =>
    pool.connect().then(lend, (error: unknown) => Promise.reject(new StorageOutage(error)));
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
