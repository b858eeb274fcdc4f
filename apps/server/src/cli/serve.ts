import { fileURLToPath } from 'node:url';
import { logStrayErrors } from '../colyseus/start.ts';
import { checkEarlierTables } from '../config/earlier-tables.ts';
import { loadEnvFile } from '../config/env-file.ts';
import { localUrl } from '../http/addresses.ts';
import { createLog, lossy } from '../log.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import { checkInstalled } from '../share/cloudflared.ts';
import { Tunnel } from '../share/tunnel.ts';
import { banner, sharingBanner, tunnelBanner } from './banner.ts';
import { isShareKeptByNpm, whenNpmEnds } from './launcher.ts';

/** Every acknowledged step is stored already, so a stop that hangs can be cut short. */
const STOPPING_MS = 5000;

export async function serve({ share = isShareKeptByNpm }: { share?: boolean }): Promise<void> {
  const fromFile = loadEnvFile();
  const given = readSettings(process.env);
  await checkEarlierTables(process.env, fromFile);
  const tunnel = share ? new Tunnel() : undefined;
  const settings = tunnel?.settingsFrom(given) ?? given;
  if (tunnel) checkInstalled();
  const log = createLog(settings.logLevel);
  const output = lossy(process.stdout);
  const webFolder = fileURLToPath(new URL('../web/', import.meta.url));
  const server = await startServer(settings, { log, webFolder, onRequest: tunnel?.identify });
  logStrayErrors(log);

  let stopping = false;
  const stop = async (signal: string): Promise<void> => {
    if (stopping) return;
    stopping = true;
    log.info({ signal }, 'stopping');
    setTimeout(() => process.exit(0), STOPPING_MS);
    // The tunnel goes last, so that it carries the closing of each socket.
    await server.close();
    await tunnel?.stop();
    log.info('stopped');
    process.exit(0);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  whenNpmEnds(() => void stop('npm ended'));
  output.write(`${(tunnel ? sharingBanner : banner)(given, server.port, fromFile)}\n`);
  log.info({ port: server.port, database: server.database.kind }, 'listening');

  let openings = 0;
  await tunnel?.keepOpen(localUrl(settings, server.port, '127.0.0.1').slice(0, -1), {
    opened(url) {
      log.info('tunnel open');
      output.write(`${tunnelBanner(url, openings++ === 0)}\n`);
    },
    closed(why, retryMs) {
      log.warn('tunnel down');
      output.write(`The tunnel is down (${why}). Trying again in ${retryMs / 1000} s.\n`);
    },
  });
}
