interface Decoder {
  readonly state: object;
  readonly context: unknown;
}

/** The little that is used here of the Colyseus SDK. */
interface Sdk {
  registerSerializer(id: string, serializer: unknown): void;
  SchemaSerializer: new () => { state: object; decoder: Decoder; handshake(...args: unknown[]): void };
}

/** It must be the very module that the client imports. */
const SDK = new URL('../../packages/client/node_modules/@colyseus/sdk/build/index.mjs', import.meta.url);

/**
 * Each client builds classes for the state of every game as it joins. Thousands of phones do that side by side, but
 * here it would be most of what is measured. So from this call on, the clients of this process share one set.
 */
export async function shareSchema(): Promise<void> {
  const { registerSerializer, SchemaSerializer } = (await import(SDK.href)) as Sdk;
  let first: Decoder | undefined;
  class SharedSchemaSerializer extends SchemaSerializer {
    override handshake(...args: unknown[]): void {
      if (!first) {
        super.handshake(...args);
        first = this.decoder;
        return;
      }
      const State = first.state.constructor as new () => object;
      const SameDecoder = first.constructor as new (state: object, context: unknown) => Decoder;
      this.state = new State();
      this.decoder = new SameDecoder(this.state, first.context);
    }
  }
  registerSerializer('schema', SharedSchemaSerializer);
}
