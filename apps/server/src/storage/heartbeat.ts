import { sql } from 'kysely';
import pg from 'pg';
import { StorageOutage } from './errors.ts';
import { PATIENCE } from './postgres.ts';
import type { Database } from './rows.ts';

export const BEAT_EVERY_MS = 1000;
const SILENCE_MS = 4000;

/**
 * Shows the other processes that this one is alive, without Redis. It holds a lock on a connection of its own, which
 * PostgreSQL frees at once if the process dies, and after a few silent seconds if it freezes or is cut off.
 */
export class Heartbeat {
  readonly #url: string;
  readonly #owner: string;
  #client: pg.Client | undefined;

  constructor(databaseUrl: string, owner: string) {
    this.#url = databaseUrl;
    this.#owner = owner;
  }

  async beat(): Promise<void> {
    try {
      await (this.#client?.query('select') ?? this.#lock());
    } catch (error) {
      this.stop();
      throw new StorageOutage(error);
    }
  }

  stop(): void {
    this.#client?.end().catch(() => {});
    this.#client = undefined;
  }

  async #lock(): Promise<void> {
    const client = new pg.Client({ connectionString: this.#url, ...PATIENCE });
    this.#client = client;
    client.on('error', () => this.#client === client && this.stop());
    await client.connect();
    await client.query(`set idle_session_timeout = ${SILENCE_MS}`);
    await client.query('select pg_advisory_lock(hashtextextended($1, 0))', [this.#owner]);
  }
}

export async function hasHeartbeat(database: Database['sql'], owner: string): Promise<boolean> {
  const { rows } = await sql<{
    free: boolean;
  }>`select pg_try_advisory_xact_lock_shared(hashtextextended(${owner}, 0)) as free`.execute(database);
  return !rows[0]?.free;
}
