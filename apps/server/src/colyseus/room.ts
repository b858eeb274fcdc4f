import { ClientState, Room, type Client, type Serializer } from '@colyseus/core';
import { Encoder, type Schema } from '@colyseus/schema';
import { sum } from '@facedown/engine';

/** It holds the whole state of any table but one with very long names or a long list of contracts. */
const USUAL_BYTES = 8 * 1024;
/** It holds a usual table's patches. The encoder enlarges it when one does not fit. */
const PATCH_BYTES = 1024;
Encoder.BUFFER_SIZE = USUAL_BYTES;

/** No less than the bytes that plain data takes as a schema whose numbers have 32 bits at most. */
export function mostBytesOf(value: unknown): number {
  if (typeof value === 'string') return 7 + Buffer.byteLength(value);
  if (typeof value !== 'object' || value === null) return 8;
  return 12 + sum(Object.values(value).map(mostBytesOf));
}

/** A room that sends a patch only when `broadcastPatch` is called, and ignores messages that it does not know. */
export class ManualRoom extends Room {
  /** `null` would start a faster timer. */
  override patchRate = 3_600_000;
  /** A state that is larger than this would reach a joining client corrupt. Patches may be of any size. */
  capacity = 0;

  override onCreate(): void {
    // Without this, an unknown message drops its sender.
    this.onMessage('*', () => {});
  }

  /** Call once. Colyseus makes the room's buffers now, so a state that is large already gets room to double. */
  holdState(state: Schema, bytes: number): void {
    this.capacity = Math.max(2 * bytes, USUAL_BYTES);
    Encoder.BUFFER_SIZE = this.capacity;
    try {
      this.state = state;
    } finally {
      Encoder.BUFFER_SIZE = USUAL_BYTES;
    }
  }

  /** Setting the state calls this between making the buffer for whole states and the one for patches. */
  override setSerializer(serializer: Serializer<object>): void {
    super.setSerializer(serializer);
    Encoder.BUFFER_SIZE = PATCH_BYTES;
  }

  /** Whether a client is still to be sent the whole state. */
  get hasJoiningClient(): boolean {
    return this.clients.some(({ state }) => state === ClientState.JOINING);
  }
}

/**
 * Call after adding to a client's view. One that is joining is about to get the whole state, and changes that were
 * sent after that would bring back cards that have since gone.
 */
export function dropChangesIfJoining({ view, state }: Client): void {
  if (state === ClientState.JOINING) view?.changes.clear();
}
