import { ECDH } from 'node:crypto';
import { Refusal } from '@facedown/engine';
import { PUSH_PLACES, readCode, type PushFacts, type Subscribed } from '@facedown/protocol';
import { hashToken } from '@facedown/table';
import { Router } from 'express';
import * as z from 'zod/mini';
import { callerOf, type Allowance } from '../http/guards.ts';
import { reader } from '../requests.ts';
import { memberHolding } from '../storage/holder.ts';
import type { Database } from '../storage/rows.ts';
import { placeId, Subscriptions } from '../storage/subscriptions.ts';
import { nextSlice } from '../time-slices.ts';
import { listedAddress } from './services.ts';
import type { Vapid } from './vapid.ts';

function isPoint(key: string): boolean {
  try {
    ECDH.convertKey(Buffer.from(key, 'base64url'), 'prime256v1');
    return true;
  } catch {
    return false;
  }
}

const endpoint = z.string().check(z.regex(/^[!-~]{1,2048}$/));
const secret = z.string().check(z.maxLength(200));
const places = z.array(z.object({ code: secret, token: secret })).check(z.maxLength(PUSH_PLACES));
/** Of 65 and 16 bytes (RFC 8291). */
const keys = z.object({
  p256dh: z.string().check(z.regex(/^B[\w-]{86}=?$/), z.refine(isPoint)),
  auth: z.string().check(z.regex(/^[\w-]{22}(==)?$/)),
});
const readSubscribe = reader(z.object({ subscription: z.object({ endpoint, keys }), places }));
const readUnsubscribe = reader(z.object({ endpoint, places }));

export interface PushRouteParts {
  readonly database: Database;
  readonly vapid: Vapid;
  readonly services: readonly string[];
}

/**
 * They follow the other routes of `/api`, which read the body and count the request. None wakes a table. Each place
 * spends a point of the allowance.
 */
export function pushRoutes({ database, vapid, services }: PushRouteParts, allowance: Allowance): Router {
  const subscriptions = new Subscriptions(database);
  const isOn = services.length > 0;
  const router = Router();

  router.get('/', async (_, response) => {
    response.json({ key: isOn ? await vapid.publicKey() : null } satisfies PushFacts);
  });

  router.post('/subscribe', async (request, response) => {
    const { subscription, places: given } = readSubscribe(request.body);
    if (!isOn) throw new Refusal('push-off');
    if (!listedAddress(subscription.endpoint, services)) throw new Refusal('push-service-unlisted');
    await allowance.spend(callerOf(request), given.length);
    const ids = new Map<string, string>();
    const nameOf = (place: object): string => JSON.stringify(place);
    for (const place of given) {
      await nextSlice();
      if (ids.has(nameOf(place))) continue;
      const code = readCode(place.code) ?? '';
      const tokenHash = hashToken(place.token);
      const found = await memberHolding(database, code, place.token);
      if (!found) continue;
      await subscriptions.add({ code, tokenHash }, subscription, found.state);
      ids.set(nameOf(place), placeId(tokenHash));
    }
    response.json({ places: given.map((place) => ids.get(nameOf(place)) ?? null) } satisfies Subscribed);
  });

  router.post('/unsubscribe', async (request, response) => {
    const body = readUnsubscribe(request.body);
    await allowance.spend(callerOf(request), body.places.length);
    for (const { token } of body.places) {
      await nextSlice();
      await subscriptions.remove(hashToken(token), body.endpoint);
    }
    response.json({});
  });

  return router;
}
