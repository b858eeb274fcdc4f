import { createHash, randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { Snapshot } from '@facedown/table';
import type { Database } from './rows.ts';

/** The build sets this to a hash of the rules and the table's code. */
declare const BUILT_RULES_HASH: string | undefined;

/** A snapshot holds states and memories in whatever shape the code gave them, so only that very code may read it. */
const CODE = typeof BUILT_RULES_HASH === 'string' ? BUILT_RULES_HASH : randomUUID();

function checksumOf(match: string, data: string): string {
  return createHash('sha256').update(`${CODE} ${match} ${data}`).digest('hex');
}

/** It needs no lease: a snapshot is only ever of steps that are stored for good. */
export async function saveSnapshot(
  { sql }: Database,
  code: string,
  match: string,
  snapshot: Snapshot,
): Promise<void> {
  const data = serialize(snapshot).toString('base64');
  const row = { checksum: checksumOf(match, data), data };
  await sql
    .insertInto('snapshots')
    .values({ code, ...row })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
    .execute();
}

export async function loadSnapshot(
  { sql }: Database,
  code: string,
  match: string,
): Promise<Snapshot | undefined> {
  const row = await sql.selectFrom('snapshots').selectAll().where('code', '=', code).executeTakeFirst();
  if (!row || row.checksum !== checksumOf(match, row.data)) return undefined;
  return deserialize(Buffer.from(row.data, 'base64')) as Snapshot;
}
