import type { Connection } from './rows.ts';

export interface ScreenTables {
  /** See `screens.ts`. */
  screens: {
    /** The hash of the screen's secret. */
    id: string;
    code: string;
    /** The code that it showed before, or empty. */
    last_code: string;
    /** The date at which `code` was drawn or used, in milliseconds. */
    made_at: number;
    /** Empty until somebody has used a code. */
    watch_key: string;
  };
}

/** The migration to format 4. */
export async function createScreenTables({ sql: { schema } }: Connection): Promise<void> {
  await schema
    .createTable('screens')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('code', 'text', (column) => column.notNull().unique())
    .addColumn('last_code', 'text', (column) => column.notNull())
    .addColumn('made_at', 'double precision', (column) => column.notNull())
    .addColumn('watch_key', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('screens_by_last_code').on('screens').column('last_code').execute();
}
