// What the build gives the script in the page's head, and what that script leaves for the app.
import type { Credentials } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import type { Ticket } from '@facedown/protocol';

/** A file of messages has `{tag}` in place of its language. */
export interface HeadFiles {
  readonly languages: readonly string[];
  readonly start: string;
  readonly home: readonly string[];
  readonly table: readonly string[];
}

export interface EarlyTicket {
  readonly code: string;
  readonly token: string | undefined;
  readonly answer: Promise<Ticket>;
}

/** The answer to this very request, if the head's script has already made it. Only the page's first request can be. */
export function takeEarlyTicket(code: string, { name, token }: Credentials): Promise<Ticket> | undefined {
  const early = Reflect.get(globalThis, 'earlyTicket') as EarlyTicket | undefined;
  Reflect.deleteProperty(globalThis, 'earlyTicket');
  if (early?.code !== code || early.token !== token || name !== undefined) return undefined;
  return early.answer.catch((error: Refusal) => {
    // That script has its own copy of the class.
    throw error.name === 'Refusal' ? new Refusal(error.code, error.detail) : error;
  });
}
