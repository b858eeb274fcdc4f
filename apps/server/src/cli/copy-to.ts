import { SetupFault } from '../fault.ts';
import { SETTINGS, type Settings } from '../settings.ts';
import { copyToPostgres } from '../storage/copy.ts';
import { counted, plain } from './output.ts';

function show(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

/** The source is always the data folder, so `DATABASE_URL` may be set already, and then need not be typed. */
export async function copyTo(settings: Settings, typed?: string): Promise<string> {
  // Other users of the machine can list a process's arguments, and these may hold a password.
  if (typed) process.title = 'facedown copy-to';
  const url = typed === undefined ? settings.databaseUrl : SETTINGS.databaseUrl.read(typed.trim());
  if (!url)
    throw new SetupFault(
      "Give PostgreSQL's address, such as postgres://user:password@host/database, or set DATABASE_URL.",
    );
  const { rows, leftOut } = await copyToPostgres(settings, url, (table, count) =>
    show(`${table}: ${counted(count, 'row')}`),
  ).finally(() => show(''));
  const { tables = 0, matches = 0 } = rows;
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  return [
    `Copied ${counted(tables, 'table')} and ${counted(matches, 'match', 'matches')} to PostgreSQL: ${counted(total, 'row')} in all.`,
    ...(leftOut.length > 0 ? [`Left out, since they are not Facedown's: ${plain(leftOut.join(', '))}.`] : []),
    `Start the server with ${url === settings.databaseUrl ? 'this DATABASE_URL' : 'DATABASE_URL set to that address'}. ${settings.dataDir} keeps its tables, but gets no later move.`,
    'Facedown does not back up PostgreSQL: use pg_dump.',
  ].join('\n');
}
