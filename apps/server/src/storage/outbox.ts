// The notifications that wait to be sent. Each subscription's row holds its own. Outside a step's transaction, no
// statement here locks more than one row, so none can deadlock with a step.
import type { Alert } from '@facedown/table';
import { sql, type Kysely, type Selectable, type Updateable } from 'kysely';
import type { SubscriptionRow } from './push-schema.ts';
import type { Database, Tables } from './rows.ts';

/** Between two nudges that reach one device for one place, however many turns pass. */
export const NUDGE_GAP_MS = 30 * 60_000;
/** Enough for every kind in several turns, which is further than a failed write can take a table back. */
const REMEMBERED = 16;

/** An alert, with the date at which it was queued. The rest of its message is read from the table when it is sent. */
export type Queued = Pick<Alert, 'kind' | 'key' | 'by'> & { readonly at: number };
export type Subscription = Selectable<SubscriptionRow>;
type Change = Updateable<SubscriptionRow>;

const nameOf = ({ kind, key }: Pick<Alert, 'kind' | 'key'>): string => `${kind} ${key}`;
const raisedIn = ({ raised }: Subscription): string[] => JSON.parse(raised) as string[];
const EMPTY = { queued: '[]', due_at: null } as const;
const nextVersion = sql<number>`version + 1`;

export function queuedIn({ queued }: Subscription): Queued[] {
  return JSON.parse(queued) as Queued[];
}

/** Nothing if the row has had all of these alerts. */
function withAlerts(row: Subscription, alerts: readonly Alert[], now: number): Change | undefined {
  const raised = raisedIn(row);
  const mayNudge = Math.abs(now - row.nudged_at) >= NUDGE_GAP_MS;
  const fresh = alerts
    .filter(({ tokenHash, kind }) => tokenHash === row.token_hash && (kind !== 'nudge' || mayNudge))
    .filter((alert) => !raised.includes(nameOf(alert)))
    .map(({ kind, key, by }): Queued => ({ kind, key, by, at: now }));
  if (fresh.length === 0) return undefined;
  const has = (kind: Alert['kind']): boolean => fresh.some((alert) => alert.kind === kind);
  // A nudge or a limit is about the turn that it came in, and a new match ends all that came before it.
  const isOutdated = ({ kind }: Queued): boolean =>
    has(kind) || has('match') || (has('turn') && kind !== 'match');
  return {
    raised: JSON.stringify([...raised, ...fresh.map(nameOf)].slice(-REMEMBERED)),
    queued: JSON.stringify([...queuedIn(row).filter((alert) => !isOutdated(alert)), ...fresh]),
    due_at: now,
    failures: 0,
    nudged_at: has('nudge') ? now : row.nudged_at,
  };
}

/** Queues each alert for the devices of its person, unless they have had it. Only the table's own process calls it. */
export async function queueAlerts(
  transaction: Kysely<Tables>,
  code: string,
  alerts: readonly Alert[],
): Promise<void> {
  if (alerts.length === 0) return;
  const rows = await transaction
    .selectFrom('push_subscriptions')
    .selectAll()
    .where('code', '=', code)
    .execute();
  for (const first of rows) {
    // The sender may take what is queued meanwhile, which must not then be put back.
    for (let row: Subscription | undefined = first; row; row = await reread(transaction, row)) {
      const change = withAlerts(row, alerts, Date.now());
      if (!change || (await changeIfSame(transaction, row, change))) break;
    }
  }
}

/** For someone who has begun to look at the table. What is withdrawn is not queued again. */
export async function withdrawAlerts({ sql: db }: Database, code: string, tokenHash: string): Promise<void> {
  const rows = await db
    .selectFrom('push_subscriptions')
    .select('id')
    .where('code', '=', code)
    .where('token_hash', '=', tokenHash)
    .execute();
  for (const { id } of rows) {
    await db
      .updateTable('push_subscriptions')
      .set({ ...EMPTY, posted_at: 0, version: nextVersion })
      .where('id', '=', id)
      .execute();
  }
}

function reread(db: Kysely<Tables>, { id }: Subscription): Promise<Subscription | undefined> {
  return db.selectFrom('push_subscriptions').selectAll().where('id', '=', id).executeTakeFirst();
}

async function changeIfSame(
  db: Kysely<Tables>,
  { id, version }: Subscription,
  change: Change,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('push_subscriptions')
    .set({ ...change, version: version + 1 })
    .where('id', '=', id)
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The sender's side. Each change holds only if nobody has queued, withdrawn or taken since the row was read. */
export class Outbox {
  readonly #db: Kysely<Tables>;

  constructor({ sql: db }: Database) {
    this.#db = db;
  }

  /** Those that have waited longest. */
  due(now: number, most: number): Promise<Subscription[]> {
    const rows = this.#db.selectFrom('push_subscriptions').selectAll();
    return rows.where('due_at', '<=', now).orderBy('due_at').limit(most).execute();
  }

  /** Empties the queue before its post, so that neither a kill nor another process can send it a second time. */
  take(row: Subscription, now: number): Promise<boolean> {
    return changeIfSame(this.#db, row, { ...EMPTY, posted_at: now });
  }

  /** Undoes `take`, after a post that is known not to have been accepted. */
  async putBack(row: Subscription, dueAt: number): Promise<void> {
    const { queued, posted_at, failures, version } = row;
    const change = { queued, posted_at, failures: failures + 1, due_at: dueAt };
    await changeIfSame(this.#db, { ...row, version: version + 1 }, change);
  }

  async postpone(row: Subscription, dueAt: number): Promise<void> {
    await changeIfSame(this.#db, row, { due_at: dueAt });
  }

  /** For alerts that are no longer true. They were never sent, so they may be raised again, as after a pause. */
  async discard(row: Subscription): Promise<void> {
    const unsent = queuedIn(row).map(nameOf);
    const raised = JSON.stringify(raisedIn(row).filter((name) => !unsent.includes(name)));
    await changeIfSame(this.#db, row, { ...EMPTY, raised });
  }
}
