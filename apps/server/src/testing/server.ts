import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createTable, joinTable, watchTable, type Credentials, type RemoteTable } from '@facedown/client';
import type { Options } from '@facedown/engine';
import { games } from '@facedown/games';
import { solve, type TableDeps } from '@facedown/table';
import { startServer, type RunningServer, type ServerParts } from '../server.ts';
import { readSettings } from '../settings.ts';

export const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** A real server in this process, on loopback, with a database of its own and the clients that a test opens on it. */
export class TestServer {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'facedown-'));
  running!: RunningServer;
  readonly #env: Record<string, string>;
  readonly #parts: ServerParts;
  readonly #clients: RemoteTable[] = [];

  private constructor(env: Record<string, string>, parts: ServerParts) {
    const usual = {
      HOST: '127.0.0.1',
      PORT: '0',
      BOT_PACE_MS: '0',
      RATE_LIMITS: 'off',
      LOG_LEVEL: 'error',
      PUSH_SERVICES: 'off',
    };
    this.#env = { ...usual, DATA_DIR: this.dataDir, ...env };
    // From source, a bot thread would have to compile the games at each start, and could not load a test's own.
    const think: TableDeps['think'] = (botRequest) => solve(parts.deps?.games ?? games, botRequest);
    this.#parts = { ...parts, deps: { think, ...parts.deps } };
  }

  static async start(
    env: Record<string, string> = {},
    parts: ServerParts = {},
    fill?: (dataDir: string) => void,
  ): Promise<TestServer> {
    const server = new TestServer(env, parts);
    fill?.(server.dataDir);
    await server.#run();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.running.port}`;
  }

  /** Stops, runs `meanwhile`, and starts again on the same port and data. */
  async restart(meanwhile?: () => unknown): Promise<void> {
    await this.running.close();
    // Two turns of the event loop, in which `fetch` hears that its kept connections have closed.
    for (let turn = 0; turn < 2; turn++) await setImmediate();
    await meanwhile?.();
    await this.#run({ PORT: String(this.running.port) });
  }

  /** A lobby with so many people in it, the host first. */
  async lobby(game: string, people: number, options?: Options): Promise<[RemoteTable, ...RemoteTable[]]> {
    const host = this.#keep(
      await createTable(this.url, { game, name: 'Ada', options, games: this.#parts.deps?.games }),
    );
    const guests: RemoteTable[] = [];
    for (const name of NAMES.slice(1, people)) guests.push(await this.join(host.code, { name }));
    return [host, ...guests];
  }

  async join(code: string, who: Credentials): Promise<RemoteTable> {
    return this.#keep(await joinTable(this.url, code, { ...who, games: this.#parts.deps?.games }));
  }

  async watch(key: string): Promise<RemoteTable> {
    return this.#keep(await watchTable(this.url, key, { games: this.#parts.deps?.games }));
  }

  async closeClients(): Promise<void> {
    await Promise.all(this.#clients.splice(0).map((client) => client.close()));
  }

  async stop(): Promise<void> {
    await this.closeClients();
    await this.running.close();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  async #run(env: Record<string, string> = {}): Promise<void> {
    this.running = await startServer(readSettings({ ...this.#env, ...env }), this.#parts);
    // A server that starts with tables backs them up in a thread, which would write and log at any point of the test.
    await this.running.housekeeping.backups?.finished();
  }

  #keep(client: RemoteTable): RemoteTable {
    this.#clients.push(client);
    return client;
  }
}
