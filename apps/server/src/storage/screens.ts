import { randomInt } from 'node:crypto';
import type { ScreenStatus } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import { SCREEN_CODE } from '@facedown/protocol';
import { hashToken } from '@facedown/table';
import { sql } from 'kysely';
import { LIMITS } from '../limits.ts';
import type { Database } from './rows.ts';

const { screenCodeShownMs: SHOWN_MS, screenCodeGraceMs: GRACE_MS } = LIMITS;
const LIFE_MS = SHOWN_MS + GRACE_MS;
const CODE_TRIES = 6;

/** The date may have been set back as well as on. */
const isYoungerThan = (ms: number, now: number) => sql<boolean>`abs(made_at - ${now}) < ${ms}`;

function randomCode(): string {
  const { letters, length } = SCREEN_CODE;
  return Array.from({ length }, () => letters[randomInt(letters.length)]).join('');
}

/**
 * The screens that wait to be paired, one row each. A code lets someone put a spectator key in a row, and only the
 * screen's own secret reads it. A screen keeps the key itself, so no row outlasts its code.
 */
export class Screens {
  readonly #sql: Database['sql'];
  readonly #now: () => number;
  readonly #drawCode: () => string;

  constructor(database: Database, now: () => number, drawCode = randomCode) {
    this.#sql = database.sql;
    this.#now = now;
    this.#drawCode = drawCode;
  }

  /** Nothing if the screen needs a new code. */
  async status(secret: string): Promise<ScreenStatus | undefined> {
    const row = await this.#sql
      .selectFrom('screens')
      .select(['code', 'made_at', 'watch_key'])
      .where('id', '=', hashToken(secret))
      .where(isYoungerThan(LIFE_MS, this.#now()))
      .executeTakeFirst();
    if (row?.watch_key) return { key: row.watch_key };
    return row && Math.abs(this.#now() - row.made_at) < SHOWN_MS ? { code: row.code } : undefined;
  }

  /** Gives a screen a new code, unless it has been given one or been paired meanwhile. */
  async renew(secret: string): Promise<ScreenStatus> {
    await this.deleteExpired();
    for (let round = 0; round < CODE_TRIES; round++) {
      await this.#offer(hashToken(secret), this.#drawCode());
      const status = await this.status(secret);
      if (status) return status;
    }
    throw new Refusal('too-many-screens');
  }

  /** One statement decides which table was first, whichever process is asked. That table may ask again. */
  async pair(code: string, key: string): Promise<void> {
    const now = this.#now();
    // Asking again adds no time, or one address could keep every row for itself.
    const madeAt = sql<number>`case when watch_key = '' then ${now} else made_at end`;
    const { numUpdatedRows } = await this.#sql
      .updateTable('screens')
      .set({ watch_key: key, code, last_code: '', made_at: madeAt })
      .where(({ eb, and, or }) =>
        or([
          and([eb('code', '=', code), isYoungerThan(LIFE_MS, now)]),
          and([eb('last_code', '=', code), isYoungerThan(GRACE_MS, now)]),
        ]),
      )
      .where('watch_key', 'in', ['', key])
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new Refusal('no-such-screen');
  }

  async deleteExpired(): Promise<void> {
    await this.#sql
      .deleteFrom('screens')
      .where(({ not }) => not(isYoungerThan(LIFE_MS, this.#now())))
      .execute();
  }

  /** Does nothing if the code is another screen's. */
  async #offer(id: string, code: string): Promise<void> {
    const now = this.#now();
    const isFree = sql<boolean>`not exists (select 1 from screens where code = ${code} or last_code = ${code})`;
    const { numUpdatedRows } = await this.#sql
      .updateTable('screens')
      .set(({ ref }) => ({ last_code: ref('code'), code, made_at: now }))
      .where('id', '=', id)
      .where('watch_key', '=', '')
      .where(({ not }) => not(isYoungerThan(SHOWN_MS, now)))
      .where(isFree)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows) return;
    const hasRoom = sql<boolean>`(select count(*) from screens) < ${LIMITS.storedScreens}`;
    await this.#sql
      .insertInto('screens')
      .columns(['id', 'code', 'last_code', 'made_at', 'watch_key'])
      .expression(
        sql`select ${id}, ${code}, '', cast(${now} as double precision), '' where ${isFree} and ${hasRoom}`,
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
