import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../fault.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { giveToFolderOwner, sqliteFile } from './data-folder.ts';
import { codeOf } from './errors.ts';
import type { Database } from './rows.ts';
import { copySqlite, PARTIAL, type Contents } from './sqlite-copy.ts';
import type { SqliteFile } from './sqlite-file.ts';

export type BackupSettings = Pick<Settings, 'dataDir' | 'backupDir' | 'backupKeep'>;

export interface Backup {
  readonly file: string;
  /** Each kind is rotated apart, and `manual` not at all. */
  readonly kind: 'scheduled' | 'before-upgrade' | 'manual';
  readonly date: number;
  readonly bytes: number;
}

const HOUR_MS = 3_600_000;
const LOOK_EVERY_MS = 60_000;
const NAME = /^facedown-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z(?:-(before-upgrade|manual))?\.db$/;

/** A date that can be part of a file's name on any system, and sorts as text. */
export function stampOf(date: number): string {
  return `${new Date(date).toISOString().slice(0, 19).replaceAll(':', '-')}Z`;
}

export function backupFolder({ dataDir, backupDir }: Omit<BackupSettings, 'backupKeep'>): string {
  return backupDir ?? join(dataDir, 'backups');
}

/** Newest first. A file under any other name is not ours to count or delete. */
export async function listBackups(folder: string): Promise<Backup[]> {
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT') throw error;
    return [];
  });
  const backups: Backup[] = [];
  for (const name of names.toSorted().toReversed()) {
    const [, hour, minute, second, kind = 'scheduled'] = NAME.exec(name) ?? [];
    const file = join(folder, name);
    const date = Date.parse(`${hour}:${minute}:${second}Z`);
    // It may be rotated out meanwhile.
    const found = hour && date >= 0 && (await stat(file).catch(() => undefined));
    if (found) backups.push({ file, kind: kind as Backup['kind'], date, bytes: found.size });
  }
  return backups;
}

/** Those that a killed server left. A manual one may be under way in another process. */
async function removePartials(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const [whole = '', ending] = name.split(PARTIAL);
    const found = ending !== undefined && NAME.exec(whole);
    if (found && found[4] !== 'manual') await rm(join(folder, name), { force: true });
  }
}

/** Makes a checked backup in the backups' folder. Only then are the oldest of its kind deleted. */
export async function makeBackup(
  settings: BackupSettings,
  kind: Backup['kind'],
  date = Date.now(),
): Promise<Contents & { file: string }> {
  const folder = backupFolder(settings);
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) giveToFolderOwner(folder);
  if (kind !== 'manual') await removePartials(folder);
  const file = join(folder, `facedown-${stampOf(date)}${kind === 'scheduled' ? '' : `-${kind}`}.db`);
  const contents = await copySqlite(sqliteFile(settings.dataDir), file);
  if (kind !== 'manual') {
    // The new one is kept even if a wrong clock has dated others after it.
    const others = (await listBackups(folder)).filter((each) => each.kind === kind && each.file !== file);
    for (const old of others.slice(settings.backupKeep - 1)) await rm(old.file, { force: true });
  }
  return { ...contents, file };
}

interface ScheduleParts {
  readonly database: Database;
  readonly file: SqliteFile;
  readonly settings: BackupSettings & Pick<Settings, 'backupHours'>;
  readonly log: Log;
  date(): number;
}

/** A server's own backups. One is due when the folder has none from the last `BACKUP_HOURS`, so restarts do not matter. */
export class BackupSchedule {
  readonly lookEveryMs: number;
  /** Why the latest attempt failed. */
  fault: string | undefined;
  readonly #parts: ScheduleParts;
  readonly #periodMs: number;
  #failedAt = -Infinity;
  #looking: Promise<void> | undefined;

  constructor(parts: ScheduleParts) {
    this.#parts = parts;
    this.#periodMs = parts.settings.backupHours * HOUR_MS;
    this.lookEveryMs = Math.min(LOOK_EVERY_MS, this.#periodMs / 4);
  }

  /** Makes a backup if one is due. It never rejects. */
  look(): Promise<void> {
    this.#looking ??= this.#look().finally(() => (this.#looking = undefined));
    return this.#looking;
  }

  async finished(): Promise<void> {
    await this.#looking;
  }

  async #look(): Promise<void> {
    const { file, settings, log } = this.#parts;
    const now = this.#parts.date();
    const isResting = Math.abs(now - this.#failedAt) < Math.min(HOUR_MS, this.#periodMs);
    if (settings.backupKeep === 0 || isResting) return;
    try {
      if (!(await this.#isDue(now))) return;
      file.checkFiles();
      const made = await makeBackup(settings, 'scheduled', now);
      this.fault = undefined;
      log.info({ file: made.file, tables: made.tables }, 'backed up');
    } catch (err) {
      this.fault = messageOf(err);
      this.#failedAt = now;
      log.error({ err }, 'backup failed');
    }
  }

  async #isDue(now: number): Promise<boolean> {
    const { database, settings } = this.#parts;
    // After a database has been lost, copies of the empty one would push out the backups that can bring it back.
    if (!(await database.sql.selectFrom('tables').select('code').limit(1).executeTakeFirst())) return false;
    const backups = await listBackups(backupFolder(settings));
    const isRecent = ({ kind, date }: Backup): boolean =>
      kind !== 'manual' && date <= now && now - date < this.#periodMs;
    if (!backups.some(isRecent)) return true;
    this.fault = undefined;
    return false;
  }
}
