import { sql } from 'kysely';
import { liveServer } from '../admin/dispatch.ts';
import { policyOf, type Policy } from '../admin/requests.ts';
import { messageOf } from '../fault.ts';
import type { Settings } from '../settings.ts';
import { listBackups, type Backup } from '../storage/backups.ts';
import { sqliteFile } from '../storage/data-folder.ts';
import { readDatabase, using } from '../storage/database.ts';
import { freeBytes, showBytes, sqliteBytes } from '../storage/disk.ts';
import { totalsOf } from '../storage/overview.ts';
import { countServers } from '../storage/postgres.ts';
import type { Database } from '../storage/rows.ts';
import { columns, counted, json, span } from './output.ts';

type DatedBackup = Omit<Backup, 'date'> & { readonly date: string };

/** What `--json` prints. A null is what cannot be known. */
interface Status {
  readonly server: {
    readonly state: 'running' | 'stopped' | 'silent';
    readonly processes: number;
    readonly address: string | null;
  };
  readonly tables: { readonly total: number; readonly playing: number; readonly damaged: number };
  readonly people: { readonly total: number; readonly connected: number | null };
  readonly database: {
    readonly kind: Database['kind'];
    readonly file: string | null;
    readonly bytes: number;
    readonly freeBytes: number | null;
  };
  readonly backups: {
    readonly folder: string;
    readonly everyHours: number;
    readonly keep: number;
    readonly fault: string | null;
    readonly last: DatedBackup | null;
    readonly all: readonly DatedBackup[];
  } | null;
}

async function backupsOf(policy: Policy, serverFault: string | undefined): Promise<Status['backups']> {
  const { backupDir: folder, backupHours: everyHours, backupKeep: keep } = policy;
  let fault = serverFault ?? null;
  const found = await listBackups(folder).catch((error: unknown) => {
    fault ??= messageOf(error);
    return [];
  });
  const all = found.map((backup) => ({ ...backup, date: new Date(backup.date).toISOString() }));
  const last = all.find(({ date }) => Date.parse(date) <= Date.now()) ?? null;
  return { folder, everyHours, keep, fault, last, all };
}

async function sqliteStatus(database: Database, settings: Settings): Promise<Status> {
  const server = await liveServer(settings.dataDir);
  const { people, ...tables } = await totalsOf(database);
  const live = typeof server === 'string' ? undefined : server;
  const state = typeof server === 'string' ? server : 'running';
  const connected = Object.values(live?.connected ?? {}).reduce((sum, each) => sum + each, 0);
  const file = sqliteFile(settings.dataDir);
  return {
    server: { state, processes: Number(state !== 'stopped'), address: live?.address ?? null },
    tables,
    people: { total: people, connected: state === 'silent' ? null : connected },
    database: {
      kind: 'sqlite',
      file,
      bytes: sqliteBytes(file),
      freeBytes: (await freeBytes(settings.dataDir)) ?? null,
    },
    backups: await backupsOf(live?.policy ?? policyOf(settings), live?.backupFault),
  };
}

async function postgresStatus(database: Database, settings: Settings): Promise<Status> {
  const { people, ...tables } = await totalsOf(database);
  const servers = await countServers(database);
  const { rows } = await sql<{ bytes: string }>`select pg_database_size(current_database()) as bytes`.execute(
    database.sql,
  );
  return {
    server: {
      state: servers > 0 ? 'running' : 'stopped',
      processes: servers,
      address: settings.publicUrl ?? null,
    },
    tables,
    people: { total: people, connected: servers > 0 ? null : 0 },
    database: { kind: 'postgres', file: null, bytes: Number(rows[0]?.bytes), freeBytes: null },
    backups: null,
  };
}

function serverLine({ state, processes, address }: Status['server']): string {
  if (state === 'stopped') return 'stopped';
  if (state === 'silent') return 'holds the data folder, but does not answer';
  return `running${processes > 1 ? ` in ${processes} processes` : ''}${address ? `, at ${address}` : ''}`;
}

function backupRows({ backups, tables }: Status): string[][] {
  if (!backups) return [['Backups', 'Facedown makes none of PostgreSQL. Use pg_dump.']];
  const { folder, everyHours, keep, fault, last, all } = backups;
  const stored = `${all.length} in ${folder}, taking ${showBytes(all.reduce((sum, { bytes }) => sum + bytes, 0))}`;
  const every = everyHours === 1 ? 'hour' : `${everyHours} hours`;
  const rule = keep > 0 ? `every ${every}, and ${keep} kept` : 'off (BACKUP_KEEP=0)';
  const none = tables.total === 0 && keep > 0 ? 'none; the first is made once there is a table' : 'none';
  return [
    ['Backups', all.length > 0 ? `${rule}; ${stored}` : rule],
    ['Last backup', last ? `${span(Date.now() - Date.parse(last.date))} ago: ${last.file}` : none],
    ...(fault ? [['Backup FAILED', fault]] : []),
  ];
}

export async function status(settings: Settings, asJson = false): Promise<string> {
  const found = await using(readDatabase(settings), (database) =>
    (database.file ? sqliteStatus : postgresStatus)(database, settings),
  );
  if (asJson) return json(found);
  const { server, tables, people, database } = found;
  const number = (value: number): string => value.toLocaleString('en');
  const damaged = tables.damaged > 0 ? `, and ${number(tables.damaged)} damaged` : '';
  const connected =
    server.state === 'running' && people.connected !== null
      ? `; ${number(people.connected)} connected now, counting spectators`
      : '';
  const free = database.freeBytes === null ? '' : `; ${showBytes(database.freeBytes)} free`;
  return columns([
    ['Server', serverLine(server)],
    ['Tables', `${number(tables.total)}, of which ${number(tables.playing)} in a match${damaged}`],
    ['People', `${counted(people.total, 'place')} at tables${connected}`],
    ['Disk', `${showBytes(database.bytes)} in ${database.file ?? 'PostgreSQL'}${free}`],
    ...backupRows(found),
  ]);
}
