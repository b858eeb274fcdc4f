// Reads only: a server may be running.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { messageOf } from '../fault.ts';
import type { Settings } from '../settings.ts';
import { backupFolder } from '../storage/backups.ts';
import { sqliteFile } from '../storage/data-folder.ts';
import { readDatabase, using } from '../storage/database.ts';
import { freeBytes, showBytes } from '../storage/disk.ts';
import { note, ok, problem, type Finding } from './finding.ts';

const LEAST_FREE_BYTES = 100_000_000;

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

async function checkFolder(
  title: string,
  folder: string,
  setting: string,
  files: readonly string[] = [],
): Promise<Finding> {
  const nearest = nearestExisting(folder);
  if (!statSync(nearest).isDirectory())
    return problem(`${title} ${folder} cannot be made: ${nearest} is a file.`, `Set another ${setting}.`);
  for (const path of [nearest, ...files.filter((file) => existsSync(file))]) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch {
      return problem(
        `This user may not write to ${path}.`,
        `Run this as the user that runs the server, give that user the folder, or set another ${setting}.`,
      );
    }
  }
  const free = await freeBytes(nearest);
  if (free !== undefined && free < LEAST_FREE_BYTES)
    return problem(`${title} ${folder} has only ${showBytes(free)} free.`, 'Make room on that disk.');
  const room = free === undefined ? '' : `, with ${showBytes(free)} free`;
  return ok(`${title} ${folder} can be ${nearest === folder ? 'written' : 'made'}${room}.`);
}

async function checkSqlite(settings: Settings): Promise<Finding> {
  if (!existsSync(sqliteFile(settings.dataDir)))
    return note(
      'There is no database yet. The first start makes one.',
      'If you have tables, set DATA_DIR to their folder.',
    );
  const advice = 'If it is damaged, stop the server and run: facedown restore FILE';
  try {
    const { rows } = await using(readDatabase(settings), (database) =>
      sql<{ quick_check: string }>`pragma quick_check(1)`.execute(database.sql),
    );
    return rows[0]?.quick_check === 'ok'
      ? ok('The database is sound.')
      : problem('The database fails its check.', advice);
  } catch (error) {
    const what = messageOf(error);
    return problem(what, what.includes('newer') ? undefined : advice);
  }
}

async function checkPostgres(settings: Settings): Promise<Finding> {
  try {
    return await using(readDatabase(settings), async () => ok('PostgreSQL answers.'));
  } catch (error) {
    const what = messageOf(error);
    if (what.startsWith('No Facedown server'))
      return ok('PostgreSQL answers. The first start makes its tables.');
    if (what.includes('newer')) return problem(what);
    return problem(
      what,
      /certificate/i.test(what)
        ? "For a private authority, add sslrootcert=FILE to DATABASE_URL, and use the certificate's host name."
        : 'Check that PostgreSQL is running, and the host, user, password and database in DATABASE_URL.',
    );
  }
}

export async function checkStorage(settings: Settings): Promise<Finding[]> {
  const { databaseUrl, dataDir, backupKeep } = settings;
  if (databaseUrl) return [await checkPostgres(settings)];
  const files = ['', '-wal', '-shm'].map((ending) => sqliteFile(dataDir) + ending);
  const folder = await checkFolder('The data folder', dataDir, 'DATA_DIR', files);
  if (folder.kind === 'problem') return [folder];
  const backups =
    backupKeep > 0
      ? await checkFolder('The backup folder', backupFolder(settings), 'BACKUP_DIR')
      : note('No backups are made.', 'Remove BACKUP_KEEP.');
  return [folder, await checkSqlite(settings), backups];
}
