import { setTimeout as pause } from 'node:timers/promises';
import { encrypt } from 'web-push';
import type { Log } from '../log.ts';
import { StorageOutage } from '../storage/errors.ts';
import { Outbox, queuedIn, type Subscription } from '../storage/outbox.ts';
import { peek } from '../storage/peek.ts';
import type { Database } from '../storage/rows.ts';
import { holdsPlace, Subscriptions } from '../storage/subscriptions.ts';
import { nextSlice } from '../time-slices.ts';
import { compose, type Outgoing } from './message.ts';
import { post, type Outcome } from './post.ts';
import { listedAddress } from './services.ts';
import type { Vapid } from './vapid.ts';

export const PUSH_TIMING = {
  /** Between looks at the outbox. Each is one read of an index. */
  pollMs: 1000,
  /** Between the starts of two posts. A TLS handshake runs outside the time slices, so they must not come together. */
  spacingMs: 25,
  /** For a whole post, from looking up the host to the answer's headers. */
  postMs: 10_000,
  /** Between two notifications to one device for one place, unless the person has looked in between. */
  gapMs: 60_000,
  /** Before the first retry. Each later wait is twice the one before, up to an hour. */
  retryMs: 5000,
  /** For the posts under way to finish, when the server stops. */
  stopMs: 1000,
};

const POSTS_AT_ONCE = 16;
const LONGEST_RETRY_MS = 3_600_000;
const LONGEST_HOLD_MS = 7 * 86_400_000;

export interface SenderParts {
  readonly database: Database;
  readonly vapid: Vapid;
  readonly services: readonly string[];
  readonly log: Log;
  readonly timing?: Partial<typeof PUSH_TIMING>;
  report(error: unknown): void;
}

/** Posts what is due in the outbox. Any number of processes may run one on the same database. */
export class Sender {
  readonly #parts: SenderParts;
  readonly #timing: typeof PUSH_TIMING;
  readonly #outbox: Outbox;
  readonly #subscriptions: Subscriptions;
  readonly #posts = new Map<Promise<void>, AbortController>();
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;

  constructor(parts: SenderParts) {
    this.#parts = parts;
    this.#timing = { ...PUSH_TIMING, ...parts.timing };
    this.#outbox = new Outbox(parts.database);
    this.#subscriptions = new Subscriptions(parts.database);
  }

  start(): void {
    if (this.#parts.services.length > 0) this.#running = this.#run();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    const timer = setTimeout(() => this.#posts.forEach((limit) => limit.abort()), this.#timing.stopMs);
    await this.#running;
    await Promise.all(this.#posts.keys());
    clearTimeout(timer);
  }

  /** Resolves once all that is due has been posted and answered. */
  async flush(): Promise<void> {
    await this.#startDue();
    await Promise.all(this.#posts.keys());
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    while (await pause(this.#timing.pollMs, true, { signal }).catch(() => false))
      await this.#startDue().catch(this.#parts.report);
  }

  async #startDue(): Promise<void> {
    for (;;) {
      const rows = await this.#outbox.due(Date.now(), POSTS_AT_ONCE);
      for (const row of rows) {
        while (this.#posts.size >= POSTS_AT_ONCE) await Promise.race(this.#posts.keys());
        await nextSlice();
        if (this.#stopping.signal.aborted) return;
        await this.#start(row).catch(async (error: unknown) => {
          if (error instanceof StorageOutage) throw error;
          // One table that cannot be read must not stay at the head of the queue.
          await this.#outbox.postpone(row, Date.now() + LONGEST_RETRY_MS);
          this.#parts.report(error);
        });
      }
      if (rows.length < POSTS_AT_ONCE) return;
    }
  }

  /** Leaves the row no longer due. The post that it may start goes on after it has resolved. */
  async #start(row: Subscription): Promise<void> {
    const { database, services, vapid, report } = this.#parts;
    const now = Date.now();
    const notBefore = Math.max(row.held_until, row.posted_at > now ? 0 : row.posted_at + this.#timing.gapMs);
    if (notBefore > now) return this.#outbox.postpone(row, notBefore);
    const table = await peek(database, row.code);
    if (!table || !holdsPlace(table.state, row.token_hash)) return this.#subscriptions.delete(row.id);
    const address = listedAddress(row.endpoint, services);
    const outgoing = compose(queuedIn(row), row.token_hash, table, now);
    if (!address || !outgoing) return this.#outbox.discard(row);
    const authorization = await vapid.authorization(address);
    if (!(await this.#outbox.take(row, now))) return;

    const limit = new AbortController();
    const timer = setTimeout(
      () => limit.abort(),
      this.#timing[this.#stopping.signal.aborted ? 'stopMs' : 'postMs'],
    );
    const posting: Promise<void> = send(row, outgoing, { address, authorization, signal: limit.signal })
      .then((outcome) => this.#settle(row, outcome))
      .catch(report)
      .finally(() => {
        clearTimeout(timer);
        this.#posts.delete(posting);
      });
    this.#posts.set(posting, limit);
    await pause(this.#timing.spacingMs);
  }

  async #settle(row: Subscription, outcome: Outcome): Promise<void> {
    const { log } = this.#parts;
    if (outcome.is === 'gone') return this.#forDevice(row, (id) => this.#subscriptions.delete(id));
    if (outcome.is === 'failed') log.warn({ why: outcome.why }, 'notification given up');
    if (outcome.is !== 'deferred') return;
    const backoffMs = Math.min(this.#timing.retryMs * 2 ** row.failures, LONGEST_RETRY_MS);
    const heldUntil = Date.now() + Math.min(outcome.waitMs ?? 0, LONGEST_HOLD_MS);
    if (outcome.waitMs) await this.#forDevice(row, (id) => this.#subscriptions.hold(id, heldUntil));
    await this.#outbox.putBack(row, Math.max(heldUntil, Date.now() + backoffMs));
    log[row.failures === 0 ? 'warn' : 'debug']({ why: outcome.why }, 'notification put off');
  }

  async #forDevice({ device }: Subscription, change: (id: string) => Promise<void>): Promise<void> {
    for (const id of await this.#subscriptions.ofDevice(device)) {
      await nextSlice();
      await change(id);
    }
  }
}

async function send(
  { id, p256dh, auth }: Subscription,
  { message, expiresAt, urgency }: Outgoing,
  { address, authorization, signal }: { address: URL; authorization: string; signal: AbortSignal },
): Promise<Outcome> {
  const { cipherText } = encrypt(p256dh, auth, JSON.stringify(message), 'aes128gcm');
  const headers = {
    authorization,
    'content-encoding': 'aes128gcm',
    'content-type': 'application/octet-stream',
    ttl: Math.max(0, Math.floor((expiresAt - Date.now()) / 1000)),
    // The service keeps only the latest message of a topic for a device that is off.
    topic: id,
    urgency,
  };
  return post(address, headers, cipherText, signal);
}
