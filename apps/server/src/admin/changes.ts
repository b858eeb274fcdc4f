// What the commands change at a table. The same code runs inside a server and, where none must be asked, in the command.
import { Refusal } from '@facedown/engine';
import { showCode } from '@facedown/protocol';
import { offerMove, type Table } from '@facedown/table';
import { sql } from 'kysely';
import { SetupFault } from '../fault.ts';
import { shrink } from '../storage/disk.ts';
import { isCorruption } from '../storage/errors.ts';
import { overviewOf, type TableOverview } from '../storage/overview.ts';
import { closeTable, deleteTable } from '../storage/purge.ts';
import { PURGING, type Database } from '../storage/rows.ts';

export type WithTable = (code: string, work: (table: Table) => Promise<unknown>) => Promise<unknown>;

function noSuchTable(code: string): SetupFault {
  return new SetupFault(`There is no table ${showCode(code)}. To list them, run facedown tables.`);
}

/** Returns what the table was. `onClosed` is called as soon as nobody can get in. */
export async function deleteWhole(
  database: Database,
  code: string,
  onClosed?: () => void,
): Promise<TableOverview> {
  const overview = await overviewOf(database, code);
  if (!overview) throw noSuchTable(code);
  try {
    if (!(await closeTable(database.sql, sql`code = ${code} and visited_at <> ${PURGING}`)))
      throw noSuchTable(code);
    onClosed?.();
    await deleteTable(database.sql, code);
  } catch (error) {
    if (!isCorruption(error)) throw error;
    throw new SetupFault(
      `Table ${showCode(code)} lies on a damaged page of the database, so its rows cannot be deleted.`,
    );
  }
  // The table is gone whether or not this works, and a server's next sweep tries again.
  await shrink(database).catch(() => {});
  return overview;
}

/** Makes a seat link for the host's place, and ends any earlier one. Returns the host's name. */
export async function offerHostPlace(withTable: WithTable, code: string, linkHash: string): Promise<string> {
  let name = '';
  const offer = async (table: Table): Promise<void> => {
    const { state, deps } = table;
    const host = state.members.find(({ id }) => id === state.host);
    if (!host)
      throw new SetupFault(
        `Table ${showCode(code)} has no host. The next person to join it will be its host.`,
      );
    await table.commit(offerMove(state, { ...host, move: null }, linkHash, deps.clock.now()));
    name = host.name;
  };
  try {
    await withTable(code, (table) => table.inQueue(() => offer(table)));
    return name;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === 'no-such-table') throw noSuchTable(code);
    if (error.code === 'table-broken')
      throw new SetupFault(`Table ${showCode(code)} is damaged, and cannot be opened.`);
    throw new SetupFault(
      `The link for table ${showCode(code)} could not be stored (${error.code}). Try again.`,
    );
  }
}
