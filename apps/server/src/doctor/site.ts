// Tries an address as a browser would: the page, its script, and a socket. It makes no table.
import { WebSocket } from 'ws';
import { messageOf } from '../fault.ts';
import { INSTANCE_HEADER, PROBE_SOCKET, type Probe } from '../http/probe.ts';
import { note, ok, problem, type Finding } from './finding.ts';

const TIMEOUT_MS = 10_000;

export function get(address: string | URL): Promise<Response> {
  return fetch(address, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
}

export async function probeIn(response: Response): Promise<Probe | undefined> {
  const body = (await response.json().catch(() => undefined)) as Partial<Probe> | null | undefined;
  return typeof body?.instance === 'string' ? (body as Probe) : undefined;
}

const ADVICE_BY_ERROR: readonly (readonly [RegExp, string])[] = [
  [/ENOTFOUND|EAI_AGAIN/, "Check the name's spelling and its DNS record. A new name can take some minutes."],
  [
    /WRONG_VERSION|PACKET_LENGTH/,
    'That port speaks plain HTTP. Start the address with http://, or put a proxy in front.',
  ],
  [
    /CERT|VERIFY|SSL|TLS/,
    'Give the proxy a valid certificate for this name. For a private authority, set NODE_EXTRA_CA_CERTS in the environment.',
  ],
  [/ECONNREFUSED/, 'Start the proxy or the tunnel, and check the port in the address.'],
];
const NO_ANSWER_ADVICE =
  'Check the firewall and the forwarded port. Some routers cannot reach their own address from inside, so try a phone on mobile data too.';

function unreachable(url: string, error: unknown): Finding {
  const cause = (error as Error).cause ?? error;
  const { code } = cause as { code?: unknown };
  const why = typeof code === 'string' ? code : messageOf(cause);
  return problem(
    `${url} cannot be reached (${why}).`,
    ADVICE_BY_ERROR.find(([codes]) => codes.test(why))?.[1] ?? NO_ANSWER_ADVICE,
  );
}

function notFacedown(url: string, { status, headers }: Response, local: string): Finding {
  const location = headers.get('location');
  if (location && URL.canParse(location, url)) {
    const target = new URL(location, url).href.replace(/probe$/, '');
    return problem(
      `${url} redirects to ${target}`,
      'Set PUBLIC_URL to the address at which the redirects end.',
    );
  }
  if (status === 401 || status === 403)
    return problem(
      `${url} lets in no stranger (${status}).`,
      "Remove the proxy's sign-in. CREATE_PASSWORD keeps strangers from making tables.",
    );
  return problem(
    status >= 500
      ? `The proxy at ${url} cannot reach the server (${status}).`
      : `What answers at ${url} is not Facedown (${status}).`,
    `Point the proxy at ${local} for this address and everything under it.`,
  );
}

async function checkPage(url: string): Promise<Finding> {
  const page = await get(url);
  const html = await page.text();
  const [, base = '/'] = /<base href="([^"]*)"/.exec(html) ?? [];
  const [, script] = /<script [^>]*src="(\.\/[^"]+)"/.exec(html) ?? [];
  if (!page.ok || !script)
    return problem(
      `${url} does not give Facedown's page (${page.status}).`,
      'Run npm run build, and have any proxy pass on every path.',
    );
  const file = await get(new URL(script, new URL(base, url)));
  await file.arrayBuffer();
  return file.ok && file.headers.get('content-type')?.includes('javascript')
    ? ok(`The page loads from ${url}`)
    : problem(
        `The page at ${url} cannot load its script (${file.status}).`,
        'Have the proxy pass on every path, and serve no files itself.',
      );
}

/** Opens a socket, and waits for the server's first frame. */
function checkSocket(url: string, instance: string): Promise<Finding> {
  const socket = new WebSocket(new URL(PROBE_SOCKET, url.replace(/^http/, 'ws')));
  return new Promise<Finding>((resolve) => {
    const fail = (why: string): void =>
      resolve(
        problem(
          `A socket does not get through at ${url} (${why}).`,
          'Have the proxy pass WebSocket upgrades on, as deploy/nginx.conf does.',
        ),
      );
    setTimeout(() => fail('no answer'), TIMEOUT_MS).unref();
    socket.on('error', (error) => fail(messageOf(error))).on('close', () => fail('it was closed'));
    socket.on('upgrade', ({ headers }) => {
      if (headers[INSTANCE_HEADER] === instance) return;
      resolve(
        problem(
          `A socket at ${url} reaches another server.`,
          'Have the proxy send sockets where it sends pages.',
        ),
      );
    });
    socket.on('message', () => resolve(ok(`A socket reaches this server at ${url}`)));
  }).finally(() => socket.terminate());
}

function checkForwarding(url: string, { isSecure, isForwarded, isProxyTrusted }: Probe): Finding[] {
  const isHttps = url.startsWith('https:');
  const shared = 'so all visitors share one set of limits';
  if (isForwarded && !isProxyTrusted)
    return [
      problem(
        `The proxy is not trusted, ${shared}.`,
        "Set TRUST_PROXY to 1, or to the proxy's address, and restart.",
      ),
    ];
  if (isHttps && !isForwarded)
    return [problem(`The proxy does not say who a visitor is, ${shared}.`, 'Have it set X-Forwarded-For.')];
  if (isHttps && !isSecure)
    return [
      problem(
        'The server is not told of HTTPS, so its cookie is not Secure.',
        'Have the proxy set X-Forwarded-Proto.',
      ),
    ];
  if (isForwarded) return [ok('The proxy is trusted, and says who each visitor is.')];
  return [note('On plain HTTP, browsers offer no notifications and no offline play.')];
}

interface Target {
  readonly url: string;
  /** Where this machine reaches the server, and what it answered there. */
  readonly local: string;
  readonly instance: string;
  /** In a cluster any server may answer at `url`, and sockets come here. */
  readonly nodeUrl?: string;
}

export async function checkSite({ url, local, instance, nodeUrl }: Target): Promise<Finding[]> {
  const own = nodeUrl ?? url;
  let trying = own;
  try {
    const response = await get(`${own}probe`);
    const probe = await probeIn(response);
    if (!probe) return [notFacedown(own, response, local)];
    if (probe.instance !== instance)
      return [problem(`${own} leads to another Facedown.`, `Point the address, or its proxy, at ${local}`)];
    trying = url;
    const findings = [await checkPage(url), await checkSocket(own, instance)];
    return url === local ? findings : [...findings, ...checkForwarding(own, probe)];
  } catch (error) {
    return [unreachable(trying, error)];
  }
}
