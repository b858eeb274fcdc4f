import { hashToken, type TableState } from '@facedown/table';
import { peek } from './peek.ts';
import { PURGING, type Database } from './rows.ts';

export interface Holding {
  readonly state: TableState;
  /** The members whom the match waits for. */
  readonly waiting: readonly number[];
  readonly member: TableState['members'][number];
}

/**
 * Reads a table only if its stored state mentions the token. So to someone with no token, a table that exists costs
 * the same one query as one that does not, and a damaged one fails no differently.
 */
async function peekWith(database: Database, code: string, tokenHash: string): ReturnType<typeof peek> {
  if (!/^\d+$/.test(code)) return undefined;
  const mention = await database.sql
    .selectFrom('tables')
    .select('code')
    .where('code', '=', code)
    .where('visited_at', '<>', PURGING)
    .where('state', 'like', `%${tokenHash}%`)
    .executeTakeFirst();
  return mention && peek(database, code);
}

/** `pending` is for a token that holds no place, but may get one when its socket opens. */
export async function holdingOf(
  database: Database,
  code: string,
  token: string,
): Promise<Holding | 'pending' | 'none'> {
  const tokenHash = hashToken(token);
  const table = await peekWith(database, code, tokenHash);
  if (!table) return 'none';
  const { members, hostClaims, pendingJoins } = table.state;
  const member = members.find((each) => !each.bot && !each.gone && each.tokenHash === tokenHash);
  if (member) return { ...table, member };
  const isPending =
    [...hostClaims, ...pendingJoins].some((each) => each.tokenHash === tokenHash) ||
    members.some(({ move }) => move?.claim === tokenHash);
  return isPending ? 'pending' : 'none';
}

/** The member who holds a token, without waking the table or counting as a visit. A wrong code and a wrong token look the same. */
export async function memberHolding(
  database: Database,
  code: string,
  token: string,
): Promise<Holding | undefined> {
  const holding = await holdingOf(database, code, token);
  return typeof holding === 'string' ? undefined : holding;
}
