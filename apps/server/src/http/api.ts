import { Refusal, type Detail } from '@facedown/engine';
import { readCode, type ServerFacts, type Ticket } from '@facedown/protocol';
import { hashToken, watchIdOf, type TableDeps } from '@facedown/table';
import express, { Router, type Request } from 'express';
import * as z from 'zod/mini';
import { LIMITS } from '../limits.ts';
import { readCreate, reader, readJoin, readWatch } from '../requests.ts';
import type { TableGateway } from '../rooms/table-gateway.ts';
import type { Housekeeping } from '../rooms/housekeeping.ts';
import type { Admitted, Wants } from '../rooms/awake-table.ts';
import type { Settings } from '../settings.ts';
import type { Database } from '../storage/rows.ts';
import { Screens } from '../storage/screens.ts';
import { Transfers } from '../storage/transfers.ts';
import { shareAddress } from './addresses.ts';
import { Allowance, callerOf, guessing, isSameSecret, KEY } from './guards.ts';
import { inbox } from './inbox.ts';
import { invitationTo } from './invitation.ts';
import { replays } from './replays.ts';
import { screenRoutes } from './screens.ts';
import { SeatCookie } from './seat-cookie.ts';
import { transferClaims, transferOffers } from './transfers.ts';

export interface ApiParts {
  readonly settings: Settings;
  readonly database: Database;
  readonly gateway: TableGateway;
  readonly housekeeping: Housekeeping;
  readonly deps: TableDeps;
  readonly build: string;
  /** Of codes and passwords. */
  readonly guesses: Allowance;
}

const optionalKey = z.optional(z.string().check(z.regex(KEY)));
const readCookieChange = reader(z.object({ add: optionalKey, drop: optionalKey }));

export function api({ settings, database, gateway, housekeeping, deps, build, guesses }: ApiParts): Router {
  const allowance = (code: string, rate: { points: number; duration: number }): Allowance =>
    new Allowance(code, settings.rateLimits === 'on' ? rate : undefined);
  const requests = allowance('too-many-requests', LIMITS.requests);
  const creations = allowance('too-many-tables', LIMITS.creations);
  const rejoins = allowance('too-many-requests', LIMITS.rejoins);
  const cookie = new SeatCookie(database, settings);
  const transfers = new Transfers(database, () => deps.clock.date());

  /** A valid token or key gets in even if its address is over the limit. An invalid one hears only of the limit. */
  async function withSecret(
    request: Request,
    secret: string,
    enter: () => Promise<Admitted>,
  ): Promise<Admitted> {
    try {
      await requests.spend(callerOf(request));
    } catch (tooMany) {
      const holder = hashToken(secret);
      if (await rejoins.isUsedUp(holder)) throw tooMany;
      const admitted = await enter().catch(() => Promise.reject(tooMany));
      await rejoins.spend(holder);
      return admitted;
    }
    return enter();
  }

  /** With a token that turns out to be a seat link, `fresh` is the token that is given for it. */
  function rejoin(
    request: Request,
    code: string,
    token: string,
    fresh: string,
    wants: Wants,
  ): Promise<Admitted> {
    return withSecret(request, token, () =>
      gateway
        .admit('code', code, { tokenHash: hashToken(token), freshTokenHash: hashToken(fresh), ...wants })
        .catch((error: unknown) => guessing(guesses, request, () => Promise.reject(error))),
    );
  }

  async function join(
    request: Request,
    code: string,
    token: string,
    name: string | undefined,
    wants: Wants,
  ): Promise<Admitted> {
    await requests.spend(callerOf(request));
    return guessing(guesses, request, () =>
      gateway.admit('code', code, { tokenHash: hashToken(token), name, ...wants }),
    );
  }

  /** The token that the cookie offers for a join. Where it could be either of two people's, the page has to ask. */
  async function tokenInCookie(request: Request, code: string): Promise<string | undefined> {
    const tokens = cookie.read(request);
    if (tokens.length < 2) return tokens[0];
    await requests.spend(callerOf(request));
    const { kept, seats } = await cookie.check(code, tokens);
    if (seats.length > 0) throw new Refusal('name-needed', { seats: seats.length });
    return kept[0] ?? tokens[0];
  }

  /** For someone who has the right code and no place. Their request has been counted as a guess. */
  async function withInvitation(code: string, detail: Detail): Promise<Detail> {
    // They can join without it, so a fault here must not stop them.
    const invitation = !detail.join && (await invitationTo(database, code).catch(() => undefined));
    return typeof invitation === 'object' ? { ...detail, invitation: JSON.stringify(invitation) } : detail;
  }

  const router = Router();
  router.use((_request, response, next) => {
    response.set('cache-control', 'no-store');
    next();
  });
  router.use('/transfers', transferOffers(transfers, allowance('too-many-transfers', LIMITS.transfers)));
  router.use(express.json({ limit: LIMITS.messageBytes }));

  router.post('/tables/:code/join', async (request, response) => {
    const { name, token: given, ...wants } = readJoin(request.body);
    const code = readCode(request.params.code) ?? '';
    const held = given ?? (name === undefined ? await tokenInCookie(request, code) : undefined);
    const fresh = deps.secret('key');
    const { reservation, node, isFresh, firstView } = await (
      held === undefined ? join(request, code, fresh, name, wants) : rejoin(request, code, held, fresh, wants)
    ).catch(async (error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== 'seat-lost') throw error;
      throw new Refusal(
        given === undefined ? 'name-needed' : 'seat-lost',
        await withInvitation(code, error.detail),
      );
    });
    const token = held === undefined || isFresh ? fresh : held;
    const others = cookie.read(request).filter((each) => each !== token);
    // The place has been given, so a fault here must not keep its token from the browser.
    const { kept } = await cookie.check(code, others).catch(() => ({ kept: others }));
    cookie.write(request, response, [token, ...kept]);
    response.json({ reservation, node, token, build, firstView } satisfies Ticket);
  });

  router.post('/watch', async (request, response) => {
    const { key, edition } = readWatch(request.body);
    const { reservation, node } = await withSecret(request, key, async () => {
      if (!KEY.test(key)) throw new Refusal('no-such-table');
      return gateway.admit('watch_key', watchIdOf(key), { key, edition });
    });
    response.json({ reservation, node, token: undefined, build } satisfies Ticket);
  });

  // The two routes above count their own requests.
  router.use(async (request, _response, next) => {
    await requests.spend(callerOf(request));
    next();
  });

  router.get('/server', (request, response) => {
    const facts: ServerFacts = {
      password: !!settings.createPassword,
      share: shareAddress(settings, request),
      keepDays: settings.keepDays,
      keepTitledDays: settings.keepTitledDays,
    };
    response.json(facts);
  });

  router.post('/tables', async (request, response) => {
    const { password = '', ...table } = readCreate(request.body);
    const { createPassword } = settings;
    if (createPassword) {
      if (!password) throw new Refusal('password-needed');
      await guessing(guesses, request, async () => {
        if (!isSameSecret(password.trim().normalize('NFKC'), createPassword.normalize('NFKC')))
          throw new Refusal('wrong-password');
      });
    }
    await creations.spend(callerOf(request));
    if (housekeeping.storedTables >= settings.maxTables) throw new Refusal('server-full');
    response.status(201).json(await gateway.create(table));
    housekeeping.storedTables++;
  });

  router.post('/tables/:code/seats', async (request, response) => {
    const { add, drop } = readCookieChange(request.body);
    const tokens = [add ?? [], cookie.read(request)].flat().filter((token) => token !== drop);
    const { kept, seats } = await cookie.check(readCode(request.params.code) ?? '', tokens);
    if (add ?? drop) cookie.write(request, response, kept);
    response.json({ seats });
  });

  router.post('/inbox', inbox(database, deps, allowance('too-many-requests', LIMITS.inboxPlaces)));
  router.use('/transfers', transferClaims(transfers));
  const screens = new Screens(database, () => deps.clock.date());
  const newCodes = allowance('too-many-screens', LIMITS.screenCodes);
  router.use('/screens', screenRoutes({ database, screens, newCodes, guesses }));
  router.use('/replays', replays(database));

  return router;
}
