import type { Connection } from './rows.ts';

export interface TransferTables {
  /** See `transfers.ts`. */
  transfers: {
    id: string;
    /** A date, in milliseconds. */
    made_at: number;
    /** Empty until a device has taken the data. */
    claim: string;
    /** The length of `data`, which is erased once it has arrived. */
    size: number;
    data: string;
  };
}

/** Part of the migration to format 3. */
export async function createTransferTables({ sql: { schema } }: Connection): Promise<void> {
  await schema
    .createTable('transfers')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('made_at', 'double precision', (column) => column.notNull())
    .addColumn('claim', 'text', (column) => column.notNull())
    .addColumn('size', 'integer', (column) => column.notNull())
    // Last, so that SQLite reads the other columns without it.
    .addColumn('data', 'text', (column) => column.notNull())
    .execute();
}
