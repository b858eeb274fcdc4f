import { copyFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyTable } from '@facedown/table';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLog } from '../log.ts';
import { DATABASE_KIND, emptyPlace, insertMatch } from '../testing/database.ts';
import { BackupSchedule, listBackups } from './backups.ts';
import { sqliteFile } from './data-folder.ts';
import { formatOf, openDatabase, readDatabase, using } from './database.ts';
import { checkRoom, freeBytes, makeShrinkable, showBytes, shrink, sqliteBytes } from './disk.ts';
import { purge } from './purge.ts';
import { Registry } from './registry.ts';
import { copySqlite } from './sqlite-copy.ts';

const HOUR = 3_600_000;
const START = Date.UTC(2027, 0, 1);
const RELEASED = new URL('../fixtures/format-1/facedown.db', import.meta.url);

async function place({ released = false, ...more } = {}) {
  const settings = { ...(await emptyPlace()), backupHours: 24, backupKeep: 2, ...more };
  const [path, folder, logged] = [sqliteFile(settings.dataDir), join(settings.dataDir, 'backups'), []];
  if (released) copyFileSync(RELEASED, path);
  const log = createLog('warn', { write: (line) => logged.push(JSON.parse(line).msg) });
  const open = async () => {
    const database = await openDatabase(settings, log, 'exclusive');
    onTestFinished(() => database.sql.destroy());
    return database;
  };
  return { settings, path, folder, log, logged, open };
}

const addTable = (database, code) =>
  new Registry(database).add(code, emptyTable('golf6', { watchKey: code, seed: 's' }));

async function scheduled(more) {
  const made = await place(more);
  const database = await made.open();
  let now;
  const schedule = new BackupSchedule({ ...made, database, file: database.file, date: () => now });
  /** The hours at which the backups that there now are were made. */
  const lookAt = async (hour) => {
    now = START + hour * HOUR;
    await schedule.look();
    return (await listBackups(made.folder).catch(() => [])).map(({ date }) => (date - START) / HOUR);
  };
  return { ...made, database, schedule, lookAt };
}

describe.runIf(DATABASE_KIND === 'sqlite')('backups', () => {
  test('one is made each day once there is a table, and only the oldest of ours go', async () => {
    const { database, folder, lookAt } = await scheduled();
    expect(await lookAt(0)).toEqual([]);
    await addTable(database, '1');
    expect([await lookAt(1), await lookAt(24.9)]).toEqual([[1], [1]]);
    const others = [
      'facedown-2020-01-01T00-00-00Z-before-upgrade.db',
      'facedown-2020-01-01T00-00-00Z-manual.db',
      'mine.db',
    ];
    for (const name of [...others, 'facedown-2020-01-01T00-00-00Z.db.partial'])
      writeFileSync(join(folder, name), '');
    await lookAt(25);
    await lookAt(49);
    const kept = ['facedown-2027-01-02T01-00-00Z.db', 'facedown-2027-01-03T01-00-00Z.db'];
    expect(readdirSync(folder).toSorted()).toEqual([...others, ...kept].toSorted());
    if (process.platform !== 'win32')
      expect([folder, join(folder, kept[0])].map((path) => statSync(path).mode & 0o777)).toEqual([
        0o700, 0o600,
      ]);
  });

  test('backups dated by a clock that was ahead neither stop nor push out the next', async () => {
    const { database, lookAt } = await scheduled({ backupKeep: 1 });
    await addTable(database, '1');
    expect([await lookAt(9000), await lookAt(1), await lookAt(2)]).toEqual([[9000], [1], [1]]);
  });

  test('with BACKUP_KEEP=0 none is made, even before an upgrade', async () => {
    const { lookAt } = await scheduled({ backupKeep: 0, released: true });
    expect(await lookAt(0)).toEqual([]);
  });

  test('a failure is reported once an hour, and ends when its cause does', async () => {
    const { database, folder, schedule, logged, lookAt } = await scheduled();
    await addTable(database, '1');
    writeFileSync(folder, '');
    await lookAt(0);
    await lookAt(0.5);
    expect([logged, schedule.fault]).toEqual([['backup failed'], expect.stringContaining(folder)]);
    rmSync(folder);
    expect([await lookAt(1), schedule.fault]).toEqual([[1], undefined]);
  });

  test('a copy that fails its check is not kept, and does not push out a good one', async () => {
    const { database, folder, schedule, lookAt } = await scheduled({ backupKeep: 1 });
    await addTable(database, '1');
    await lookAt(0);
    // The index no longer matches its rows, which copying does not notice.
    await sql`pragma writable_schema = on`.execute(database.sql);
    await sql`update sqlite_schema set sql = replace(sql, '"owner"', '"state"') where name = 'tables_by_owner'`.execute(
      database.sql,
    );
    expect([await lookAt(24), readdirSync(folder).length]).toEqual([[0], 1]);
    expect(schedule.fault).toContain('the database is damaged');
  });

  test('writes go on while one is made, and it holds one moment of them', async () => {
    const { database, path, settings } = await scheduled();
    const target = join(settings.dataDir, "Ada's #1 100%.db");
    let [made, added] = [undefined, 0];
    const copying = copySqlite(path, target).then((contents) => (made = contents));
    do {
      await addTable(database, String(1e6 + added++));
      await new Promise(setImmediate);
    } while (!(await Promise.race([copying, undefined])));
    const codes = new Sqlite(target).prepare('select code from tables order by code').pluck().all();
    expect(codes).toEqual(Array.from({ length: made.tables }, (_, at) => String(1e6 + at)));
    expect(added).toBeGreaterThan(made.tables);
  });

  test('a database of the first release is backed up as it is before its upgrade, and only then', async () => {
    const { path, folder, open } = await place({ released: true });
    // As its server leaves it.
    new Sqlite(':memory:').exec(`attach '${path}' as file; pragma file.journal_mode = wal; detach file`);
    await (await open()).sql.destroy();
    const [{ file, kind }] = await listBackups(folder);
    const stepsIn = (name) => new Sqlite(name).prepare('select * from steps, format').all();
    const original = join(folder, 'original');
    copyFileSync(RELEASED, original);
    expect([kind, stepsIn(file)]).toEqual(['before-upgrade', stepsIn(original)]);
    rmSync(file);
    await open();
    expect(await listBackups(folder)).toEqual([]);
  });

  test('a database that cannot be backed up is not upgraded', async () => {
    const { settings, folder, open } = await place({ released: true });
    writeFileSync(folder, '');
    await expect(open()).rejects.toThrow(/^The database was not upgraded.*BACKUP_KEEP=0/);
    expect(await using(readDatabase(settings), formatOf)).toBe(1);
  });

  test("a database is not upgraded while the first release's server has it open", async () => {
    const { settings, path, folder, open } = await place({ released: true });
    // Detaching closes the file at once.
    const earlier = new Sqlite(':memory:');
    earlier.exec(`attach '${path}' as file; pragma file.journal_mode = wal; update format set version = 1`);
    await expect(open()).rejects.toThrow(/^The database was not upgraded.*still running/);
    expect([await using(readDatabase(settings), formatOf), await listBackups(folder)]).toEqual([1, []]);
    earlier.exec('update format set version = 1; detach file');
  });

  test('nothing is begun that would fill the disk', async () => {
    const { dataDir } = await emptyPlace();
    await expect(checkRoom(dataDir, 2 * (await freeBytes(dataDir)))).rejects.toThrow(
      /^the disk has .* free, and .* is needed/,
    );
  });
});

describe.runIf(DATABASE_KIND === 'sqlite')('the disk', () => {
  test.for([false, true])(
    'is given back by deleted tables (from the first release: %s)',
    async (released) => {
      const { settings, path, log, logged, open } = await place({ released, backupKeep: 0 });
      const database = await open();
      await makeShrinkable(database, settings.dataDir, log);
      await addTable(database, 'big');
      const before = await new Registry(database).count();
      await insertMatch(database, {
        id: 'm',
        code: 'big',
        header: { pad: 'x'.repeat(2e6) },
        steps: [],
        ending: {},
      });
      await database.sql.updateTable('tables').set({ visited_at: 1 }).where('code', '=', 'big').execute();
      expect(sqliteBytes(path)).toBeGreaterThan(2e6);

      await purge(database, 2);
      await shrink(database);
      expect(sqliteBytes(path)).toBeLessThan(500_000);
      expect(await addTable(database, 'next')).toBe(true);
      expect([await new Registry(database).count(), logged]).toEqual([before, []]);
    },
  );

  test('sizes are rounded for reading', () => {
    expect([0, 4096, 1_500_000, 32e6, 7.25e12].map(showBytes)).toEqual([
      '0 kB',
      '4 kB',
      '1.5 MB',
      '32 MB',
      '7.3 TB',
    ]);
  });
});
