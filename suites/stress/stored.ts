import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';

export type Query = <Row>(sql: string, ...values: string[]) => Row[];

export function queryOn(database: Sqlite.Database): Query {
  return <Row>(sql: string, ...values: string[]) => database.prepare(sql).all(values) as Row[];
}

/** Reads a copy of a data folder, so that recovering from a crash is still left to the server. */
export function readStored<T>(dataDir: string, read: (query: Query) => T): T {
  const copy = mkdtempSync(join(tmpdir(), 'facedown-copy-'));
  cpSync(dataDir, copy, { recursive: true });
  const database = new Sqlite(join(copy, 'facedown.db'));
  try {
    return read(queryOn(database));
  } finally {
    database.close();
    rmSync(copy, { recursive: true, force: true });
  }
}
