import { ClientState, Protocol, SchemaSerializer, type Client } from '@colyseus/core';
import { Encoder, type Schema } from '@colyseus/schema';

/** Several times the largest table. State that outgrows its buffer arrives corrupt. */
const scratch = new Uint8Array(128 * 1024);

/** Each room makes two buffers of this size, which the one above replaces. */
const UNUSED_BYTES = 64;
Encoder.BUFFER_SIZE = UNUSED_BYTES;

const handshakes = new Map<unknown, Uint8Array>();

/**
 * Colyseus's serializer, with one buffer and one handshake for all rooms. Encoding never yields, and what is sent
 * to a client that has a `StateView` is a copy, so no room's bytes can reach another's. Every client must have one.
 */
export class LeanSerializer extends SchemaSerializer<Schema> {
  override reset(state: Schema): void {
    super.reset(state);
    this.encoder.sharedBuffer = scratch;
  }

  override getFullState(client?: Client): Uint8Array {
    if (!client?.view) throw new Error('A client has no StateView.');
    const cursor = { offset: 1 };
    scratch[0] = Protocol.ROOM_STATE;
    this.encoder.encodeAll(cursor, scratch);
    return this.encoder.encodeAllView(client.view, cursor.offset, cursor, scratch);
  }

  /** The inherited one makes a new array for each client, though for most of them a patch is the same. */
  override applyPatches(clients: Client[]): boolean {
    const { encoder } = this;
    const { hasChanges } = encoder;
    const cursor = { offset: 1 };
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    const common = Buffer.from(encoder.encode(cursor));
    for (const client of clients) {
      const { state, view } = client;
      if (state !== ClientState.JOINED || !view) continue;
      cursor.offset = common.length;
      if (view.changes.size > 0) client.raw(encoder.encodeView(view, common.length, cursor));
      else if (hasChanges) {
        const patch = encoder.encode(cursor, view);
        client.raw(patch.length > common.length ? Buffer.from(patch) : common);
      }
    }
    encoder.discardChanges();
    return hasChanges;
  }

  override handshake(): Uint8Array {
    const root = this.encoder.state.constructor;
    let handshake = handshakes.get(root);
    if (!handshake) {
      // It is made by an encoder of its own.
      Encoder.BUFFER_SIZE = scratch.length;
      handshake = super.handshake().slice();
      Encoder.BUFFER_SIZE = UNUSED_BYTES;
      handshakes.set(root, handshake);
    }
    return handshake;
  }
}
