/** Something that whoever runs the server can put right. It is shown as one line, with no stack. */
export class SetupFault extends Error {
  override readonly name = 'SetupFault';
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A failed connection to a name with several addresses has no message of its own.
  return (error.message || String(Reflect.get(error, 'code') ?? error.name)).replace(/\s+/g, ' ');
}
