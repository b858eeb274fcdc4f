import { ClientState, Room, SchemaSerializer, type Client } from '@colyseus/core';
import { Encoder, Reflection, type Schema } from '@colyseus/schema';

// State that outgrows its buffer arrives corrupt. `views.test.ts` holds this against the largest table.
Encoder.BUFFER_SIZE = 44 * 1024;

/** The description of a state's schema that a client is sent as it joins. */
export function handshakeOf(state: Schema): Uint8Array {
  return Reflection.encode(new Encoder(state));
}

class KnownSchemaSerializer extends SchemaSerializer<Schema> {
  constructor(handshake: Uint8Array) {
    super();
    this.handshakeCache = handshake;
  }
}

/** A room that sends a patch only when `broadcastPatch` is called, and ignores messages that it does not know. */
export class ManualRoom extends Room {
  /** `null` would start a faster timer. */
  override patchRate = 3_600_000;

  /** Set it before the state. Each room would otherwise encode the same one again, as its first client waits. */
  protected handshake: Uint8Array | undefined;

  override setSerializer(serializer: Parameters<Room['setSerializer']>[0]): void {
    super.setSerializer(this.handshake ? new KnownSchemaSerializer(this.handshake) : serializer);
  }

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
