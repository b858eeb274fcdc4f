import type { Connection } from './rows.ts';

export type PushTables = Record<never, never>;

/** Part of the migration to format 3. */
export async function createPushTables(_connection: Connection): Promise<void> {}
