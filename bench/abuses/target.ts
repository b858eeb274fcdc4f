import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { Wire, type Answer } from '../../apps/server/src/testing/wire.ts';
import { reserveTable } from '../../packages/client/src/routes.ts';
import type { Options } from '../../packages/engine/src/index.ts';
import type { Command } from '../../packages/protocol/src/index.ts';
import type { Child, Env } from '../harness/child.ts';
import { dataFolder, startFacedown } from '../harness/facedown.ts';

/** Something that might hold the server's main thread. */
export interface Abuse {
  readonly name: string;
  /** It blocks the thread without using it, so the limit applies to real time too. */
  readonly blocks?: boolean;
  /** Why the limit cannot be met. The pause is reported with this, and does not fail the run. */
  readonly knownMiss?: string;
  /** Sets the scene, which is not measured. Returns the abuse itself, which resolves to a note of what was done. */
  prepare(target: Target): Promise<() => Promise<string>>;
}

export interface Hosted {
  readonly code: string;
  readonly token: string;
  readonly host: Wire;
}

/** Members are numbered as they join. */
export const [HOST, FIRST_GUEST] = [0, 1];

export async function command(wire: Wire, asked: Command): Promise<void> {
  const { ok, text } = await wire.request('command', asked);
  if (!ok) throw new Error(`${asked.type} was refused: ${text}`);
}

/** Sends all the commands at once, and says how many were accepted. */
export async function burst(wire: Wire, commands: readonly object[]): Promise<string> {
  return tally(await Promise.all(commands.map((each) => wire.request('command', each))));
}

export function tally(answers: readonly Answer[]): string {
  return `${answers.filter(({ ok }) => ok).length} of ${answers.length} accepted`;
}

/**
 * A server with its rate limits on, and a data folder of its own. It is driven by raw frames and plain SQL, and makes
 * its own database, so the same abuses run against an older build.
 */
export class Target {
  server!: Child;
  readonly #dataDir = dataFolder();
  readonly #wires: Wire[] = [];
  #database: Sqlite.Database | undefined;

  /** A second connection to the server's file. */
  get database(): Sqlite.Database {
    this.#database ??= new Sqlite(join(this.#dataDir, 'facedown.db'), { timeout: 60_000 });
    return this.#database;
  }

  async start(env: Env = {}): Promise<void> {
    const usual = { RATE_LIMITS: 'on', LOG_LEVEL: 'silent', DATA_DIR: this.#dataDir };
    this.server = await startFacedown({ ...usual, ...env });
  }

  async stop(): Promise<void> {
    await this.server.stop();
    for (const { socket } of this.#wires.splice(0)) socket.terminate();
  }

  async host(game: string, options?: Options): Promise<Hosted> {
    const { code, token } = await reserveTable(this.server.url, { game, name: 'Host', options });
    return { code, token, host: await this.join(code, { token }) };
  }

  /** The host only looks on. The match has not started. */
  async hostBots(game: string, bots: number, options?: Options): Promise<Hosted> {
    const table = await this.host(game, options);
    await command(table.host, { type: 'sitOut', member: HOST, out: true });
    for (let bot = 0; bot < bots; bot++) await command(table.host, { type: 'addBot', level: 'normal' });
    return table;
  }

  join(code: string, who: { name: string } | { token: string }): Promise<Wire> {
    return this.#open(`tables/${code}/join`, who);
  }

  watch({ code }: Hosted): Promise<Wire> {
    return this.#open('watch', { key: this.#value('select watch_key from tables where code = ?', code) });
  }

  count(table: 'tables' | 'steps'): number {
    return Number(this.#value(`select count(*) from ${table}`));
  }

  async until(holds: () => boolean): Promise<void> {
    while (!holds()) await sleep(100);
  }

  #value(query: string, ...values: string[]): unknown {
    const [[value]] = this.database.prepare(query).raw().all(values) as [[unknown]];
    return value;
  }

  async #open(path: string, body: object): Promise<Wire> {
    const wire = await Wire.open(this.server.url, path, body);
    this.#wires.push(wire);
    return wire;
  }
}
