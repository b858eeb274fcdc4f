import { z } from 'zod';
import { SetupFault } from '../fault.ts';
import { likeliestUrl } from '../http/addresses.ts';
import type { Log } from '../log.ts';
import type { AwakeTables } from '../rooms/awake-tables.ts';
import type { Housekeeping } from '../rooms/housekeeping.ts';
import type { Settings } from '../settings.ts';
import { backupFolder } from '../storage/backups.ts';
import type { TableOverview } from '../storage/overview.ts';
import type { Database } from '../storage/rows.ts';
import { deleteWhole, offerHostPlace } from './changes.ts';

const REQUEST = z.discriminatedUnion('type', [
  z.object({ type: z.literal('live') }),
  z.object({ type: z.literal('delete'), code: z.string() }),
  z.object({ type: z.literal('host'), code: z.string(), linkHash: z.string() }),
]);

export type Request = z.infer<typeof REQUEST>;

/** The settings that a command reports. A server's own may differ from those of the shell that the command is run in. */
export interface Policy extends Pick<Settings, 'keepDays' | 'keepTitledDays' | 'backupHours' | 'backupKeep'> {
  readonly backupDir: string;
}

/** What only a running server knows. */
export interface Live {
  readonly port: number;
  readonly address: string;
  /** People and spectators, by code. */
  readonly connected: Readonly<Record<string, number>>;
  readonly backupFault: string | undefined;
  readonly policy: Policy;
}

export interface Answers {
  readonly live: Live;
  readonly delete: TableOverview;
  readonly host: { readonly name: string; readonly address: string };
}

interface Server {
  readonly database: Database;
  readonly awakeTables: AwakeTables;
  readonly housekeeping: Housekeeping;
  readonly settings: Settings;
  readonly log: Log;
  readonly port: number;
}

export function policyOf(settings: Settings): Policy {
  const { keepDays, keepTitledDays, backupHours, backupKeep } = settings;
  return { keepDays, keepTitledDays, backupHours, backupKeep, backupDir: backupFolder(settings) };
}

/** Carries out, inside the server, what a command asks. */
export async function answerRequest(server: Server, input: unknown): Promise<Answers[keyof Answers]> {
  const { database, awakeTables, housekeeping, settings, log, port } = server;
  const { data: request } = REQUEST.safeParse(input);
  if (!request) throw new SetupFault('The running server is another version of Facedown. Restart it.');
  const address = likeliestUrl(settings, port);
  switch (request.type) {
    case 'live': {
      const connected = awakeTables.connected();
      const backupFault = housekeeping.backups?.fault;
      return { port, address, connected, backupFault, policy: policyOf(settings) };
    }
    case 'delete':
      return deleteWhole(database, request.code, () => {
        awakeTables.drop(request.code);
        housekeeping.storedTables--;
        log.info('a table was deleted by a command');
      });
    case 'host': {
      const name = await offerHostPlace(
        awakeTables.withTable.bind(awakeTables),
        request.code,
        request.linkHash,
      );
      log.info("a link to a host's place was made by a command");
      return { name, address };
    }
  }
}
