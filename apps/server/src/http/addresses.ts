import { networkInterfaces } from 'node:os';
import type { ServerFacts } from '@facedown/protocol';
import type { Request } from 'express';
import type { Settings } from '../settings.ts';

const LOOPBACK = /^(localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?)$/;
/** Bridges for containers and virtual machines, which no friend can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet)/;

export function urlAt(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** The addresses at which others on this machine's network can reach the server. */
export function networkUrls({ host }: Settings, port: number): string[] {
  if (host && !['0.0.0.0', '::'].includes(host)) return LOOPBACK.test(host) ? [] : [urlAt(host, port)];
  return Object.entries(networkInterfaces())
    .filter(([name]) => !VIRTUAL.test(name))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => urlAt(address, port));
}

/** The address to put in an invitation. The network's own is told only to a browser on this machine. */
export function shareAddress(settings: Settings, request: Request): ServerFacts['share'] {
  if (settings.publicUrl) return { url: settings.publicUrl, reach: 'anywhere' };
  const { remoteAddress = '', localPort = 0 } = request.socket;
  const isLocal =
    LOOPBACK.test(remoteAddress) && LOOPBACK.test(request.hostname ?? '') && !request.get('x-forwarded-for');
  const [url] = isLocal ? networkUrls(settings, localPort) : [];
  return url ? { url, reach: 'network' } : undefined;
}
