import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { SetupFault } from './fault.ts';
import { BROWSER_SERVICES, readServices } from './push/services.ts';

interface Setting<T> {
  readonly name: string;
  readonly help: string;
  readonly fallback: T;
  /** What a good value looks like, to finish the sentence "NAME must be". */
  readonly expects: string;
  read(text: string): T | undefined;
}

type Reader<T> = Pick<Setting<T>, 'expects' | 'read'>;

function setting<T, F>(name: string, fallback: F, reader: Reader<T>, help: string): Setting<T | F> {
  return { name, fallback, help, ...reader };
}

const text: Reader<string> = { expects: 'text', read: (value) => value };

function number(min: number, max: number, kind: 'a whole number' | 'a number'): Reader<number> {
  const shape = kind === 'a number' ? /^\d+(\.\d+)?$/ : /^\d+$/;
  return {
    expects: `${kind} from ${min} to ${max}`,
    read: (value) => (shape.test(value) && +value >= min && +value <= max ? +value : undefined),
  };
}

function oneOf<const T extends string>(...values: T[]): Reader<T> {
  return {
    expects: `one of ${values.join(', ')}`,
    read: (value) => values.find((each) => each === value.toLowerCase()),
  };
}

function url(...schemes: string[]): Reader<string> {
  return {
    expects: `an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    read: (value) =>
      URL.canParse(value) && schemes.some((scheme) => value.toLowerCase().startsWith(`${scheme}://`))
        ? value
        : undefined,
  };
}

/** A site's address, ending in a slash. */
const site: Reader<string> = {
  expects: 'an address such as https://example.org or https://example.org/cards',
  read(value) {
    if (!url('http', 'https', 'ws', 'wss').read(value)) return undefined;
    const { origin, pathname, search, hash, username } = new URL(value.replace(/^ws/i, 'http'));
    const isPlain = /^[\w./~-]+$/.test(pathname) && !search && !hash && !username;
    return isPlain ? origin + pathname.replace(/\/*$/, '/') : undefined;
  },
};

/** In Express's terms. `true` would believe any client, so it stands for one proxy. */
const proxies: Reader<number | string> = {
  expects: 'the number of proxies in front of the server, or a list of their addresses',
  read(value) {
    if (/^(true|on|yes)$/i.test(value)) return 1;
    if (/^(false|off|no)$/i.test(value)) return 0;
    if (/^\d{1,2}$/.test(value)) return +value;
    const entry = /^(loopback|linklocal|uniquelocal|[\da-f]*[.:][\da-f.:]+(\/\d+)?)$/i;
    return value.split(',').every((each) => entry.test(each.trim())) ? value : undefined;
  },
};

const services: Reader<readonly string[]> = {
  expects: 'off, or a list of hosts that take HTTPS, such as: default, push.example.org, *.example.net',
  read: readServices,
};

const whole = (min: number, max: number): Reader<number> => number(min, max, 'a whole number');
const spareCores = Math.min(4, Math.max(1, availableParallelism() - 1));

export const SETTINGS = {
  port: setting('PORT', 2567, whole(0, 65_535), 'The port to listen on.'),
  host: setting('HOST', undefined, text, 'The address to listen on. Without it, all of them.'),
  dataDir: setting('DATA_DIR', 'data', text, 'The folder that holds the SQLite database.'),
  publicUrl: setting('PUBLIC_URL', undefined, site, 'The address that friends open. It may hold a path.'),
  trustProxy: setting('TRUST_PROXY', 0, proxies, 'How many proxies stand in front, or their addresses.'),
  createPassword: setting(
    'CREATE_PASSWORD',
    undefined,
    text,
    'A password for creating tables. Joining needs none.',
  ),
  databaseUrl: setting(
    'DATABASE_URL',
    undefined,
    url('postgres', 'postgresql'),
    'PostgreSQL, in place of SQLite.',
  ),
  redisUrl: setting(
    'REDIS_URL',
    undefined,
    url('redis', 'rediss'),
    'Redis, through which several processes share the tables.',
  ),
  nodeUrl: setting('NODE_URL', undefined, site, "This process's own address in a cluster."),
  keepDays: setting(
    'KEEP_DAYS',
    30,
    number(0.001, 36_500, 'a number'),
    "Days that the server runs, after a table's last visit, before it and its replays are deleted.",
  ),
  keepTitledDays: setting(
    'KEEP_TITLED_DAYS',
    400,
    number(0.001, 36_500, 'a number'),
    'The same for a table that has a title or a relaxed pace. It is never less than KEEP_DAYS.',
  ),
  maxTables: setting('MAX_TABLES', 200_000, whole(1, 1e9), 'The most tables that are stored.'),
  awaySeconds: setting(
    'AWAY_SECONDS',
    90,
    number(0.01, 86_400, 'a number'),
    'Seconds away before a bot covers a seat and the host changes.',
  ),
  botPaceMs: setting('BOT_PACE_MS', 800, whole(0, 10_000), 'Milliseconds that a bot takes over each move.'),
  botThreads: setting('BOT_THREADS', spareCores, whole(1, 64), 'The most threads in which hard bots think.'),
  pushServices: setting(
    'PUSH_SERVICES',
    BROWSER_SERVICES,
    services,
    'The only hosts to which notifications are posted, or off.',
  ),
  rateLimits: setting('RATE_LIMITS', 'on' as const, oneOf('on', 'off'), 'Set to off for load tests.'),
  metricsToken: setting(
    'METRICS_TOKEN',
    undefined,
    text,
    'Opens /metrics to requests with this bearer token.',
  ),
  logLevel: setting(
    'LOG_LEVEL',
    'info' as const,
    oneOf('debug', 'info', 'warn', 'error', 'silent'),
    'How much is logged.',
  ),
};

export type Settings = { readonly [Key in keyof typeof SETTINGS]: (typeof SETTINGS)[Key]['fallback'] };

/** Throws a `SetupFault` at the first bad value. It does not repeat the value, which may hold a password. */
export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  const entries = Object.entries<Setting<unknown>>(SETTINGS).map(
    ([key, { name, fallback, expects, read }]) => {
      const given = env[name]?.trim();
      const value = given ? read(given) : fallback;
      if (given && value === undefined) throw new SetupFault(`${name} must be ${expects}.`);
      return [key, value];
    },
  );
  const settings = Object.fromEntries(entries) as Settings;
  if (settings.redisUrl && !(settings.databaseUrl && settings.nodeUrl)) {
    throw new SetupFault('REDIS_URL needs DATABASE_URL and NODE_URL as well.');
  }
  const keepTitledDays = Math.max(settings.keepTitledDays, settings.keepDays);
  return { ...settings, keepTitledDays, dataDir: resolve(settings.dataDir) };
}
