import type { Transport, TransportListener } from '@facedown/client/transport';
import type { RequestType } from '@facedown/protocol';
import { Caller, type Port } from './channel.ts';
import type { HostApi, HostNews, PracticeFacts } from './messages.ts';

type Host = Caller<HostApi, HostNews>;

/** Where a `PracticeHost` runs. */
export interface HostThread {
  readonly port: Port;
  /** Resolves to the code of a refusal if the table can no longer run there. */
  readonly lost: Promise<string>;
  stop(): void;
}

/** The transport to a table in another thread. */
export class ThreadTransport implements Transport {
  readonly ticket = undefined;
  readonly stalled = false;
  readonly host: Host;
  facts!: PracticeFacts;
  #listener!: TransportListener;
  readonly #thread: HostThread;
  readonly #open: (host: Host) => Promise<void>;
  #hasHeard = false;

  constructor(thread: HostThread, open: (host: Host) => Promise<void>) {
    this.#thread = thread;
    this.#open = open;
    this.host = new Caller(thread.port, (news) => this.#hear(news));
    void thread.lost.then((code) => this.close(code));
  }

  /** Call before it is opened. */
  heardBy(listener: TransportListener): this {
    this.#listener = listener;
    return this;
  }

  get connected(): boolean {
    return this.#hasHeard && !this.ended;
  }

  get ended(): string | undefined {
    return this.host.ended;
  }

  async open(): Promise<void> {
    await this.#open(this.host).catch((error: unknown) => {
      void this.close();
      throw error;
    });
  }

  request(type: RequestType, payload: object): Promise<unknown> {
    return this.host.call('request', type, payload);
  }

  /** A thread never disconnects. */
  wake(): void {}

  async close(reason = 'closed'): Promise<void> {
    if (this.ended) return;
    this.host.end(reason);
    this.#thread.stop();
    this.#listener.status();
  }

  #hear(news: HostNews): void {
    if ('ended' in news) return void this.close(news.ended);
    const { fresh, welcome, table, step, latest, facts } = news;
    // The first update needs a welcome before it. After that, listeners must not see one ahead of its step.
    if (!this.#hasHeard) this.#listener.message('welcome', welcome);
    this.#hasHeard = true;
    if (facts) this.facts = facts;
    this.#listener.update({ table, step, deadline: 0, readStep: () => latest }, fresh);
    this.#listener.message('welcome', welcome);
  }
}
