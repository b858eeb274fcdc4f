// Where a command's work is done: in the server that holds the data folder, or else here.
import { setTimeout as pause } from 'node:timers/promises';
import { messageOf, SetupFault } from '../fault.ts';
import { createLog } from '../log.ts';
import type { Settings } from '../settings.ts';
import { FolderInUse, isInUse } from '../storage/data-folder.ts';
import { formatOf, openDatabase, readDatabase, using } from '../storage/database.ts';
import { StorageOutage } from '../storage/errors.ts';
import { LATEST_FORMAT } from '../storage/migrations.ts';
import type { Database } from '../storage/rows.ts';
import { askServer } from './mailbox.ts';
import type { Answers, Live, Request } from './requests.ts';

const LIVE_TIMEOUT_MS = 3000;
const CHANGE_TIMEOUT_MS = 10_000;
const RETRY_MS = 100;

/** Asks the server on a SQLite data folder about itself. A `silent` one is starting, frozen, or another command. */
export async function liveServer(dataDir: string): Promise<Live | 'stopped' | 'silent'> {
  if (!isInUse(dataDir)) return 'stopped';
  const live = await askServer(dataDir, { type: 'live' }, LIVE_TIMEOUT_MS).catch(() => undefined);
  return (live as Live | undefined) ?? (isInUse(dataDir) ? 'silent' : 'stopped');
}

/** Has a change made by the running server, since SQLite takes one writer. With none, or with PostgreSQL, does it `here`. */
export async function change<Asked extends Request>(
  settings: Settings,
  request: Asked,
  here: (database: Database) => Promise<Answers[Asked['type']]>,
): Promise<Answers[Asked['type']]> {
  const { dataDir, databaseUrl } = settings;
  // An earlier server may be running, and must not have its database upgraded under it.
  if ((await using(readDatabase(settings), formatOf)) < LATEST_FORMAT)
    throw new SetupFault(
      'The database is from an earlier Facedown. Start this one on it first, which upgrades it.',
    );
  const deadline = performance.now() + CHANGE_TIMEOUT_MS;
  do {
    if (!databaseUrl && isInUse(dataDir)) {
      const answer = await askServer(dataDir, request, deadline - performance.now());
      if (answer !== undefined) return answer as Answers[Asked['type']];
    } else {
      try {
        return await using(
          openDatabase(settings, createLog('silent'), databaseUrl ? 'shared' : 'exclusive'),
          here,
        );
      } catch (error) {
        if (error instanceof StorageOutage)
          throw new SetupFault(`Cannot write to the database: ${messageOf(error)}`);
        if (!(error instanceof FolderInUse)) throw error;
      }
    }
    await pause(RETRY_MS);
  } while (performance.now() < deadline);
  throw new SetupFault(
    `The Facedown that is using ${dataDir} does not answer, so nothing was changed. Try again, or stop it.`,
  );
}
