import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort, need, Program } from './program.ts';

/** PostgreSQL will not run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export const postgresAt = (port: number): string => `postgres://facedown@127.0.0.1:${port}/postgres`;
export const redisAt = (port: number): string => `redis://127.0.0.1:${port}`;

interface PostgresOptions {
  /** An empty one, which is deleted when it stops. */
  readonly folder?: string;
  /** Waits for the disk at each commit, as PostgreSQL does by default. */
  readonly isDurable?: boolean;
}

export class Postgres {
  readonly port: number;
  readonly #folder: string;
  readonly #program: Program;

  private constructor(port: number, { folder, isDurable }: PostgresOptions) {
    this.port = port;
    this.#folder = folder ?? mkdtempSync(join(tmpdir(), 'facedown-postgres-'));
    const user = unprivileged();
    if (user) chownSync(this.#folder, user.uid, user.gid);
    const options = { ...user, cwd: this.#folder, env: { LC_ALL: 'C' } };
    execFileSync(
      need('initdb'),
      ['-D', '.', '-U', 'facedown', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
      options,
    );
    const args = ['-D', '.', '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    // No machine loses power in a test, so what the system has been handed is as good as on disk.
    if (!isDurable) args.push('-c', 'fsync=off');
    this.#program = new Program('postgres', args, options, () => this.query('select'));
  }

  static async start(options: PostgresOptions = {}): Promise<Postgres> {
    const postgres = new Postgres(await freePort(), options);
    await postgres.recover();
    return postgres;
  }

  get pid(): number | undefined {
    return this.#program.pid;
  }

  async connect(): Promise<pg.Client> {
    const client = new pg.Client({ connectionString: postgresAt(this.port), ssl: false });
    await client.on('error', () => {}).connect();
    return client;
  }

  async query(text: string, ...values: unknown[]): Promise<pg.QueryResultRow[]> {
    const client = await this.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  }

  /** Ends it with no checkpoint, so that it must recover from its log. */
  crash(): Promise<void> {
    return this.#program.kill('SIGQUIT');
  }

  recover(): Promise<void> {
    return this.#program.start();
  }

  async stop(): Promise<void> {
    await this.crash();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** It keeps nothing on disk, so it comes back from a restart empty. */
export async function startRedis(port: number, ...more: string[]): Promise<Program> {
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dbfilename', `${port}.rdb`];
  const redis = new Program('redis-server', [...args, ...more], { cwd: tmpdir() }, async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  });
  await redis.start();
  return redis;
}
