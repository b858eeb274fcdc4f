import { statSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Log } from '../log.ts';
import { nextSlice } from '../time-slices.ts';
import { sqliteFile } from './data-folder.ts';
import type { Database } from './rows.ts';

/** Left free by a backup or a rebuild, so that moves can still be stored. */
const SPARE_BYTES = 32_000_000;
const PAGES_AT_ONCE = 128;

export function showBytes(bytes: number): string {
  const power = Math.min(4, Math.max(1, Math.floor(Math.log10(bytes + 1) / 3)));
  const size = bytes / 1000 ** power;
  return `${size.toFixed(size < 10 && power > 1 ? 1 : 0)} ${['kB', 'MB', 'GB', 'TB'][power - 1]}`;
}

/** Nothing if the file system does not say. */
export async function freeBytes(folder: string): Promise<number | undefined> {
  const disk = await statfs(folder).catch(() => undefined);
  return disk?.blocks ? disk.bavail * disk.bsize : undefined;
}

export async function checkRoom(folder: string, bytes: number): Promise<void> {
  const free = (await freeBytes(folder)) ?? Infinity;
  const needed = bytes + SPARE_BYTES;
  if (free < needed)
    throw new Error(`the disk has ${showBytes(free)} free, and ${showBytes(needed)} is needed`);
}

/** What a SQLite database takes on disk, with its WAL. */
export function sqliteBytes(file: string): number {
  return [file, `${file}-wal`].reduce(
    (sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
}

/** Rebuilds, once, a file that could not give pages back. If that fails it is as it was, and the next start tries again. */
export async function makeShrinkable({ file }: Database, dataDir: string, log: Log): Promise<void> {
  try {
    if (!file || file.canShrink) return;
    // A working copy, and the same again in the WAL.
    await checkRoom(dataDir, 2 * sqliteBytes(sqliteFile(dataDir)));
    log.info('rebuilding the database, once, so that deleted tables give their disk back');
    file.rebuild();
  } catch (err) {
    log.warn({ err }, 'the database cannot be rebuilt, so the space of deleted tables is only reused');
  }
}

/** Gives SQLite's free pages back to the disk, in small writes. PostgreSQL's autovacuum sees to its own. */
export async function shrink({ sql: db, file }: Database, signal?: AbortSignal): Promise<void> {
  if (!file || signal?.aborted || !file.canShrink) return;
  const { rows } = await sql<{ freelist_count: number }>`pragma freelist_count`.execute(db);
  const pages = rows[0]?.freelist_count ?? 0;
  if (pages === 0) return;
  for (let done = 0; done < pages; done += PAGES_AT_ONCE) {
    await nextSlice();
    if (signal?.aborted) return;
    await db.transaction().execute(async () => file.dropFreePages(PAGES_AT_ONCE));
  }
  // The file is cut by a checkpoint. If a reader prevents this one, a later one does it.
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
