import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** Debian keeps PostgreSQL's server off PATH, in a folder for each version. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function locate(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    '/usr/sbin',
    ...versions.toSorted((a, b) => +b - +a).map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export function need(name: string): string {
  const path = locate(name);
  if (!path) throw new Error(`This needs ${name}. Install it, or put it on PATH.`);
  return path;
}

const given = new Set<number>();

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  if (given.has(port)) return freePort();
  given.add(port);
  return port;
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Someone else's server as a child process. It can be stopped and started again. */
export class Program {
  output = '';
  readonly #launch: () => ChildProcess;
  readonly #isReady: () => Promise<unknown>;
  #child: ChildProcess | undefined;

  /** `isReady` rejects until it is. */
  constructor(name: string, args: string[], options: SpawnOptions, isReady: () => Promise<unknown>) {
    this.#launch = () => spawn(need(name), args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#isReady = isReady;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    const child = this.#launch();
    this.#child = child;
    running.add(child);
    child.on('close', () => running.delete(child));
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (this.output += text));
    while (running.has(child)) {
      try {
        await this.#isReady();
        return;
      } catch {
        await pause(25);
      }
    }
    throw new Error(`${child.spawnfile} did not start:\n${this.output}`);
  }

  /** Resolves once it has gone. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const child = this.#child;
    if (!child || !running.has(child)) return;
    child.kill(signal);
    await once(child, 'close');
  }
}
