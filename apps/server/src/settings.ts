import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import {
  duration,
  folder,
  listeningAddress,
  logLevel,
  onOrOff,
  proxies,
  secret,
  serviceUrl,
  site,
  tidied,
  whole,
  wholeOrOff,
  type Reader,
} from './config/readers.ts';
import { SetupFault } from './fault.ts';
import { BROWSER_SERVICES, readServices } from './push/services.ts';

export interface Setting<T = unknown> extends Reader<T> {
  readonly name: string;
  readonly help: string;
  readonly fallback: T;
}

function setting<T, F>(name: string, fallback: F, reader: Reader<T>, help: string): Setting<T | F> {
  return { name, fallback, help, ...reader };
}

const services: Reader<readonly string[]> = {
  expects: 'off, or a list of hosts that take HTTPS, such as: default, push.example.org, *.example.net',
  read: readServices,
};

const spareCores = Math.min(4, Math.max(1, availableParallelism() - 1));

export const SETTINGS = {
  port: setting('PORT', 2567, whole(0, 65_535), 'The port to listen on.'),
  host: setting('HOST', undefined, listeningAddress, 'The address to listen on. Without it, all of them.'),
  dataDir: setting('DATA_DIR', 'data', folder, 'The folder that holds the SQLite database.'),
  publicUrl: setting('PUBLIC_URL', undefined, site, 'The address that friends open. It may hold a path.'),
  trustProxy: setting('TRUST_PROXY', 0, proxies, 'How many proxies stand in front, or their addresses.'),
  createPassword: setting(
    'CREATE_PASSWORD',
    undefined,
    secret,
    'A password for creating tables. Joining needs none.',
  ),
  databaseUrl: setting(
    'DATABASE_URL',
    undefined,
    serviceUrl('postgres', 'postgresql'),
    'PostgreSQL, in place of SQLite.',
  ),
  redisUrl: setting(
    'REDIS_URL',
    undefined,
    serviceUrl('redis', 'rediss'),
    'Redis, through which several processes share the tables.',
  ),
  nodeUrl: setting('NODE_URL', undefined, site, "This process's own address in a cluster."),
  keepDays: setting(
    'KEEP_DAYS',
    30,
    duration('days', 0.001, 36_500),
    "Days that the server runs, after a table's last visit, before it and its replays are deleted.",
  ),
  keepTitledDays: setting(
    'KEEP_TITLED_DAYS',
    400,
    duration('days', 0.001, 36_500),
    'The same for a table that has a title or a relaxed pace. It is never less than KEEP_DAYS.',
  ),
  backupDir: setting(
    'BACKUP_DIR',
    undefined,
    folder,
    'The folder for backups. Without it, backups in DATA_DIR.',
  ),
  backupHours: setting(
    'BACKUP_HOURS',
    24,
    duration('hours', 0.0001, 8760),
    'Hours between backups of SQLite.',
  ),
  backupKeep: setting('BACKUP_KEEP', 7, wholeOrOff(1000), 'How many backups are kept. 0 makes none.'),
  maxTables: setting('MAX_TABLES', 200_000, whole(1, 1e9), 'The most tables that are stored.'),
  awaySeconds: setting(
    'AWAY_SECONDS',
    90,
    duration('seconds', 0.01, 86_400),
    'Seconds away before a bot covers a seat and the host changes.',
  ),
  botPaceMs: setting(
    'BOT_PACE_MS',
    800,
    duration('milliseconds', 0, 10_000),
    'Milliseconds that a bot takes over each move.',
  ),
  botThreads: setting('BOT_THREADS', spareCores, whole(1, 64), 'The most threads in which hard bots think.'),
  pushServices: setting(
    'PUSH_SERVICES',
    BROWSER_SERVICES,
    services,
    'The only hosts to which notifications are posted, or off.',
  ),
  rateLimits: setting('RATE_LIMITS', 'on' as const, onOrOff, 'Set to off for load tests.'),
  metricsToken: setting(
    'METRICS_TOKEN',
    undefined,
    secret,
    'Opens /metrics to requests with this bearer token.',
  ),
  logLevel: setting('LOG_LEVEL', 'info' as const, logLevel, 'How much is logged.'),
};

export type Settings = { readonly [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]['fallback'] };

export type Environment = Readonly<Record<string, string | undefined>>;

/** Throws a `SetupFault` for a bad value. It does not repeat the value, which may hold a password. */
export function readSetting({ name, fallback, expects, read }: Setting, text: string | undefined): unknown {
  const given = text?.trim();
  if (!given) return fallback;
  const value = read(given) ?? read(tidied(given));
  if (value === undefined && !tidied(given)) return fallback;
  if (value === undefined) throw new SetupFault(`${name} must be ${expects}.`);
  return value;
}

/** Throws a `SetupFault` at the first bad value. */
export function readSettings(env: Environment): Settings {
  const entries = Object.entries<Setting>(SETTINGS).map(([key, each]) => [
    key,
    readSetting(each, env[each.name]),
  ]);
  const settings = Object.fromEntries(entries) as Settings;
  if (settings.redisUrl && !(settings.databaseUrl && settings.nodeUrl)) {
    throw new SetupFault('REDIS_URL needs DATABASE_URL and NODE_URL as well.');
  }
  const keepTitledDays = Math.max(settings.keepTitledDays, settings.keepDays);
  return { ...settings, keepTitledDays, dataDir: resolve(settings.dataDir) };
}
