import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { createTable, Refusal } from '@facedown/client';
import { call, offerTransfer, pairScreen, screenStatus, takeTransfer } from '@facedown/client/routes';
import type { PushService } from '@facedown/server/testing/push-service';
import type { Query } from './stored.ts';

const hex = (bytes: number): string => randomBytes(bytes).toString('hex');

interface Lobby {
  readonly code: string;
  readonly token: string;
  readonly watchKey: string;
}

/** What the routes store apart from a table: a transfer, a paired television and a device's notifications. */
export class OtherWrites {
  /** Those that were acknowledged and then found. */
  checked = 0;
  readonly #url: string;
  readonly #lobby: Lobby;
  readonly #pushService: PushService;
  readonly #checks: (() => Promise<void>)[] = [];
  #endpoint: string | undefined;

  private constructor(url: string, lobby: Lobby, pushService: PushService) {
    this.#url = url;
    this.#lobby = lobby;
    this.#pushService = pushService;
  }

  /** They are for a table that is never dealt, so no notification is posted. */
  static async create(url: string, pushService: PushService): Promise<OtherWrites> {
    const host = await createTable(url, { game: 'golf6', name: 'Ada' });
    const lobby = { code: host.code, token: host.token, watchKey: host.watchKey };
    await host.close();
    return new OtherWrites(url, lobby, pushService);
  }

  /** Makes one of each, unless the server dies first. */
  async write(): Promise<void> {
    await Promise.all(
      [this.#offer(), this.#pair(), this.#subscribe()].map((writing) =>
        writing.catch((error: unknown) => {
          if (!(error instanceof Refusal && error.code === 'unreachable')) throw error;
        }),
      ),
    );
  }

  /** No route tells whether a device is subscribed, so that is read from the database. */
  audit(query: Query): void {
    if (!this.#endpoint) return;
    const rows = query('select id from push_subscriptions where endpoint = ?', this.#endpoint);
    assert.equal(rows.length, 1, 'A subscription was lost.');
    this.#endpoint = undefined;
    this.checked++;
  }

  /** Call once the server is back. */
  async check(): Promise<void> {
    this.checked += (await Promise.all(this.#checks.splice(0).map((check) => check()))).length;
  }

  async #offer(): Promise<void> {
    const [id, data] = [hex(32), hex(32)];
    await offerTransfer(this.#url, id, data);
    this.#checks.push(async () => assert.equal(await takeTransfer(this.#url, id, hex(32)), data));
  }

  async #pair(): Promise<void> {
    const [secret, key] = [hex(16), this.#lobby.watchKey];
    const { code } = (await screenStatus(this.#url, secret)) as { code: string };
    await pairScreen(this.#url, code, { key });
    this.#checks.push(async () => assert.deepEqual(await screenStatus(this.#url, secret), { key }));
  }

  async #subscribe(): Promise<void> {
    const { code, token } = this.#lobby;
    const { subscription } = this.#pushService.device('');
    await call(this.#url, 'push/subscribe', { subscription, places: [{ code, token }] });
    this.#endpoint = subscription.endpoint;
  }
}
