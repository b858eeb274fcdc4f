import { TRANSFER } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import express, { Router, type ErrorRequestHandler } from 'express';
import * as z from 'zod/mini';
import { reader } from '../requests.ts';
import type { Transfers } from '../storage/transfers.ts';
import { callerOf, type Allowance } from './guards.ts';

/** The data, with room for the rest of the request. */
const OFFER_BYTES = TRANSFER.characters + 1024;

const hash = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const data = z.string().check(z.maxLength(TRANSFER.characters), z.regex(/^[A-Za-z0-9+/]+={0,2}$/));
const readOffer = reader(z.object({ id: hash, data }));
const readClaim = reader(z.object({ id: hash, claim: hash }));
const readId = reader(z.object({ id: hash }));

const sayLimit: ErrorRequestHandler = (error: { status?: number }, _request, _response, next) =>
  next(error.status === 413 ? new Refusal('too-large', { max: OFFER_BYTES }) : error);

/** An offer is larger than any other request, so it is counted before it is read, and has a parser of its own. */
export function transferOffers(transfers: Transfers, offers: Allowance): Router {
  const router = Router();
  router.post(
    '/',
    async (request, _response, next) => {
      await offers.spend(callerOf(request));
      next();
    },
    express.json({ limit: OFFER_BYTES }),
    async (request, response) => {
      const offer = readOffer(request.body);
      await transfers.add(offer.id, offer.data);
      response.status(201).json({});
    },
  );
  return router.use(sayLimit);
}

/** The id travels in the body, so that no proxy logs it. */
export function transferClaims(transfers: Transfers): Router {
  const router = Router();
  router.post('/take', async (request, response) => {
    const { id, claim } = readClaim(request.body);
    response.json({ data: await transfers.take(id, claim) });
  });
  router.post('/confirm', async (request, response) => {
    const { id, claim } = readClaim(request.body);
    await transfers.confirm(id, claim);
    response.json({});
  });
  router.post('/status', async (request, response) => {
    response.json({ status: await transfers.status(readId(request.body).id) });
  });
  return router;
}
