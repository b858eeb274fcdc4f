import type { TableView } from '@facedown/protocol';
import type { Contribution } from './table-client.ts';
import { sendCommand, type Transport } from './transport.ts';

function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Gives a member's randomness to each shuffle. */
export class Contributor {
  contribution: Contribution | undefined;
  /** Resolves once the latest contribution has been answered. */
  sent: Promise<unknown> | undefined;
  readonly #transport: Transport;
  /** How many matches had been dealt when the contribution was made. */
  #matches = 0;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Call after each update. The server holds contributions only in memory, so a fresh connection sends it again. */
  review({ phase, match, commitment }: TableView, fresh: boolean): void {
    if (phase === 'playing') return;
    // One contribution for each match. A server that drew another seed after seeing it would be picking the deal.
    if (!this.contribution || this.#matches !== match) {
      this.contribution = { commitment, randomness: randomHex() };
      this.#matches = match;
    } else if (!fresh) return;
    // Starting never waits for it, so a failure is no reason to stop.
    this.sent = sendCommand(this.#transport, { type: 'contribute', ...this.contribution }).catch(() => {});
  }
}
