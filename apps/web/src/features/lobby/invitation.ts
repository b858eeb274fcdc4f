import type { ServerFacts } from '@facedown/protocol';

export interface PublicAddress {
  /** The server's address, as a friend should be given it. */
  readonly site: string;
  /** Who can open it. */
  readonly reach: 'anywhere' | 'network' | 'machine';
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const PRIVATE = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.local)$/;

function reachOf(site: string): PublicAddress['reach'] {
  const { hostname } = new URL(site);
  if (LOOPBACK.test(hostname)) return 'machine';
  return PRIVATE.test(hostname) ? 'network' : 'anywhere';
}

/** The page's own address, unless the server knows one that reaches further. */
export function publicAddressOf(own: string, share: ServerFacts['share']): PublicAddress {
  if (!share || reachOf(own) === 'anywhere') return { site: own, reach: reachOf(own) };
  return { site: share.url, reach: share.reach === 'network' ? 'network' : reachOf(share.url) };
}
