import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { need, Program } from './program.ts';

type Env = Record<string, string>;

/** All that the tests add to a shipped configuration: it stays on loopback, and asks nobody for a certificate. */
const CADDY_OPTIONS = [
  'default_bind 127.0.0.1',
  'local_certs',
  'auto_https disable_redirects',
  'ocsp_stapling off',
];

/** Caddy's arguments and whole environment. It keeps its certificate authority under `home`. */
function invocation(home: string, file: string, env: Env): [string[], { env: Env }] {
  const config = fileURLToPath(new URL(`../../../deploy/${file}`, import.meta.url));
  const folders = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  return [
    ['--config', config, '--adapter', 'caddyfile'],
    { env: { ...folders, CADDY_OPTIONS: CADDY_OPTIONS.join('\n'), ...env } },
  ];
}

export function runCaddy(command: 'adapt' | 'validate', home: string, file: string, env: Env): string {
  const [args, options] = invocation(home, file, env);
  return execFileSync(need('caddy'), [command, ...args], { ...options, encoding: 'utf8', stdio: 'pipe' });
}

/** Returns the file of its root certificate. */
export function makeAuthority(home: string): string {
  runCaddy('validate', home, 'Caddyfile', { DOMAIN: 'localhost' });
  return join(home, 'caddy/pki/authorities/local/root.crt');
}

/** Resolves once it answers, over HTTPS unless `DOMAIN` begins with `http://`. */
export async function startCaddy(home: string, file: string, env: Env): Promise<Program> {
  const [args, options] = invocation(home, file, env);
  const site = env.DOMAIN?.startsWith('http://') ? env.DOMAIN : `https://${env.DOMAIN}`;
  const caddy = new Program('caddy', ['run', ...args], options, () => fetch(site, { method: 'HEAD' }));
  await caddy.start();
  return caddy;
}
