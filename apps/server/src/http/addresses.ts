import { networkInterfaces } from 'node:os';
import type { ServerFacts } from '@facedown/protocol';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../settings.ts';

export const LOOPBACK = /^(localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?)$/;
const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** Bridges for containers and virtual machines, which no friend can reach. */
const VIRTUAL =
  /^(docker|br-|veth(?!ernet)|virbr|vboxnet|lx[cd]br|podman|cni|vnic)|vmnet|vmware|virtualbox|\(wsl|default switch/i;
/** Those of VirtualBox and VMware, which Windows may name as it does any Ethernet adapter. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/i;
/** Only friends on the same VPN can reach these. */
const VPN = /^(u?tun|tap|wg|zt|ppp|ipsec|feth)|tailscale|zerotier|wireguard|hamachi|nordlynx|vpn/i;
const PHYSICAL = /^(wl|en|eth|wi-?fi)/i;

function urlAt(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** The address at which this machine reaches the server. */
export function localUrl({ host }: Settings, port: number, loopback = 'localhost'): string {
  return urlAt(!host || EVERY_ADDRESS.includes(host) ? loopback : host, port);
}

/** The higher it is, the less likely a friend's phone is on this adapter's network. */
function doubtOf(name: string, address: string): number {
  const range = ipaddr.parse(address).range();
  if (VPN.test(name) || range === 'carrierGradeNat') return 8;
  // A machine is rarely the first address of a network that it did not make itself.
  return (address.endsWith('.1') ? 4 : 0) + (range === 'private' ? 0 : 2) + (PHYSICAL.test(name) ? 0 : 1);
}

/** The addresses at which others on this machine's networks can reach the server, the likeliest first. */
export function networkUrls({ host }: Settings, port: number): string[] {
  if (host && !EVERY_ADDRESS.includes(host)) return LOOPBACK.test(host) ? [] : [urlAt(host, port)];
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .filter(({ name, mac }) => !VIRTUAL.test(name) && !VIRTUAL_MAC.test(mac))
    .toSorted((a, b) => doubtOf(a.name, a.address) - doubtOf(b.name, b.address))
    .map(({ address }) => urlAt(address, port));
}

/** The address that a friend is likeliest to reach. */
export function likeliestUrl(settings: Settings, port: number): string {
  return settings.publicUrl ?? networkUrls(settings, port)[0] ?? localUrl(settings, port);
}

/** The address to put in an invitation. The network's own is told only to a browser on this machine. */
export function shareAddress(settings: Settings, request: Request): ServerFacts['share'] {
  if (settings.publicUrl) return { url: settings.publicUrl, reach: 'anywhere' };
  const { remoteAddress = '', localPort = 0 } = request.socket;
  const isLocal =
    LOOPBACK.test(remoteAddress) && LOOPBACK.test(request.hostname ?? '') && !request.get('x-forwarded-for');
  const [url, ...others] = isLocal ? networkUrls(settings, localPort) : [];
  return url ? { url, reach: 'network', ...(others.length > 0 && { others }) } : undefined;
}
