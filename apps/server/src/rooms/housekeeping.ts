import type { TableDeps } from '@facedown/table';
import { Mailbox } from '../admin/mailbox.ts';
import { answerRequest } from '../admin/requests.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { BackupSchedule } from '../storage/backups.ts';
import { shrink } from '../storage/disk.ts';
import type { StorageHealth } from '../storage/health.ts';
import { BEAT_EVERY_MS, Heartbeat } from '../storage/heartbeat.ts';
import { purge } from '../storage/purge.ts';
import type { Registry } from '../storage/registry.ts';
import type { Database } from '../storage/rows.ts';
import { RunningTime } from '../storage/running-time.ts';
import { Screens } from '../storage/screens.ts';
import { Transfers } from '../storage/transfers.ts';
import type { AwakeTables } from './awake-tables.ts';
import { DueTables } from './due-tables.ts';

const DAY_MS = 86_400_000;
const SWEEP_EVERY_MS = 3_600_000;
const OWNERSHIP_EVERY_MS = 2000;
/** The most running time that a killed server fails to record. */
const SAVE_TIME_EVERY_MS = 5000;
const RECOVERY_EVERY_MS = 1000;
const DUE_EVERY_MS = 1000;
const MAIL_EVERY_MS = 200;

interface HousekeepingParts {
  readonly database: Database;
  readonly registry: Registry;
  readonly health: StorageHealth;
  readonly awakeTables: AwakeTables;
  readonly deps: TableDeps;
  readonly log: Log;
  readonly settings: Settings;
}

/** The server's periodic work: waking, ageing, deleting and counting tables, backups, and checking its leases and its storage. */
export class Housekeeping {
  /** As of the last sweep, with those made here since. Counting them for each new one would be slow. */
  storedTables = 0;
  readonly dueTables: DueTables;
  /** With SQLite only. */
  readonly backups: BackupSchedule | undefined;
  readonly #parts: HousekeepingParts;
  readonly #time: RunningTime;
  readonly #heartbeat: Heartbeat | undefined;
  #mailbox: Mailbox | undefined;
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #stopping = new AbortController();

  constructor(parts: HousekeepingParts) {
    this.#parts = parts;
    const { redisUrl, databaseUrl } = parts.settings;
    this.dueTables = new DueTables(parts);
    const { file } = parts.database;
    this.backups = file && new BackupSchedule({ ...parts, file, date: () => parts.deps.clock.date() });
    this.#time = new RunningTime(parts.database, parts.deps.clock);
    this.#heartbeat = redisUrl && databaseUrl ? new Heartbeat(databaseUrl, parts.awakeTables.id) : undefined;
  }

  /** Resolves once the tables are counted, so that `MAX_TABLES` holds from the first request. */
  async start(): Promise<void> {
    const { registry, health, awakeTables, deps, settings } = this.#parts;
    this.storedTables = await registry.count().catch((error: unknown) => {
      deps.report(error);
      return 0;
    });
    this.#time.start();
    this.#repeat(SAVE_TIME_EVERY_MS, () => this.#time.save());
    this.#repeat(Math.min(SWEEP_EVERY_MS, (settings.keepDays * DAY_MS) / 4), () => this.sweep());
    this.#repeat(DUE_EVERY_MS, () => this.dueTables.look(this.#stopping.signal));
    this.#repeat(OWNERSHIP_EVERY_MS, () => awakeTables.reconcile());
    this.#repeat(RECOVERY_EVERY_MS, async () => health.isFailing && health.canStore());
    const heartbeat = this.#heartbeat;
    if (heartbeat) this.#repeat(BEAT_EVERY_MS, () => heartbeat.beat());
    const { backups } = this;
    if (backups) this.#repeat(backups.lookEveryMs, () => backups.look());
  }

  /** From now on, the commands that are run beside this server are answered. On PostgreSQL they need no server. */
  answerCommands(port: number): void {
    const { database, settings, log } = this.#parts;
    if (!database.file) return;
    try {
      const server = { ...this.#parts, housekeeping: this, port };
      const mailbox = new Mailbox(settings.dataDir, (request) => answerRequest(server, request));
      this.#mailbox = mailbox;
      this.#repeat(MAIL_EVERY_MS, async () => mailbox.look());
    } catch (err) {
      log.warn({ err }, 'commands cannot reach this server');
    }
  }

  async stop(): Promise<void> {
    if (this.#stopping.signal.aborted) return;
    this.#stopping.abort();
    for (const timer of this.#timers) clearTimeout(timer);
    this.#heartbeat?.stop();
    this.#time.stop();
    await this.#time.save().catch(this.#parts.deps.report);
    await Promise.all([this.#mailbox?.close(), this.backups?.finished()]);
  }

  async sweep(): Promise<void> {
    const { database, registry, awakeTables, log, settings } = this.#parts;
    const { signal } = this.#stopping;
    const now = await this.#time.save();
    await registry.touch(awakeTables.id);
    await new Transfers(database, () => this.#parts.deps.clock.date()).deleteExpired();
    await new Screens(database, () => this.#parts.deps.clock.date()).deleteExpired();
    for (const lasting of [0, 1] as const) {
      const days = lasting ? settings.keepTitledDays : settings.keepDays;
      const { deleted, damaged } = await purge(database, now - days * DAY_MS, signal, lasting);
      if (deleted > 0) log.info({ deleted }, 'idle tables deleted');
      if (damaged > 0) log.warn({ damaged }, 'idle tables on damaged pages cannot be deleted');
    }
    if (!signal.aborted) this.storedTables = await registry.count();
    await shrink(database, signal);
  }

  #repeat(ms: number, chore: () => Promise<unknown>): void {
    const { signal } = this.#stopping;
    const again = (): void => {
      if (signal.aborted) return;
      const timer = setTimeout(() => {
        this.#timers.delete(timer);
        this.#repeat(ms, chore);
      }, ms);
      this.#timers.add(timer);
    };
    void chore()
      .catch((error: unknown) => signal.aborted || this.#parts.deps.report(error))
      .then(again);
  }
}
