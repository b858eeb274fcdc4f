import { ClientState, Room, type Client } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';

// State that outgrows its buffer arrives corrupt. `views.test.ts` holds this against the largest table.
Encoder.BUFFER_SIZE = 44 * 1024;

/** A room that sends a patch only when `broadcastPatch` is called, and ignores messages that it does not know. */
export class ManualRoom extends Room {
  /** `null` would start a faster timer. */
  override patchRate = 3_600_000;

  override onCreate(): void {
    // Without this, an unknown message drops its sender.
    this.onMessage('*', () => {});
  }
}

/**
 * Call after adding to a client's view. One that is joining is about to get the whole state, and changes that were
 * sent after that would bring back cards that have since gone.
 */
export function dropChangesIfJoining({ view, state }: Client): void {
  if (state === ClientState.JOINING) view?.changes.clear();
}
