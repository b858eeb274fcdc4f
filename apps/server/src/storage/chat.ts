import { TABLE_LIMITS, type ChatLine } from '@facedown/table';
import type { Database } from './rows.ts';

/** A line with the same number was refused as not saved, and is replaced. */
export async function saveChat(
  transaction: Database['sql'],
  code: string,
  line: ChatLine,
  keepFrom: number,
): Promise<void> {
  const row = { member: line.by.id, kind: line.kind, said_at: line.at, notice: JSON.stringify(line) };
  await transaction
    .insertInto('chat')
    .values({ code, number: line.id, ...row })
    .onConflict((conflict) => conflict.columns(['code', 'number']).doUpdateSet(row))
    .execute();
  await transaction.deleteFrom('chat').where('code', '=', code).where('number', '<', keepFrom).execute();
}

/** A damaged line is passed over, since it must not keep its table from waking. */
function readLine(json: string): ChatLine | undefined {
  try {
    const line = JSON.parse(json) as ChatLine;
    return Number.isInteger(line.id) && typeof line.by.name === 'string' ? line : undefined;
  } catch {
    return undefined;
  }
}

export async function loadChat({ sql }: Database, code: string, count: number): Promise<ChatLine[]> {
  const rows = await sql
    .selectFrom('chat')
    .select('notice')
    .where('code', '=', code)
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
  return rows.toReversed().flatMap(({ notice }) => readLine(notice) ?? []);
}

/**
 * How many lines that a member may read have been said after the one with this id. Whoever wrote a line had read up to
 * it, on whichever device.
 */
export async function countUnread(
  { sql }: Database,
  code: string,
  reader: { readonly id: number; readonly joinedAt: number },
  after: number,
): Promise<number> {
  const said = sql.selectFrom('chat').where('code', '=', code).where('kind', '=', 'said');
  const lastOwn = said
    .select(({ fn, lit }) => fn.coalesce(fn.max('number'), lit(0)).as('last'))
    .where('member', '=', reader.id);
  const { total } = await said
    .select(({ fn }) => fn.countAll().as('total'))
    .where('number', '>', after)
    .where('number', '>', lastOwn)
    .where('said_at', '>=', reader.joinedAt - TABLE_LIMITS.chatReachMs)
    .executeTakeFirstOrThrow();
  return Number(total);
}
