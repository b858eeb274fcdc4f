import type { Generated } from 'kysely';
import type { Connection } from './rows.ts';

/** One device's notifications for one place. Its dates are in milliseconds. */
export interface SubscriptionRow {
  /** A hash of the endpoint and the token's hash. */
  id: string;
  code: string;
  token_hash: string;
  /** A hash of the endpoint. */
  device: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  subscribed_at: number;
  /** JSON: the latest alerts that were queued, each as its kind and key. None of them is queued again. */
  raised: Generated<string>;
  /** JSON: the alerts that wait to be sent, as one notification. */
  queued: Generated<string>;
  /** Null while nothing waits. */
  due_at: number | null;
  /** Rises with each change to the queue. The sender changes a row only if it is as the sender read it. */
  version: Generated<number>;
  /** Posts of what is queued that the push service has not taken. */
  failures: Generated<number>;
  /** When a notification was last posted, or 0 if the person has looked since. */
  posted_at: Generated<number>;
  nudged_at: Generated<number>;
  /** The push service has asked for no post before this. */
  held_until: Generated<number>;
}

export interface PushTables {
  /** It has one row, once a key has been asked for. */
  push_keys: { id: number; public_key: string; private_key: string };
  push_subscriptions: SubscriptionRow;
}

/** Part of the migration to format 3. */
export async function createPushTables({ sql: { schema } }: Connection): Promise<void> {
  await schema
    .createTable('push_keys')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('public_key', 'text', (column) => column.notNull())
    .addColumn('private_key', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('push_subscriptions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('code', 'text', (column) => column.notNull().references('tables.code').onDelete('cascade'))
    .addColumn('token_hash', 'text', (column) => column.notNull())
    .addColumn('device', 'text', (column) => column.notNull())
    .addColumn('endpoint', 'text', (column) => column.notNull())
    .addColumn('p256dh', 'text', (column) => column.notNull())
    .addColumn('auth', 'text', (column) => column.notNull())
    .addColumn('subscribed_at', 'double precision', (column) => column.notNull())
    .addColumn('raised', 'text', (column) => column.notNull().defaultTo('[]'))
    .addColumn('queued', 'text', (column) => column.notNull().defaultTo('[]'))
    .addColumn('due_at', 'double precision')
    .addColumn('version', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('failures', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('posted_at', 'double precision', (column) => column.notNull().defaultTo(0))
    .addColumn('nudged_at', 'double precision', (column) => column.notNull().defaultTo(0))
    .addColumn('held_until', 'double precision', (column) => column.notNull().defaultTo(0))
    .execute();
  const indexes = { place: ['code', 'token_hash'], device: ['device'], due: ['due_at'] };
  for (const [name, columns] of Object.entries(indexes))
    await schema.createIndex(`push_by_${name}`).on('push_subscriptions').columns(columns).execute();
}
