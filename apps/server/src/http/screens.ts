import type { Pairer } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import { readCode, readScreenCode } from '@facedown/protocol';
import { watchIdOf } from '@facedown/table';
import { Router } from 'express';
import * as z from 'zod/mini';
import { reader } from '../requests.ts';
import { memberHolding } from '../storage/holder.ts';
import { peek } from '../storage/peek.ts';
import type { Database } from '../storage/rows.ts';
import type { Screens } from '../storage/screens.ts';
import { callerOf, guessing, isSameSecret, KEY, type Allowance } from './guards.ts';

interface ScreenRouteParts {
  readonly database: Database;
  readonly screens: Screens;
  readonly newCodes: Allowance;
  readonly guesses: Allowance;
}

const text = z.string().check(z.maxLength(200));
const secret = z.string().check(z.regex(KEY));
const readScreen = reader(z.object({ secret: z.string().check(z.regex(/^[0-9a-f]{32}$/)) }));
const readPairing = reader(
  z.object({
    screen: text,
    by: z.union([z.object({ key: secret }), z.object({ code: text, token: secret })]),
  }),
);

/** The present spectator key of the pairer's table. It wakes no table. */
async function watchKeyOf(database: Database, by: Pairer): Promise<string> {
  if ('token' in by) {
    const holding = await memberHolding(database, readCode(by.code) ?? '', by.token);
    if (!holding) throw new Refusal('seat-lost');
    return holding.state.watchKey;
  }
  const row = await database.sql
    .selectFrom('tables')
    .select('code')
    .where('watch_key', '=', watchIdOf(by.key))
    .executeTakeFirst();
  const table = row && (await peek(database, row.code));
  if (!table) throw new Refusal('no-such-table');
  if (!isSameSecret(by.key, table.state.watchKey))
    throw new Refusal('no-such-table', { why: 'link-renewed' });
  return by.key;
}

/** Secrets and codes travel in the body, so that no proxy logs them. */
export function screenRoutes({ database, screens, newCodes, guesses }: ScreenRouteParts): Router {
  const router = Router();
  router.post('/', async (request, response) => {
    const screen = readScreen(request.body).secret;
    const status = await screens.status(screen);
    if (!status) await newCodes.spend(callerOf(request));
    response.json(status ?? (await screens.renew(screen)));
  });
  router.post('/pair', async (request, response) => {
    const { screen, by } = readPairing(request.body);
    const key = await watchKeyOf(database, by);
    const code = readScreenCode(screen);
    if (!code) throw new Refusal('bad-request', { field: 'screen' });
    await guessing(guesses, request, () => screens.pair(code, key));
    response.json({});
  });
  return router;
}
