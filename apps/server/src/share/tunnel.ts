import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { SetupFault } from '../fault.ts';
import { isSameSecret } from '../http/guards.ts';
import type { Settings } from '../settings.ts';
import { runCloudflared, type Run } from './cloudflared.ts';

export interface TunnelEvents {
  opened(url: string): void;
  closed(why: string, retryMs: number): void;
}

const CONNECT_MS = 90_000;
/** The wait doubles while runs are short, since Cloudflare limits how often a tunnel may be asked for. */
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/** A quick tunnel that is started again whenever it ends. Each start has a new address. */
export class Tunnel {
  /** Absent while it is down. */
  url: string | undefined;
  /** Any program on this machine can reach the port from loopback. Only `cloudflared` is told this. */
  readonly #hostHeader = `${randomBytes(16).toString('hex')}.invalid`;
  readonly #stopping = new AbortController();
  #run: Run | undefined;

  /** The settings of a server behind it: its address of the moment is the public one, and no other proxy is trusted. */
  settingsFrom(settings: Settings): Settings {
    if (settings.nodeUrl) throw new SetupFault('--share is for one server, and NODE_URL is for a cluster.');
    return Object.defineProperty({ ...settings, trustProxy: 0 }, 'publicUrl', { get: () => this.url });
  }

  /** If the request came through the tunnel, tells Express who sent it and to what address. */
  readonly identify = (request: IncomingMessage): void => {
    const { headers } = request;
    if (!isSameSecret(headers.host ?? '', this.#hostHeader)) return;
    // A page may quote its host.
    headers.host = this.url && new URL(this.url).host;
    // Cloudflare writes both of these over whatever the visitor sent.
    const visitor = headers['cf-connecting-ip'];
    const protocol = headers['x-forwarded-proto'] === 'http' ? 'http' : 'https';
    Object.defineProperty(request, 'protocol', { value: protocol });
    if (visitor) Object.defineProperties(request, { ip: { value: visitor }, ips: { value: [visitor] } });
  };

  /** Resolves once it is stopped. */
  async keepOpen(origin: string, events: TunnelEvents): Promise<void> {
    const { signal } = this.#stopping;
    for (let waitMs = FIRST_WAIT_MS; !signal.aborted; waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)) {
      let openedAt = Infinity;
      const timeout = setTimeout(() => this.#run?.stop('cloudflared could not connect'), CONNECT_MS);
      this.#run = runCloudflared(origin, this.#hostHeader, (url) => {
        clearTimeout(timeout);
        openedAt = performance.now();
        this.url = url;
        events.opened(url);
      });
      const why = await this.#run.ended;
      clearTimeout(timeout);
      this.url = undefined;
      if (signal.aborted) return;
      if (performance.now() - openedAt > LONGEST_WAIT_MS) waitMs = FIRST_WAIT_MS;
      events.closed(why, waitMs);
      await pause(waitMs, undefined, { signal }).catch(() => {});
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#run?.stop('the server is stopping');
    await this.#run?.ended;
  }
}
