import { INBOX_PLACES, type InboxAnswer, type InboxPlace, type TableSummary } from '@facedown/client/routes';
import { isRelaxed, phaseOf, placesToConfirm, type TableDeps } from '@facedown/table';
import type { RequestHandler } from 'express';
import * as z from 'zod/mini';
import { reader } from '../requests.ts';
import { countUnread } from '../storage/chat.ts';
import { StorageOutage } from '../storage/errors.ts';
import { holdingOf, type Holding } from '../storage/holder.ts';
import type { Database } from '../storage/rows.ts';
import { callerOf, type Allowance } from './guards.ts';

/** The largest integer that PostgreSQL compares with a line's number. */
const LAST_LINE = 2 ** 31 - 1;

// One malformed place must not fail the whole request, so a code or a token may be any text.
const place = z.object({
  code: z.string(),
  token: z.string(),
  chatRead: z.catch(z.optional(z.int().check(z.gte(0))), 0),
});
const readInbox = reader(z.object({ places: z.array(place).check(z.maxLength(INBOX_PLACES)) }));

/** Built up field by field, from what everybody at the table can see. */
function summaryOf({ state, waiting, member }: Holding, date: number): Omit<TableSummary, 'unread'> {
  const { members, departed, settings, paused, turnLimit } = state;
  const others = members.filter(({ id, gone }) => id !== member.id && !gone);
  const phase = phaseOf(state);
  return {
    member: member.id,
    name: member.name,
    title: settings.title,
    game: state.game,
    company: others.map(({ name }) => name),
    hasPeople: others.some(({ bot }) => !bot),
    isRelaxed: isRelaxed(state),
    phase: phase === 'playing' && paused ? 'paused' : phase,
    yourTurn: waiting.includes(member.id),
    awaited: others.filter(({ id }) => waiting.includes(id)).map(({ name }) => name),
    msLeft: turnLimit && waiting.length > 0 ? turnLimit.endsAt - date : undefined,
    claimants: placesToConfirm(state, member).map(({ name }) => name),
    isClaiming: [...members, ...departed].some(({ id }) => id === member.claims),
  };
}

/** Answers for many of a browser's places from what is stored, so no table wakes. */
export function inbox(database: Database, deps: TableDeps, allowance: Allowance): RequestHandler {
  async function answer({ code, token, chatRead = 0 }: InboxPlace): Promise<InboxAnswer> {
    try {
      const holding = await holdingOf(database, code, token);
      if (typeof holding === 'string') return holding === 'none' ? 'none' : 'unknown';
      const unread = await countUnread(database, code, holding.member, Math.min(chatRead, LAST_LINE));
      return { ...summaryOf(holding, deps.clock.date()), unread };
    } catch (error) {
      if (error instanceof StorageOutage) throw error;
      // A damaged table is reported when someone opens it.
      return 'unknown';
    }
  }

  return async (request, response) => {
    const { places } = readInbox(request.body);
    await allowance.spend(callerOf(request), places.length);
    const tables: InboxAnswer[] = [];
    for (const each of places) {
      await deps.nextSlice();
      tables.push(await answer(each));
    }
    response.json({ tables });
  };
}
