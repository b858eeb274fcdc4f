import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
// Not on demand: as it loads it makes a report of the process, which is slow once there are many sockets.
import Sqlite from 'libsql/promise';
import { giveToFolderOwner, readOnly } from './data-folder.ts';
import { checkRoom } from './disk.ts';

/** What a checked copy holds. */
export interface Contents {
  readonly format: number;
  readonly tables: number;
}

/** The ending of a copy that is not yet whole and checked. */
export const PARTIAL = '.partial';

interface Attached {
  /** Runs in one of libsql's threads. */
  exec(statements: string): Promise<void>;
  /** The first value of a quick query. */
  value<T>(query: string): Promise<T>;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Reads a file as the schema `file`. Detaching closes it at once, which libsql's `close` does not, and Windows needs. */
async function attached<T>(path: string, work: (file: Attached) => Promise<T>): Promise<T> {
  const connection = new Sqlite(':memory:', {});
  const exec: Attached['exec'] = (statements) => connection.exec(statements);
  const value = async <Value>(query: string): Promise<Value> =>
    (await (await connection.prepare(query)).pluck().all())[0];
  try {
    await exec(`pragma busy_timeout = 10000; attach ${quoted(readOnly(path))} as file`);
    return await work({ exec, value });
  } finally {
    await exec('detach file').catch(() => {});
    connection.close();
  }
}

function check(path: string): Promise<Contents> {
  return attached(path, async ({ exec, value }) => {
    await exec(`create table verdict as select * from pragma_integrity_check(1, 'file')`);
    const verdict = await value<string>('select * from verdict');
    if (verdict !== 'ok') throw new Error(`the database is damaged (${verdict.split('\n').at(-1)})`);
    const ours = `select count(*) from file.sqlite_schema where name in ('format', 'tables', 'matches', 'steps')`;
    if ((await value(ours)) !== 4) throw new Error("it is not Facedown's database");
    await exec(
      'create table contents as select version, (select count(*) from file.tables) as total from file.format',
    );
    return {
      format: await value('select version from contents'),
      tables: await value('select total from contents'),
    };
  });
}

async function flush(path: string, flags: 'r' | 'r+'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/**
 * Copies a database as it is at one moment, and checks the copy, away from the main thread. It never writes to the
 * source, so a server may be using that. `target` appears only once it is whole, checked and on the disk.
 */
export async function copySqlite(source: string, target: string): Promise<Contents> {
  const partial = target + PARTIAL;
  await rm(partial, { force: true });
  // It will hold the cards of every match in play.
  await writeFile(partial, '', { flag: 'wx', mode: 0o600 });
  try {
    await attached(source, async ({ exec, value }) => {
      const pages =
        (await value<number>('pragma file.page_count')) - (await value<number>('pragma file.freelist_count'));
      await checkRoom(dirname(target), pages * (await value<number>('pragma file.page_size')));
      await exec(`vacuum file into ${quoted(partial)}`);
    });
    const contents = await check(partial);
    await flush(partial, 'r+');
    giveToFolderOwner(partial);
    await rename(partial, target);
    // Windows cannot flush a folder.
    await flush(dirname(target), 'r').catch(() => {});
    return contents;
  } finally {
    for (const path of [partial, `${partial}-journal`]) await rm(path, { force: true });
  }
}
