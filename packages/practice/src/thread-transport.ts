import type { Transport, TransportListener } from '@facedown/client/transport';
import type { RequestType } from '@facedown/protocol';
import { Caller, type Port } from './channel.ts';
import type { HostApi, HostNews, Opening, PracticeFacts } from './messages.ts';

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
  readonly host: Caller<HostApi, HostNews>;
  facts!: PracticeFacts;
  /** Set before it is opened. */
  listener!: TransportListener;
  readonly #thread: HostThread;
  readonly #opening: Opening;

  constructor(thread: HostThread, opening: Opening) {
    this.#thread = thread;
    this.#opening = opening;
    this.host = new Caller(thread.port, (news) => this.#hear(news));
    void thread.lost.then((code) => this.close(code));
  }

  get connected(): boolean {
    return !!this.facts && !this.ended;
  }

  get ended(): string | undefined {
    return this.host.ended;
  }

  open(): Promise<void> {
    return this.host.call('open', this.#opening);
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
    this.listener.status();
  }

  #hear(news: HostNews): void {
    if ('ended' in news) return void this.close(news.ended);
    const { fresh, welcome, table, step, view, events, waiting, facts } = news;
    // The first update needs a welcome before it. After that, listeners must not see one ahead of its step.
    if (!this.facts) this.listener.message('welcome', welcome);
    this.facts = facts;
    this.listener.update({ table, step, deadline: 0, readStep: () => ({ view, events, waiting }) }, fresh);
    this.listener.message('welcome', welcome);
  }
}
