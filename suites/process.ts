import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Env = Readonly<Record<string, string>>;

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

export const DIST = resolve(process.env.FACEDOWN_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)));
export const COMMAND = join(DIST, 'node', 'facedown.js');

/** Only what Node needs. A DATABASE_URL left in the shell, or in `.env`, must never lead a test to real tables. */
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(PATH|HOME|SYSTEMROOT|TEMP|TMP|TMPDIR)$/i.test(name)),
);

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

function launch(
  [program = '', ...args]: readonly string[],
  env: Env,
  keep: (to: 'stdout' | 'stderr', text: string) => void,
) {
  const child = spawn(program, args, {
    env: { ...INHERITED, FACEDOWN_ENV_FILE: 'off', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  running.add(child);
  for (const to of ['stdout', 'stderr'] as const)
    child[to].setEncoding('utf8').on('data', (text: string) => keep(to, text));
  const exited = new Promise<Exit>((done) =>
    child.on('close', (code, signal) => {
      running.delete(child);
      done({ code, signal });
    }),
  );
  return { child, exited };
}

/** Runs a command that ends by itself, such as `facedown verify`. `through` is a program that runs it. */
export async function runFacedown(
  args: readonly string[],
  env: Env = {},
  through: readonly string[] = [],
): Promise<Exit & { stdout: string; stderr: string }> {
  const output = { stdout: '', stderr: '' };
  const exit = await launch(
    [...through, process.execPath, COMMAND, ...args],
    env,
    (to, text) => (output[to] += text),
  ).exited;
  return { ...exit, ...output };
}

/** The built `facedown` as a child process, on loopback, with a data folder of its own. */
export class ServerProcess {
  readonly dataDir: string;
  port: number;
  /** Both run on across restarts. The banner is in the first and the log in the second. */
  stdout = '';
  stderr = '';
  readonly #scratch = mkdtempSync(join(tmpdir(), 'facedown-'));
  readonly #command: string;
  #env: Env;
  #run: ReturnType<typeof launch> | undefined;

  /** Bots are unpaced and rate limits off, unless `env` says otherwise. */
  constructor(env: Env = {}, command = COMMAND) {
    this.dataDir = env.DATA_DIR ?? this.#scratch;
    this.port = Number(env.PORT ?? 0);
    this.#command = command;
    this.#env = {
      HOST: '127.0.0.1',
      BOT_PACE_MS: '0',
      RATE_LIMITS: 'off',
      PUSH_SERVICES: 'off',
      DATA_DIR: this.dataDir,
      ...env,
    };
  }

  static async start(env?: Env, command?: string): Promise<ServerProcess> {
    const server = new ServerProcess(env, command);
    await server.start().catch(async (error: unknown) => {
      await server.stop();
      throw error;
    });
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid(): number | undefined {
    return this.#run?.child.pid;
  }

  get isRunning(): boolean {
    return !!this.#run && running.has(this.#run.child);
  }

  /** Resolves once it listens, on the port that it had before if it had one. `changes` also hold for later starts. */
  start(changes: Env = {}): Promise<void> {
    if (this.isRunning) throw new Error('The server is running already.');
    this.#env = { ...this.#env, ...changes, PORT: String(this.port) };
    const from = this.stdout.length;
    return new Promise((ready, fail) => {
      this.#run = launch([process.execPath, this.#command], this.#env, (to, text) => {
        this[to] += text;
        const [, port] = /On this machine +http:\S+:(\d+)\//.exec(this.stdout.slice(from)) ?? [];
        if (!port) return;
        this.port = Number(port);
        ready();
      });
      void this.#run.exited.then(() => fail(new Error(`facedown did not start:\n${this.stderr}`)));
    });
  }

  /** For a signal that does not end it, such as SIGSTOP. */
  signal(signal: NodeJS.Signals): void {
    this.#run?.child.kill(signal);
  }

  /** Resolves once it has gone. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Exit | undefined> {
    this.signal(signal);
    return this.#run?.exited;
  }

  async restart(signal: NodeJS.Signals = 'SIGKILL', changes?: Env): Promise<void> {
    await this.kill(signal);
    await this.start(changes);
  }

  /** Kills it, and deletes its data folder unless that was given. */
  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** For a process that is not our child. One that has ended and waits to be collected is not alive. */
export function isAlive(pid: number): boolean {
  const { stdout } = spawnSync('ps', ['-o', 'state=', '-p', String(pid)], { encoding: 'utf8' });
  return /^[^Z]/.test(stdout.trim());
}
