// What lets `facedown doctor` tell that an address leads to this very process, and how a proxy treats a request.
import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';

/** Tells this process from any other. It is no secret. */
const INSTANCE = randomUUID();

/** It has the shape of a table's socket, so a proxy treats it as one. No room has this id, so it is closed at once. */
export const PROBE_SOCKET = 'facedown/probe?sessionId=probe';
export const INSTANCE_HEADER = 'facedown-instance';

/** Nothing here is about any request but the asker's own. */
export interface Probe {
  readonly instance: string;
  readonly isSecure: boolean;
  readonly isForwarded: boolean;
  readonly isProxyTrusted: boolean;
}

export function probe(request: Request, response: Response): void {
  response.set('cache-control', 'no-store').json({
    instance: INSTANCE,
    isSecure: request.secure,
    isForwarded: !!request.get('x-forwarded-for'),
    isProxyTrusted: request.ips.length > 0,
  } satisfies Probe);
}

/** For the `headers` event of the socket server. */
export function signProbeSocket(headers: string[], { url = '' }: { url?: string }): void {
  if (url.endsWith(`/${PROBE_SOCKET}`)) headers.push(`${INSTANCE_HEADER}: ${INSTANCE}`);
}
