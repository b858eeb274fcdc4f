import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chunk, type Step } from '@facedown/engine';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { createLog } from '../log.ts';
import { openDatabase } from '../storage/database.ts';
import { migrate } from '../storage/migrations.ts';
import { rowOf, type Database } from '../storage/rows.ts';
import { TestServer } from './server.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

type Place = Parameters<typeof openDatabase>[0];

/** The cluster suite provides one, and runs the storage tests again on it. */
const postgresUrl = inject('postgresUrl');

export const DATABASE_KIND: Database['kind'] = postgresUrl ? 'postgres' : 'sqlite';

/** The settings for an empty database of this test's own. */
export async function emptyPlace(): Promise<Place> {
  const dataDir = mkdtempSync(join(tmpdir(), 'facedown-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  if (!postgresUrl) return { dataDir, databaseUrl: undefined };
  const name = `test_${randomBytes(8).toString('hex')}`;
  const admin = new pg.Client(postgresUrl);
  await admin.connect();
  await admin.query(`create database ${name}`).finally(() => admin.end());
  return { dataDir, databaseUrl: new URL(name, postgresUrl).href };
}

/** It is closed when the test ends. */
export async function testDatabase(place?: Place): Promise<Database> {
  const database = await openDatabase(place ?? (await emptyPlace()), createLog('silent'));
  onTestFinished(() => database.sql.destroy());
  return database;
}

/** A server on an empty database of the suite's kind. It is stopped when the test ends. */
export async function testServer(env: Record<string, string> = {}): Promise<TestServer> {
  const { databaseUrl } = await emptyPlace();
  const server = await TestServer.start({ ...(databaseUrl && { DATABASE_URL: databaseUrl }), ...env });
  onTestFinished(() => server.stop());
  return server;
}

/** An empty database as an earlier version made it. The next `testDatabase` at this place upgrades it. */
export async function databaseOfFormat(format: number, place: Place): Promise<Database> {
  const database = await testDatabase(place);
  const { schema, introspection } = database.sql;
  for (const { name } of await introspection.getTables()) {
    const drop = schema.dropTable(name);
    await (database.kind === 'postgres' ? drop.cascade() : drop).execute();
  }
  await migrate(database, format);
  return database;
}

/** The same database, which awaits `look` after each statement. */
export function watched(database: Database, look: (rows: readonly unknown[]) => unknown): Database {
  const sql = database.sql.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      await look(result.rows);
      return result;
    },
  });
  return { ...database, sql };
}

/** Stores a finished match at a table, without playing it. */
export async function insertMatch(
  { sql }: Database,
  match: { id: string; code: string; header: object; steps: readonly Step[]; ending: object },
): Promise<void> {
  const { id, code, header, steps, ending } = match;
  await sql
    .insertInto('matches')
    .values({ id, code, header: JSON.stringify(header), ending: JSON.stringify(ending) })
    .execute();
  const rows = steps.map((step, index) => ({ match_id: id, number: index + 1, ...rowOf(step) }));
  for (const some of chunk(rows, 250)) await sql.insertInto('steps').values(some).execute();
}
