import { fileURLToPath } from 'node:url';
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
  // Colyseus leaves some of its calls to Redis unawaited, and an outage rejects them.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));
  const webFolder = fileURLToPath(new URL('../web/', import.meta.url));
  const server = await startServer(settings, { log, webFolder });
  // Colyseus's decoder prints a line, past any logger, for each bad string that a client sends.
  console.error = () => log.debug('a library printed an error');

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
