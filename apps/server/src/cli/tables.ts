import { CODE_DIGITS, readCode, showCode } from '@facedown/protocol';
import { hashToken, TABLE_LIMITS } from '@facedown/table';
import { borrowTable } from '../admin/borrow.ts';
import { deleteWhole, offerHostPlace } from '../admin/changes.ts';
import { change, liveServer } from '../admin/dispatch.ts';
import { policyOf } from '../admin/requests.ts';
import { SetupFault } from '../fault.ts';
import { likeliestUrl } from '../http/addresses.ts';
import type { Settings } from '../settings.ts';
import { readDatabase, using } from '../storage/database.ts';
import { overviews, type TableOverview } from '../storage/overview.ts';
import { countServers } from '../storage/postgres.ts';
import { systemSecret } from '../system.ts';
import { columns, counted, json, plain, span } from './output.ts';

interface ListedTable extends Omit<TableOverview, 'idleMs' | 'isLasting' | 'isAwake'> {
  /** People and spectators. It is null where no server can be asked. */
  readonly connected: number | null;
  /** It is 0 while the table is in use. */
  readonly idleSeconds: number | null;
  /** It is deleted once it has been idle for this long. */
  readonly keepDays: number;
}

function codeIn(typed: string): string {
  const code = readCode(typed);
  if (!code)
    throw new SetupFault(
      `Give a table's code, which has ${CODE_DIGITS} digits, or its link. To list them, run facedown tables.`,
    );
  return code;
}

function whoIsAt({ title, people, bots }: Pick<TableOverview, 'title' | 'people' | 'bots'>): string {
  const members = [...people, ...(bots > 0 ? [counted(bots, 'bot')] : [])].join(', ');
  return plain(title ? `"${title}": ${members}` : members);
}

function rowOf(table: ListedTable): string[] {
  const { code, game, phase, pace, matches, connected, idleSeconds } = table;
  const inUse = connected ? `in use by ${connected}` : 'in use';
  const idle = idleSeconds === null ? '' : span(idleSeconds * 1000);
  const state = pace === 'relaxed' ? `${phase}, relaxed` : phase;
  return [
    showCode(code),
    game ?? '',
    state,
    game ? String(matches) : '',
    idleSeconds === 0 ? inUse : idle,
    whoIsAt(table),
  ];
}

/** The most recently visited come first. */
export async function listTables(settings: Settings, asJson = false): Promise<string> {
  const tables = await using(readDatabase(settings), async (database) => {
    const server = database.file && (await liveServer(settings.dataDir));
    const live = typeof server === 'object' ? server : undefined;
    const { keepDays, keepTitledDays } = live?.policy ?? policyOf(settings);
    const isServedByPostgres = !database.file && (await countServers(database)) > 0;
    const listed: ListedTable[] = [];
    for await (const { idleMs, isLasting, isAwake, ...table } of overviews(database)) {
      const connected = live || server === 'stopped' ? (live?.connected[table.code] ?? 0) : null;
      const idle = idleMs === null ? null : Math.max(1, Math.floor(idleMs / 1000));
      const idleSeconds = connected || (isServedByPostgres && isAwake) ? 0 : idle;
      listed.push({ ...table, connected, idleSeconds, keepDays: isLasting ? keepTitledDays : keepDays });
    }
    return listed;
  });
  const age = ({ idleSeconds }: ListedTable): number => idleSeconds ?? Number.MAX_VALUE;
  tables.sort((a, b) => age(a) - age(b));
  if (asJson) return json(tables);
  if (tables.length === 0) return 'There are no tables.';
  return columns([
    ['Code', 'Game', 'State', 'Matches', 'Idle', 'Title and people, host first'],
    ...tables.map(rowOf),
  ]);
}

export async function deleteTable(settings: Settings, typed: string): Promise<string> {
  const code = codeIn(typed);
  const table = await change(settings, { type: 'delete', code }, (database) => deleteWhole(database, code));
  const who = whoIsAt(table);
  const matches = table.matches > 0 ? `, with its ${counted(table.matches, 'match', 'matches')}` : '';
  return `Deleted table ${showCode(code)}${who && ` (${who})`}${matches}. It stays in any backup that has it.`;
}

/** Only the link's hash leaves this process. */
export async function hostLink(settings: Settings, typed: string): Promise<string> {
  const code = codeIn(typed);
  const token = systemSecret('key');
  const linkHash = hashToken(token);
  const { name, address } = await change(settings, { type: 'host', code, linkHash }, async (database) => ({
    name: await offerHostPlace((_, work) => borrowTable(database, code, work), code, linkHash),
    address: likeliestUrl(settings, settings.port),
  }));
  return [
    `This link gives the host's place at table ${showCode(code)}, and its cards, to whoever opens it.`,
    `Send it only to the host: ${plain(name)}`,
    '',
    `  ${address}t/${code}#seat=${token}`,
    '',
    `It works once, within ${span(TABLE_LIMITS.seatLinkMs)}, while the server runs. The host's old device then loses the place.`,
  ].join('\n');
}
