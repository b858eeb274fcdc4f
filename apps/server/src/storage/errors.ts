import { RecordFault, Refusal } from '@facedown/engine';
import { messageOf } from '../fault.ts';

/** The database cannot be used for now, whichever table asks: it is locked, full, read-only, gone or out of reach. */
export class StorageOutage extends Error {
  override readonly name = 'StorageOutage';
  readonly code: string;

  constructor(cause: unknown) {
    super(messageOf(cause), { cause });
    this.code = codeOf(cause);
  }
}

export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | null | undefined)?.code ?? '');
}

export function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

/** The query met a damaged page, in SQLite or PostgreSQL. Queries that need no such page still work. */
export function isCorruption(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|XX00[12])/.test(codeOf(error));
}

/** Waking a table failed because of what is stored for it. Anything else is a temporary fault of the database. */
export function isUnreadable(error: unknown): boolean {
  const kinds = [RecordFault, SyntaxError, TypeError, RangeError, Refusal];
  return kinds.some((kind) => error instanceof kind) || isCorruption(error);
}
