import { Refusal } from '@facedown/engine';
import type { Refused } from '@facedown/protocol';
import express, { Router, type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import { SetupFault } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import { pushRoutes, type PushRouteParts } from '../push/routes.ts';
import { isCorruption, StorageOutage } from '../storage/errors.ts';
import type { StorageHealth } from '../storage/health.ts';
import { api, type ApiParts } from './api.ts';
import { Allowance, isSameSecret } from './guards.ts';
import { pages, prefixOf } from './pages.ts';
import { probe } from './probe.ts';
import { previews } from './previews.ts';

export interface AppParts extends Omit<ApiParts, 'build' | 'guesses'> {
  readonly health: StorageHealth;
  readonly metrics: Metrics;
  readonly log: Log;
  readonly push: PushRouteParts;
  readonly webFolder: string | undefined;
}

const STATUSES: readonly (readonly [number, readonly string[]])[] = [
  [401, ['name-needed', 'password-needed']],
  [403, ['seat-lost', 'table-locked', 'wrong-password']],
  [404, ['not-found', 'no-such-table', 'no-such-replay', 'no-such-screen', 'transfer-ended']],
  [409, ['table-full', 'table-broken', 'too-many-spectators']],
  [413, ['too-large']],
  [429, ['too-many-requests', 'too-many-tables', 'too-many-tries', 'too-many-transfers', 'too-many-screens']],
  [503, ['unavailable', 'not-saved', 'server-full']],
];

const self = ["'self'"];

function securityHeaders(scriptHashes: readonly string[]): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: [...self, ...scriptHashes],
        styleSrc: self,
        imgSrc: self,
        fontSrc: self,
        connectSrc: self,
        manifestSrc: self,
        baseUri: self,
        formAction: self,
        frameAncestors: ["'none'"],
      },
    },
    // These need HTTPS, which is the proxy's business: the server must work on plain http too.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // These speak to plug-ins and browsers that cannot run the client, and would ride on every file.
    xDownloadOptions: false,
    xFrameOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}

function refusalOf(error: unknown, { health, log }: AppParts): Refusal {
  if (error instanceof Refusal) return error;
  // Express and its body parser mark what is the request's fault.
  const { status = 500 } = (error ?? {}) as { status?: number };
  if (status === 413) return new Refusal('too-large', { max: LIMITS.messageBytes });
  if (status < 500) return new Refusal('bad-request');
  if (error instanceof StorageOutage) health.failed(error);
  else log.error({ err: error }, 'request failed');
  // A request reads the rows of one table, so a damaged page is that table's.
  return new Refusal(isCorruption(error) ? 'table-broken' : 'unavailable');
}

function refuse(parts: AppParts): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    const { code, detail } = refusalOf(error, parts);
    if (detail.seconds) response.set('retry-after', String(detail.seconds));
    // A file that failed half way may have set these.
    response.removeHeader('content-encoding');
    response.set('cache-control', 'no-store').type('json');
    response.status(STATUSES.find(([, codes]) => codes.includes(code))?.[0] ?? 400);
    response.json({ code, detail } satisfies Refused);
  };
}

export function createApp(parts: AppParts): Express {
  const { settings, health, metrics } = parts;
  const guesses = new Allowance(
    'too-many-tries',
    settings.rateLimits === 'on' ? LIMITS.wrongCodes : undefined,
  );
  const web = pages(settings, parts.webFolder, previews(parts.database, guesses, parts.webFolder));
  const site = Router();
  site.use('/api', api({ ...parts, build: web.build, guesses }));
  const placeRate = settings.rateLimits === 'on' ? LIMITS.inboxPlaces : undefined;
  site.use('/api/push', pushRoutes(parts.push, new Allowance('too-many-requests', placeRate)));
  site.get('/probe', probe);
  site.get('/healthz', async (_, response) => {
    const ok = await health.canStore();
    response
      .status(ok ? 200 : 503)
      .set('cache-control', 'no-store')
      .json({ ok });
  });
  site.get('/metrics', async (request, response, next) => {
    const { metricsToken } = settings;
    if (!metricsToken || !isSameSecret(request.get('authorization') ?? '', `Bearer ${metricsToken}`))
      return next();
    response.type(metrics.contentType).send(await metrics.text());
  });
  // The service worker's name never changes, so no cache on the way may keep an old one.
  site.get('/sw.js', (_, response, next) => {
    response.set('cache-control', 'no-cache');
    next();
  });
  site.use(web.router);

  const app = express();
  try {
    app.set('trust proxy', settings.trustProxy);
  } catch {
    throw new SetupFault('TRUST_PROXY holds something that is not an address.');
  }
  app.use(securityHeaders(web.scriptHashes));
  // A proxy may pass the prefix on or strip it.
  if (prefixOf(settings) !== '/') app.use(prefixOf(settings), site);
  app.use(site);
  app.use((_request, _response, next) => next(new Refusal('not-found')));
  app.use(refuse(parts));
  return app;
}
