import { Refusal } from '@facedown/engine';
import { readCode, readCreate, readJoin, readWatch, type ServerFacts, type Ticket } from '@facedown/protocol';
import { passOf, type World } from '@facedown/table';
import { parseCookie } from 'cookie';
import express, { Router, type Request } from 'express';
import { LIMITS } from '../limits.ts';
import type { Door } from '../rooms/door.ts';
import type { Housekeeping } from '../rooms/housekeeping.ts';
import type { Settings } from '../settings.ts';
import type { Database } from '../storage/rows.ts';
import { shareAddress } from './addresses.ts';
import { Allowance, isSameSecret, KEY } from './guards.ts';
import { replays } from './replays.ts';

export interface ApiParts {
  readonly settings: Settings;
  readonly database: Database;
  readonly door: Door;
  readonly housekeeping: Housekeeping;
  readonly world: World;
  readonly build: string;
}

const SEAT_COOKIE = 'facedown_seat';
const DAY_SECONDS = 86_400;

export function api({ settings, database, door, housekeeping, world, build }: ApiParts): Router {
  const allowance = (code: string, rate: { points: number; duration: number }): Allowance =>
    new Allowance(code, settings.rateLimits === 'on' ? rate : undefined);
  const requests = allowance('too-many-requests', LIMITS.requests);
  const creations = allowance('too-many-tables', LIMITS.creations);
  const guesses = allowance('too-many-tries', LIMITS.wrongCodes);

  /** Pays for a guess first, so that guesses sent together cannot overdraw, and is repaid unless it was wrong. */
  async function guessing<T>(request: Request, attempt: () => Promise<T>): Promise<T> {
    await guesses.spend(request);
    try {
      const found = await attempt();
      await guesses.refund(request);
      return found;
    } catch (error) {
      const isWrong = error instanceof Refusal && ['no-such-table', 'wrong-password'].includes(error.code);
      if (!isWrong) await guesses.refund(request);
      throw error;
    }
  }

  /** A token opens its seat however many codes its address has got wrong. Only a failure is told as a guess. */
  async function rejoin(request: Request, code: string, token: string): ReturnType<Door['admit']> {
    try {
      return await door.admit('code', code, { pass: passOf(token) });
    } catch (error) {
      return guessing(request, () => Promise.reject(error));
    }
  }

  const router = Router();
  router.use(async (request, response, next) => {
    response.set('cache-control', 'no-store');
    await requests.spend(request);
    next();
  });
  router.use(express.json({ limit: LIMITS.messageBytes }));

  router.get('/server', (request, response) => {
    const facts: ServerFacts = {
      password: !!settings.createPassword,
      share: shareAddress(settings, request),
    };
    response.json(facts);
  });

  router.post('/tables', async (request, response) => {
    const { password = '', ...table } = readCreate(request.body);
    const { createPassword } = settings;
    if (createPassword) {
      if (!password) throw new Refusal('password-needed');
      await guessing(request, async () => {
        if (!isSameSecret(password.trim(), createPassword)) throw new Refusal('wrong-password');
      });
    }
    await creations.spend(request);
    if (housekeeping.storedTables >= settings.maxTables) throw new Refusal('server-full');
    response.status(201).json(await door.create(table));
    housekeeping.storedTables++;
  });

  router.post('/tables/:code/join', async (request, response) => {
    const { name, token: given } = readJoin(request.body);
    const code = readCode(request.params.code) ?? '';
    const held =
      given ?? (name === undefined ? parseCookie(request.headers.cookie ?? '')[SEAT_COOKIE] : undefined);
    const token = held ?? world.secret('key');
    const entry = await (
      held === undefined
        ? guessing(request, () => door.admit('code', code, { pass: passOf(token), name }))
        : rejoin(request, code, held)
    ).catch((error: unknown) => {
      const isStranger = error instanceof Refusal && error.code === 'seat-lost' && given === undefined;
      throw isStranger ? new Refusal('name-needed') : error;
    });
    // Safari erases what a script stores after a week, but not this. With no path, it is sent to this table alone.
    const lifetime = `Max-Age=${Math.ceil(settings.keepDays * DAY_SECONDS)}`;
    response.append(
      'set-cookie',
      `${SEAT_COOKIE}=${token}; ${lifetime}; HttpOnly; SameSite=Strict${request.secure ? '; Secure' : ''}`,
    );
    response.json({ ...entry, token, build } satisfies Ticket);
  });

  router.post('/watch', async (request, response) => {
    const { key } = readWatch(request.body);
    if (!KEY.test(key)) throw new Refusal('no-such-table');
    response.json({
      ...(await door.admit('watch_key', key, { key })),
      token: undefined,
      build,
    } satisfies Ticket);
  });

  router.use('/replays', replays(database));

  return router;
}
