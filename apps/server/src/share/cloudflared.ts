// One run of Cloudflare's `cloudflared`, as a quick tunnel.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { messageOf, SetupFault } from '../fault.ts';

export interface Run {
  /** Resolves to why it ended, once it has gone. */
  readonly ended: Promise<string>;
  stop(why: string): void;
}

const PROGRAM = 'cloudflared';
const IS_WINDOWS = process.platform === 'win32';
/** The address stands alone in a box. A failure names api.trycloudflare.com, which is not one. */
const ADDRESS = /\|\s+(https:\/\/[a-z\d-]+\.trycloudflare\.com)\s+\|/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
/** Cloudflare forgets a tunnel whose machine has slept, and `cloudflared` then tries for ever. */
const FORGOTTEN = /Unauthorized: Tunnel not found/;

function installAdvice(platform: NodeJS.Platform): string {
  if (platform === 'darwin') return 'run: brew install cloudflared';
  if (platform === 'win32') return 'run: winget install --id Cloudflare.cloudflared';
  return platform === 'linux'
    ? 'add the apt or rpm repository at https://pkg.cloudflare.com and install the package cloudflared'
    : 'see https://github.com/cloudflare/cloudflared';
}

/** It gets none of the server's secrets, and no `TUNNEL_` setting that would make it another kind of tunnel. */
function environment(): NodeJS.ProcessEnv {
  const needed =
    /^(PATH|HOME|USERPROFILE|SYSTEMROOT|TE?MP|TMPDIR|SSL_CERT_\w+|\w+_PROXY|TUNNEL_TRANSPORT_PROTOCOL)$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => needed.test(name)));
}

/** Throws a `SetupFault` that says how to install it. */
export function checkInstalled(): void {
  const { error } = spawnSync(PROGRAM, ['--version'], {
    env: environment(),
    stdio: 'ignore',
    timeout: 30_000,
  });
  if (!error) return;
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  const trouble = isMissing ? 'is not on PATH' : `cannot be run (${messageOf(error)})`;
  throw new SetupFault(
    `--share needs Cloudflare's program cloudflared, which ${trouble}. To install it, ${installAdvice(process.platform)}`,
  );
}

/**
 * Returns the way to end the child and whatever it started. A shell does that when its input closes, so it also
 * happens if this process is killed outright. Windows itself ends the children of a Node process.
 */
function endsWithThisProcess(child: ChildProcess): () => void {
  if (IS_WINDOWS || child.pid === undefined) return () => void child.kill();
  const script = `read line; kill -s KILL -- -${child.pid}`;
  const guard = spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  // A tunnel does not run unguarded.
  const kill = (): void => void child.kill('SIGKILL');
  guard.on('error', kill).on('exit', kill);
  return () => void guard.stdin?.destroy();
}

/** Its requests to `origin` carry `hostHeader`. `onConnected` is called at most once. */
export function runCloudflared(origin: string, hostHeader: string, onConnected: (url: string) => void): Run {
  // With no `--config`, the rules of the user's other tunnels would apply to this one.
  const flags = ['--config', '', '--no-autoupdate', '--metrics', '127.0.0.1:0', '--url', origin];
  const child = spawn(PROGRAM, ['tunnel', ...flags], {
    // Not a flag, since any user of the machine can read those.
    env: { ...environment(), TUNNEL_HTTP_HOST_HEADER: hostHeader },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: !IS_WINDOWS,
  });
  const end = endsWithThisProcess(child);
  let address: string | undefined;
  let isConnected = false;
  let lastError: string | undefined;
  let reason: string | undefined;
  const stop = (why: string): void => {
    reason ??= why;
    end();
  };

  const read = (line: string): void => {
    if (FORGOTTEN.test(line) && !line.includes('dest=') && isConnected) stop('Cloudflare closed it');
    // From here on its errors quote visitors' addresses, which hold table codes, so none is kept.
    if (isConnected) return;
    address ??= ADDRESS.exec(line)?.[1];
    if (address && CONNECTED.test(line)) {
      isConnected = true;
      lastError = undefined;
      onConnected(`${address}/`);
    } else if (line.trim() && !/^\S+ (INF|DBG|WRN) /.test(line))
      lastError = line.replace(/^\S+ (ERR|FTL) |\p{Cc}/gu, '').slice(0, 300);
  };
  if (child.stderr) createInterface({ input: child.stderr }).on('line', read);

  child.on('error', (error) => stop(messageOf(error))).on('exit', end);
  const ended = new Promise<string>((resolve) =>
    child.on('close', (code, signal) => {
      const how = reason ?? `cloudflared ended with ${signal ?? `code ${code}`}`;
      resolve(lastError ? `${how}: ${lastError}` : how);
    }),
  );
  return { ended, stop };
}
