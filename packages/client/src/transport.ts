import { Refusal, type Game, type Seat } from '@facedown/engine';
import type { Answers, Command, Intent, ReceivedTableView, RequestType } from '@facedown/protocol';
import type { Query, ServerMessages, Ticket } from '@facedown/protocol';
import type { Frame } from './table-client.ts';

/** The table after one change, as a transport delivers it. */
export interface Update {
  readonly table: ReceivedTableView;
  readonly step: number;
  /** When the turn clock runs out, by the table's clock, or 0. */
  readonly deadline: number;
  /** Decodes the match's latest step, which takes its game. There is none in the lobby. */
  readStep(game: Game, seat: Seat | undefined): Pick<Frame, 'view' | 'events' | 'waiting'> | undefined;
}

export interface TransportListener {
  /** `fresh` is true for the first update after connecting, which follows the welcome and has no step before it. */
  update(update: Update, fresh: boolean): void;
  message<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  /** `connected`, `stalled` or `ended` has changed. */
  status(): void;
}

/** Carries requests to a table, and its updates back. Nothing else in a `RemoteTable` knows where the table runs. */
export interface Transport {
  readonly ticket: Pick<Ticket, 'token' | 'build'> | undefined;
  readonly connected: boolean;
  /** Its first connection is still on its way. */
  readonly opening?: boolean;
  readonly stalled: boolean;
  /** Why it will not connect again: `closed`, or the code of a refusal. */
  readonly ended: string | undefined;
  /** Resolves after the first update. */
  open(): Promise<void>;
  /** Sends at once, or once connected. Rejects with a `Refusal`: `offline` if the connection dies before the answer. */
  request(type: RequestType, payload: object): Promise<unknown>;
  /** Reconnects now if it is waiting to, or else checks that the connection is alive. */
  wake(): void;
  close(reason?: string): Promise<void>;
}

/** The table could not take a move just now. Sending it again is safe. */
const TEMPORARY = ['offline', 'unavailable', 'too-fast'];
const RESEND_MS = 200;

export async function sendMove(transport: Transport, intent: Intent): Promise<void> {
  for (;;) {
    try {
      await transport.request('move', intent);
      return;
    } catch (error) {
      if (!(error instanceof Refusal && TEMPORARY.includes(error.code))) throw error;
      if (transport.connected) await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

export async function sendCommand(transport: Transport, command: Command): Promise<string | undefined> {
  if (!transport.connected && !transport.opening) throw new Refusal(transport.ended ?? 'offline');
  const answer = (await transport.request('command', command)) as string | null | undefined;
  return answer ?? undefined;
}

export function sendQuery<Type extends keyof Answers>(
  transport: Transport,
  type: Type,
  details: Omit<Query, 'type'> = {},
): Promise<Answers[Type]> {
  return transport.request('query', { type, ...details }) as Promise<Answers[Type]>;
}
