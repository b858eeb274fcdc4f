import { sql } from 'kysely';
import { SetupFault } from '../fault.ts';
import { createPushTables } from './push-schema.ts';
import type { Connection } from './rows.ts';
import { createScreenTables } from './screens-schema.ts';
import { createTransferTables } from './transfer-schema.ts';

type Migration = (connection: Connection) => Promise<void>;

const first: Migration = async ({ sql: { schema }, kind }) => {
  await schema
    .createTable('tables')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('watch_key', 'text', (column) => column.notNull().unique())
    .addColumn('epoch', 'integer', (column) => column.notNull())
    .addColumn('room_id', 'text')
    .addColumn('owner', 'text')
    .addColumn('visited_at', 'double precision', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('tables_by_owner').on('tables').columns(['owner', 'room_id']).execute();
  await schema.createIndex('tables_by_visit').on('tables').column('visited_at').execute();
  await schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('code', 'text', (column) => column.notNull().references('tables.code').onDelete('cascade'))
    .addColumn('header', 'text', (column) => column.notNull())
    .addColumn('ending', 'text')
    .execute();
  await schema.createIndex('matches_by_table').on('matches').column('code').execute();
  await schema
    .createTable('steps')
    .addColumn('match_id', 'text', (column) => column.notNull().references('matches.id').onDelete('cascade'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('mover', 'text', (column) => column.notNull())
    .addColumn('seat', 'integer')
    .addColumn('move', 'text')
    .addPrimaryKeyConstraint('steps_in_order', ['match_id', 'number'])
    // One tree instead of two, so that a move dirties one page.
    .modifyEnd(sql.raw(kind === 'sqlite' ? 'without rowid' : ''))
    .execute();
};

/** Adds snapshots. `visited_at` changes from a date to a running time. That starts at the latest visit, so tables keep their ages. */
const second: Migration = async ({ sql: db }) => {
  await db.schema
    .createTable('service')
    .addColumn('running_ms', 'double precision', (column) => column.notNull())
    .addColumn('probe', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('snapshots')
    .addColumn('code', 'text', (column) => column.primaryKey().references('tables.code').onDelete('cascade'))
    .addColumn('checksum', 'text', (column) => column.notNull())
    .addColumn('data', 'text', (column) => column.notNull())
    .execute();
  const { latest } = await db
    .selectFrom('tables')
    .select(({ fn }) => fn.max<number | null>('visited_at').as('latest'))
    .executeTakeFirstOrThrow();
  // A visit dated in the future, by a clock that was wrong, must not age the others.
  const start = Math.min(latest ?? Infinity, Date.now());
  await db.updateTable('tables').set({ visited_at: start }).where('visited_at', '>', start).execute();
  await db.insertInto('service').values({ running_ms: start, probe: '' }).execute();
};

/** Adds what a table needs to last: its history and chat, a date to be woken at, notifications and links between devices. */
const third: Migration = async (connection) => {
  const { schema } = connection.sql;
  await schema
    .alterTable('tables')
    .addColumn('lasting', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  const added = [
    ['tables', 'due_at', 'double precision'],
    ['matches', 'number', 'integer'],
    ['matches', 'summary', 'text'],
    ['matches', 'waiting', 'integer'],
    ['steps', 'waiting', 'integer'],
  ] as const;
  for (const [table, column, type] of added) await schema.alterTable(table).addColumn(column, type).execute();
  for (const index of ['tables_by_visit', 'matches_by_table']) await schema.dropIndex(index).execute();
  await schema.createIndex('tables_by_visit').on('tables').columns(['lasting', 'visited_at']).execute();
  await schema.createIndex('matches_by_table').on('matches').columns(['code', 'number']).execute();
  await schema
    .createIndex('tables_by_due')
    .on('tables')
    .column('due_at')
    .where('due_at', 'is not', null)
    .execute();
  await schema
    .createTable('chat')
    .addColumn('code', 'text', (column) => column.notNull().references('tables.code').onDelete('cascade'))
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('member', 'integer', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('said_at', 'double precision', (column) => column.notNull())
    .addColumn('notice', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chat_in_order', ['code', 'number'])
    .execute();
  await createPushTables(connection);
  await createTransferTables(connection);
};

/** Migration n makes format n. Once released, one is never changed: add the next. */
const MIGRATIONS: readonly Migration[] = [first, second, third, createScreenTables];

export const LATEST_FORMAT = MIGRATIONS.length;

/** Any number that no other program on the database is likely to lock. */
const POSTGRES_LOCK = 0xfaced0;

/** Brings a database up to a format, by default the latest, in one transaction. One from a newer version is left untouched. */
export async function migrate({ sql: db, kind }: Connection, latest = MIGRATIONS.length): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    if (kind === 'postgres') await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(transaction);
    await transaction.schema.createTable('format').ifNotExists().addColumn('version', 'integer').execute();
    const { version = 0 } =
      (await transaction.selectFrom('format').select('version').executeTakeFirst()) ?? {};
    if (version > MIGRATIONS.length) {
      throw new SetupFault(
        `The database has format ${version}, from a newer Facedown; this one reads up to ${MIGRATIONS.length}. Upgrade Facedown.`,
      );
    }
    for (const migration of MIGRATIONS.slice(version, latest)) await migration({ sql: transaction, kind });
    // Written even when nothing changed, so that a read-only database is found out now and not at the first move.
    await transaction.deleteFrom('format').execute();
    await transaction.insertInto('format').values({ version: latest }).execute();
  });
}
