import type { IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { catalogue } from '@facedown/games/catalogue';
import type { TableDeps } from '@facedown/table';
import { BotPool } from './bots/pool.ts';
import { createApp } from './http/app.ts';
import { createHttpServer, inTimeSlices, listen } from './http/listener.ts';
import { createLog, type Log } from './log.ts';
import { Metrics } from './metrics.ts';
import { Sender, type SenderParts } from './push/sender.ts';
import { Vapid } from './push/vapid.ts';
import { TableGateway } from './rooms/table-gateway.ts';
import { AwakeTables } from './rooms/awake-tables.ts';
import { Housekeeping } from './rooms/housekeeping.ts';
import { startColyseus } from './colyseus/start.ts';
import { roomSchema } from './rooms/room-schema.ts';
import type { RoomConfig } from './rooms/table-room.ts';
import type { Settings } from './settings.ts';
import { openDatabase } from './storage/database.ts';
import { makeShrinkable } from './storage/disk.ts';
import { StorageOutage } from './storage/errors.ts';
import { StorageHealth } from './storage/health.ts';
import { Registry } from './storage/registry.ts';
import type { Database } from './storage/rows.ts';
import { nextSlice } from './time-slices.ts';
import { systemClock, systemSecret } from './system.ts';

export interface ServerParts {
  /** The built web client. */
  readonly webFolder?: string;
  readonly log?: Log;
  /** Games, time and chance, where they are not the usual ones. */
  readonly deps?: Partial<TableDeps>;
  /** Sees each request before the app does. */
  readonly onRequest?: (request: IncomingMessage) => void;
  readonly pushTiming?: SenderParts['timing'];
}

export interface RunningServer {
  readonly port: number;
  readonly database: Database;
  readonly awakeTables: AwakeTables;
  readonly housekeeping: Housekeeping;
  /** Puts every table to sleep and lets go of the port and the database. */
  close(): Promise<void>;
}

/** Colyseus's matchmaker is one to a process, so only one server may run in it at a time. */
export async function startServer(settings: Settings, parts: ServerParts = {}): Promise<RunningServer> {
  const { log = createLog(settings.logLevel), webFolder } = parts;
  const database = await openDatabase(settings, log, 'exclusive');
  await makeShrinkable(database, settings.dataDir, log);
  const health = new StorageHealth(database, log);
  const report = (err: unknown): void => {
    if (err instanceof StorageOutage) health.failed(err);
    else log.error({ err }, 'fault');
  };
  // One schema holds every game, so that a table can change game without changing room.
  const games = parts.deps?.games ?? (await catalogue.loadAll());
  const bots = await BotPool.start(games, settings.botThreads, report);
  const deps: TableDeps = {
    games,
    clock: systemClock,
    secret: systemSecret,
    timing: { awayMs: settings.awaySeconds * 1000, botPaceMs: settings.botPaceMs },
    nextSlice,
    think: (botRequest) => bots.think(botRequest),
    report,
    ...parts.deps,
  };
  const metrics = new Metrics({ enabled: !!settings.metricsToken });
  const roomConfig: RoomConfig = {
    schema: roomSchema(deps.games),
    node: settings.nodeUrl,
    isRateLimited: settings.rateLimits === 'on',
    answered: (type, outcome) => metrics.answered(type, outcome),
  };

  const registry = new Registry(database);
  const clustered = !!settings.redisUrl;
  const awakeTables = new AwakeTables({ database, registry, deps, roomConfig, log, clustered });
  const gateway = new TableGateway({ registry, awakeTables, deps });
  const housekeeping = new Housekeeping({ database, registry, health, awakeTables, deps, log, settings });
  const push = { database, vapid: new Vapid(database, settings.publicUrl), services: settings.pushServices };
  const sender = new Sender({ ...push, log, report, timing: parts.pushTiming });
  metrics.gauge('tables_awake', 'Tables in memory in this process.', () => awakeTables.size);
  metrics.gauge(
    'tables_stored',
    'Tables in the database, recounted at each sweep.',
    () => housekeeping.storedTables,
  );
  metrics.gauge(
    'sockets',
    'Players and spectators connected to this process.',
    () => matchMaker.stats.local.ccu,
  );
  metrics.gauge('bot_searches', 'Moves that a hard bot thought of in a worker thread.', () => bots.searches);
  metrics.gauge(
    'bot_fallbacks',
    'Moves that a hard bot made as a normal one, under load.',
    () => bots.fallbacks,
  );

  const server = createHttpServer();
  let stopColyseus: (() => Promise<void>) | undefined;
  const close = async (): Promise<void> => {
    server.close();
    await Promise.all([housekeeping.stop(), sender.stop(), stopColyseus?.()]);
    await awakeTables.close();
    server.closeAllConnections();
    await bots.close();
    await database.sql.destroy();
  };
  try {
    if (parts.onRequest) server.on('request', parts.onRequest);
    server.on(
      'request',
      inTimeSlices(
        createApp({ settings, database, health, gateway, housekeeping, deps, metrics, log, webFolder, push }),
      ),
    );
    stopColyseus = await startColyseus(server, settings, log);
    if (clustered) await gateway.answerCalls();
    await housekeeping.start();
    const port = await listen(server, settings);
    housekeeping.answerCommands(port);
    sender.start();
    return { port, database, awakeTables, housekeeping, close };
  } catch (error) {
    await close();
    throw error;
  }
}
