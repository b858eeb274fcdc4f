import { fileURLToPath } from 'node:url';
import { logStrayErrors } from '../colyseus/start.ts';
import { createLog, lossy } from '../log.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import { banner } from './banner.ts';

/** Every acknowledged step is stored already, so a stop that hangs can be cut short. */
const STOPPING_MS = 5000;

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  const output = lossy(process.stdout);
  const webFolder = fileURLToPath(new URL('../web/', import.meta.url));
  const server = await startServer(settings, { log, webFolder });
  logStrayErrors(log);

  let stopping = false;
  const stop = async (signal: string): Promise<void> => {
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'stopping');
    setTimeout(() => process.exit(0), STOPPING_MS);
    await server.close();
    log.info('stopped');
    process.exit(0);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  output.write(`${banner(settings, server.port)}\n`);
  log.info({ port: server.port, database: server.database.kind }, 'listening');
}
