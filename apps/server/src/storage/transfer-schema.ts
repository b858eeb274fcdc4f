import type { Connection } from './rows.ts';

export type TransferTables = Record<never, never>;

/** Part of the migration to format 3. */
export async function createTransferTables(_connection: Connection): Promise<void> {}
