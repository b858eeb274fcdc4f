import { randomUUID } from 'node:crypto';
import { Refusal } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { Table, type TableDeps } from '@facedown/table';
import { isUnreadable } from '../storage/errors.ts';
import { Registry } from '../storage/registry.ts';
import type { Database } from '../storage/rows.ts';
import { TableStore } from '../storage/table-store.ts';
import { systemClock, systemSecret } from '../system.ts';

/** Players who are at the table may take it back before the work is done. */
const TRIES = 6;

/**
 * Wakes a table in this process for a moment, with its timers and bots held still. A server that has it awake loses it
 * as in a failover: no acknowledged step is lost, and its players reconnect.
 */
export async function borrowTable(
  database: Database,
  code: string,
  work: (table: Table) => Promise<unknown>,
): Promise<void> {
  const registry = new Registry(database);
  const deps: TableDeps = {
    games: await catalogue.loadAll(),
    clock: { ...systemClock, after: () => () => {} },
    secret: systemSecret,
    timing: { awayMs: Infinity, botPaceMs: Infinity },
    nextSlice: () => undefined,
    think: () => new Promise(() => {}),
    report: () => {},
  };
  for (let tries = 0; tries < TRIES; tries++) {
    const listing = await registry.find('code', code);
    if (!listing) throw new Refusal('no-such-table');
    const stored = await registry.claim(listing, 'command', randomUUID());
    if (stored === undefined) continue;
    const lease = { code, epoch: listing.epoch + 1 };
    let table: Table | undefined;
    let isLost = false;
    try {
      table = await Table.wake(
        deps,
        new TableStore(database, lease, () => (isLost = true)),
        JSON.parse(stored),
      );
      await work(table);
      return;
    } catch (error) {
      if (!isLost) throw !table && isUnreadable(error) ? new Refusal('table-broken') : error;
    } finally {
      await table?.close();
      await registry.release(lease);
    }
  }
  throw new Refusal('unavailable');
}
