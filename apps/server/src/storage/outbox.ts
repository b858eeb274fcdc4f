import type { Alert } from '@facedown/table';
import type { Database } from './rows.ts';

/** Call in the transaction of the change that raised them. */
export async function queueAlerts(
  _transaction: Database['sql'],
  _code: string,
  _alerts: readonly Alert[],
): Promise<void> {}

export async function withdrawAlerts(_database: Database, _code: string, _tokenHash: string): Promise<void> {}
