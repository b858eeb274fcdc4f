import type { OutgoingHttpHeaders } from 'node:http';
import { request } from 'node:https';
import type { TLSSocket } from 'node:tls';
import { codeOf } from '../storage/errors.ts';

const HEADER_BYTES = 16 * 1024;

/** `why` is a status or an error's code, and never holds the address. */
export type Outcome =
  | { readonly is: 'accepted' }
  /** The subscription has ended. */
  | { readonly is: 'gone' }
  /** Not taken, and worth another try. `waitMs` is what the service asked for. */
  | { readonly is: 'deferred'; readonly why: string; readonly waitMs?: number }
  /** Refused for good, or perhaps taken. Either way it is not posted again. */
  | { readonly is: 'failed'; readonly why: string };

/** `Retry-After` holds seconds or a date. */
function waitAsked(header: string | undefined): number | undefined {
  if (!header) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : undefined;
}

function outcomeOf(status: number, retryAfter: string | undefined): Outcome {
  if (status >= 200 && status < 300) return { is: 'accepted' };
  if (status === 404 || status === 410) return { is: 'gone' };
  // These come from a gateway, behind which the service may have taken the message.
  const isUnknown = status === 502 || status === 504;
  const isTemporary = status === 408 || status === 429 || (status >= 500 && !isUnknown);
  const why = String(status);
  return isTemporary ? { is: 'deferred', why, waitMs: waitAsked(retryAfter) } : { is: 'failed', why };
}

/** Posts one message (RFC 8030). It follows no redirect, reads no body, and ends when `signal` does. */
export function post(
  address: URL,
  headers: OutgoingHttpHeaders,
  body: Buffer,
  signal: AbortSignal,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const posting = request(address, {
      method: 'POST',
      // On a connection that is used again, a reset would leave it unknown whether the message had arrived.
      headers: { ...headers, connection: 'close' },
      rejectUnauthorized: true,
      maxHeaderSize: HEADER_BYTES,
      signal,
    });
    posting.on('response', (response) => {
      resolve(outcomeOf(response.statusCode ?? 0, response.headers['retry-after']));
      response.destroy();
    });
    const fail = (why: string): void => {
      // Nothing is written to a socket until its certificate has been accepted.
      const mayHaveArrived = (posting.socket as TLSSocket | null)?.authorized;
      resolve({ is: mayHaveArrived ? 'failed' : 'deferred', why });
    };
    posting.on('error', (error) => fail(codeOf(error)));
    posting.on('close', () => fail('closed'));
    posting.end(body);
  });
}
