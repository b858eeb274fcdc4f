import { TRANSFER, type TransferStatus } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import { hashToken } from '@facedown/table';
import { sql } from 'kysely';
import { LIMITS } from '../limits.ts';
import { nextSlice } from '../time-slices.ts';
import type { Database } from './rows.ts';

const DELETED_AT_ONCE = 8;

/** The date may have been set back as well as on. */
const isOpenAt = (now: number) => sql<boolean>`abs(made_at - ${now}) < ${TRANSFER.lifeMs}`;

/** Encrypted places on their way to another device. Ids and claims are stored as hashes. */
export class Transfers {
  readonly #sql: Database['sql'];
  readonly #now: () => number;

  constructor(database: Database, now: () => number) {
    this.#sql = database.sql;
    this.#now = now;
  }

  /** An id that is known keeps what it has, so a repeat can neither replace the data nor renew a spent link. */
  async add(id: string, data: string): Promise<void> {
    await this.deleteExpired();
    const hasRoom = sql<boolean>`(select count(*) < ${LIMITS.storedTransfers}
      and coalesce(sum(size), 0) <= ${LIMITS.storedTransferBytes - data.length} from transfers)`;
    const room = await this.#sql.selectNoFrom(hasRoom.as('hasRoom')).executeTakeFirstOrThrow();
    if (!room.hasRoom) throw new Refusal('too-many-transfers');
    await this.#sql
      .insertInto('transfers')
      .values({ id: hashToken(id), made_at: this.#now(), size: data.length, claim: '', data })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute();
  }

  /** One statement decides who was first, whichever process is asked. */
  async take(id: string, claim: string): Promise<string> {
    const row = await this.#sql
      .updateTable('transfers')
      .set({ claim: hashToken(claim) })
      .where('id', '=', hashToken(id))
      .where('claim', 'in', ['', hashToken(claim)])
      .where('size', '>', 0)
      .where(isOpenAt(this.#now()))
      .returning('data')
      .executeTakeFirst();
    if (!row) throw new Refusal('transfer-ended');
    return row.data;
  }

  async confirm(id: string, claim: string): Promise<void> {
    const { numUpdatedRows } = await this.#sql
      .updateTable('transfers')
      .set({ size: 0, data: '' })
      .where('id', '=', hashToken(id))
      .where('claim', '=', hashToken(claim))
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new Refusal('transfer-ended');
  }

  async status(id: string): Promise<TransferStatus> {
    const row = await this.#sql
      .selectFrom('transfers')
      .select(['claim', 'size'])
      .where('id', '=', hashToken(id))
      .where(isOpenAt(this.#now()))
      .executeTakeFirst();
    if (!row) return 'ended';
    if (!row.claim) return 'waiting';
    return row.size > 0 ? 'taken' : 'received';
  }

  async deleteExpired(): Promise<void> {
    for (;;) {
      await nextSlice();
      const expired = await this.#sql
        .selectFrom('transfers')
        .select('id')
        .where(({ not }) => not(isOpenAt(this.#now())))
        .limit(DELETED_AT_ONCE)
        .execute();
      const ids = expired.map(({ id }) => id);
      if (ids.length > 0) await this.#sql.deleteFrom('transfers').where('id', 'in', ids).execute();
      if (ids.length < DELETED_AT_ONCE) return;
    }
  }
}
