import { createHash } from 'node:crypto';
import { holderOf, type TableState } from '@facedown/table';
import type { Database } from './rows.ts';

/** Past it, the device that subscribed longest ago is dropped. */
export const DEVICES_A_PLACE = 4;

export interface Device {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

export interface HashedPlace {
  readonly code: string;
  readonly tokenHash: string;
}

/** Short enough for a `Topic`. */
function digest(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** How a message names its place. Nothing can be worked out from it. */
export function placeId(tokenHash: string): string {
  return digest('place', tokenHash);
}

export function holdsPlace(state: TableState, tokenHash: string): boolean {
  return holderOf(state, tokenHash)?.gone === false;
}

/** Which devices are notified for which places. Rows are written one at a time, for the reason in `outbox.ts`. */
export class Subscriptions {
  readonly #db: Database['sql'];

  constructor({ sql }: Database) {
    this.#db = sql;
  }

  /** Doing it again keeps what the device has been told. `state` shows which of the table's other rows are dead. */
  async add({ code, tokenHash }: HashedPlace, { endpoint, keys }: Device, state: TableState): Promise<void> {
    const change = { p256dh: keys.p256dh, auth: keys.auth, subscribed_at: Date.now() };
    const id = digest(endpoint, tokenHash);
    await this.#db
      .insertInto('push_subscriptions')
      .values({ id, code, token_hash: tokenHash, device: digest(endpoint), endpoint, ...change })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(change))
      .execute();
    const rows = await this.#db
      .selectFrom('push_subscriptions')
      .select(['id', 'token_hash'])
      .where('code', '=', code)
      .where('id', '<>', id)
      .orderBy('subscribed_at', 'desc')
      .execute();
    const spare = rows.filter((row) => row.token_hash === tokenHash).slice(DEVICES_A_PLACE - 1);
    const lost = rows.filter((row) => !holdsPlace(state, row.token_hash));
    for (const row of [...spare, ...lost]) await this.delete(row.id);
  }

  /** It asks nothing of the table, so a token that has lost its place still ends its own notifications. */
  async remove(tokenHash: string, endpoint: string): Promise<void> {
    const id = digest(endpoint, tokenHash);
    const rows = this.#db.selectFrom('push_subscriptions').select('id');
    // Anyone may ask, and a read costs less than a write.
    if (await rows.where('id', '=', id).executeTakeFirst()) await this.delete(id);
  }

  async delete(id: string): Promise<void> {
    await this.#db.deleteFrom('push_subscriptions').where('id', '=', id).execute();
  }

  /** The ids of a device's subscriptions, at all tables. */
  async ofDevice(device: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('push_subscriptions')
      .select('id')
      .where('device', '=', device)
      .execute();
    return rows.map(({ id }) => id);
  }

  async hold(id: string, until: number): Promise<void> {
    await this.#db
      .updateTable('push_subscriptions')
      .set({ held_until: until })
      .where('id', '=', id)
      .execute();
  }
}
