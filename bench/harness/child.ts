import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export type Env = Readonly<Record<string, string>>;

export interface Usage {
  /** User and system time so far, in all its threads. */
  readonly cpuUs: number;
  /** The same, in its main thread alone. */
  readonly mainThreadMs: number;
  /** The bytes written so far to TCP sockets. */
  readonly sent: number;
}

/** In bytes. */
export interface Memory {
  /** The JavaScript heap and its buffers. */
  readonly heap: number;
  readonly rss: number;
}

/** The longest turn of the main thread's event loop, by two clocks. */
export interface Pause {
  /** The thread's own CPU time. */
  readonly cpuMs: number;
  /** Real time, less what the thread spent waiting for a core. So it includes being blocked. */
  readonly wallMs: number;
}

const PROBE = new URL('probe.mjs', import.meta.url).href;
/** For a profile: BENCH_NODE_FLAGS=--cpu-prof. */
const FLAGS = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];

/** A server in a process of its own. It ends when this process does. */
export class Child {
  readonly url: string;
  readonly #process: ChildProcess;

  private constructor(url: string, process: ChildProcess) {
    this.url = url;
    this.#process = process;
  }

  /** Resolves once it has printed its address. It inherits no setting, so it cannot reach a real database. */
  static start(args: readonly string[], env: Env = {}): Promise<Child> {
    const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, ...FLAGS, ...args], {
      env: { SYSTEMROOT: process.env.SYSTEMROOT, NODE_ENV: 'production', FACEDOWN_ENV_FILE: 'off', ...env },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    return new Promise((resolve, reject) => {
      child.on('exit', () => reject(new Error(`${args[0]} did not start.`)));
      child.stdout?.on('data', (text: Buffer) => {
        const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(text)) ?? [];
        if (url) resolve(new Child(url, child));
      });
    });
  }

  usage(): Promise<Usage> {
    return this.#ask('usage');
  }

  /** After a full collection. */
  memory(): Promise<Memory> {
    return this.#ask('memory');
  }

  /** Since it was last asked. The first call starts the measuring. */
  longestPause(): Promise<Pause> {
    return this.#ask('longestPause');
  }

  async stop(): Promise<void> {
    if (!this.#process.connected) return;
    this.#process.disconnect();
    await once(this.#process, 'exit');
  }

  /** Ends it as a crash would. */
  async kill(): Promise<void> {
    this.#process.kill('SIGKILL');
    await once(this.#process, 'exit');
  }

  async #ask<Answer>(question: 'usage' | 'memory' | 'longestPause'): Promise<Answer> {
    this.#process.send(question);
    const [answer] = await once(this.#process, 'message');
    return answer;
  }
}
