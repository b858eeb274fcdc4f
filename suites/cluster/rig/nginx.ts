import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, need, Program } from './program.ts';

interface Site {
  /** `localhost` and a port. */
  readonly DOMAIN: string;
  readonly PREFIX: string;
  readonly SERVER: string;
}

/** From Caddy's authority, which the tests trust. */
function issueCertificate(caddyHome: string, folder: string): void {
  const root = join(caddyHome, 'caddy/pki/authorities/local/root');
  const flags = [
    ['req', '-x509', '-nodes', '-days', '1', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256'],
    ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'],
    ['-CA', `${root}.crt`, '-CAkey', `${root}.key`, '-keyout', 'privkey.pem', '-out', 'fullchain.pem'],
  ];
  execFileSync(need('openssl'), flags.flat(), { cwd: folder, stdio: 'pipe' });
}

/** Runs `deploy/nginx.conf` on loopback, with the changes that its owner would make. Its error log is its output. */
export async function startNginx(
  caddyHome: string,
  { DOMAIN, PREFIX, SERVER }: Site,
): Promise<Program & { accessLog: string }> {
  const folder = mkdtempSync(join(caddyHome, 'nginx-'));
  issueCertificate(caddyHome, folder);
  const site = readFileSync(new URL('../../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace(/^ *listen \[::\].*\n/gm, '')
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`)
    .replace('listen 443', `listen ${DOMAIN.replace('localhost', '127.0.0.1')}`)
    .replaceAll('/etc/letsencrypt/live/cards.example.org', folder)
    .replaceAll('cards.example.org', 'localhost')
    .replace('127.0.0.1:2567', SERVER)
    .replace('location / {', `location ${PREFIX || '/'} {`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const config = join(folder, 'nginx.conf');
  writeFileSync(
    config,
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log access.log; ${temporary.join(' ')}\n${site}}`,
  );
  const nginx = new Program('nginx', ['-p', folder, '-e', 'stderr', '-c', config], {}, () =>
    fetch(`https://${DOMAIN}/`, { method: 'HEAD' }),
  );
  await nginx.start();
  return Object.assign(nginx, { accessLog: join(folder, 'access.log') });
}
