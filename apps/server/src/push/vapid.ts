import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import type { Database } from '../storage/rows.ts';

/** A signature is good for twelve hours, and Apple asks that it be renewed at most once an hour. */
const RENEW_MS = 2 * 3_600_000;
const MOST_SIGNATURES = 100;
const NO_CONTACT = 'mailto:facedown@example.org';

/** Whom a push service may contact about this server. Apple refuses a name that is not public. */
function contactAt(publicUrl: string | undefined): string {
  return publicUrl && /^https:\/\/[^/]+\.[a-z]+[:/]/.test(publicUrl) ? publicUrl : NO_CONTACT;
}

/** The server's identity towards push services (RFC 8292). Its keys are made at the first need, and never change. */
export class Vapid {
  readonly #database: Database;
  readonly #contact: string;
  readonly #signatures = new Map<string, { header: string; madeAt: number }>();
  #keys: VapidKeys | undefined;

  constructor(database: Database, publicUrl: string | undefined) {
    this.#database = database;
    this.#contact = contactAt(publicUrl);
  }

  async publicKey(): Promise<string> {
    return (await this.#load()).publicKey;
  }

  /** The `Authorization` header for a push service. */
  async authorization({ origin }: URL): Promise<string> {
    const { publicKey, privateKey } = await this.#load();
    const known = this.#signatures.get(origin);
    if (known && Math.abs(Date.now() - known.madeAt) < RENEW_MS) return known.header;
    if (this.#signatures.size >= MOST_SIGNATURES) this.#signatures.clear();
    const header = getVapidHeaders(origin, this.#contact, publicKey, privateKey, 'aes128gcm').Authorization;
    this.#signatures.set(origin, { header, madeAt: Date.now() });
    return header;
  }

  /** Of several processes that make keys at once, one stores its own, and all read those. */
  async #load(): Promise<VapidKeys> {
    if (this.#keys) return this.#keys;
    const { sql } = this.#database;
    const made = generateVAPIDKeys();
    await sql
      .insertInto('push_keys')
      .values({ id: 1, public_key: made.publicKey, private_key: made.privateKey })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    this.#keys = await sql
      .selectFrom('push_keys')
      .select(['public_key as publicKey', 'private_key as privateKey'])
      .executeTakeFirstOrThrow();
    return this.#keys;
  }
}
