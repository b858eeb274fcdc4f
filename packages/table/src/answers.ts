import { Refusal, type Game, type GameEvent } from '@facedown/engine';
import { latestWithin, mayRead, type ChatLine } from './chat.ts';
import { historyPage, type HistoryPage } from './history.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { Recall } from './recent-steps.ts';
import { namesakeFor, type KnownPerson } from './returning.ts';
import type { Table } from './table.ts';

/** Who asks, and for the history, below which match. A spectator has no token. */
export interface Asking {
  readonly tokenHash: string | undefined;
  readonly before?: number;
}

type Answerer<Answer> = (table: Table, asking: Asking) => Answer | Promise<Answer>;

interface Answerers {
  readonly time: Answerer<number>;
  readonly recent: Answerer<Recall<string> & { readonly match: number }>;
  readonly history: Answerer<HistoryPage>;
  readonly chat: Answerer<ChatLine[]>;
  readonly chatIndex: Answerer<(readonly [id: number, member: number])[]>;
  readonly namesake: Answerer<KnownPerson | null>;
}

async function readableChat(table: Table, { tokenHash }: Asking): Promise<ChatLine[]> {
  const stored = await table.store.loadChat(TABLE_LIMITS.chatLines);
  const { state, chat, deps } = table;
  const reader = table.holder(tokenHash ?? '');
  // A line that was refused as not saved may be in the store until the next one replaces it.
  const lines = stored.filter(
    (line) => line.id < chat.nextId && mayRead(line, reader, state, deps.clock.date()),
  );
  return latestWithin(lines, TABLE_LIMITS.answerBytes);
}

/** The answer to each query, wherever the table runs. `encode` writes a step's events as the client reads them. */
export function answersWith(encode: (game: Game, events: readonly GameEvent[]) => string): Answerers {
  return {
    time: ({ deps }) => deps.clock.now(),
    recent(table, { tokenHash }) {
      const { match } = table;
      if (!match) throw new Refusal('no-match');
      const { steps, ...rest } = table.recall(tokenHash);
      const encoded = steps.map((step) => ({ ...step, events: encode(match.game, step.events) }));
      return { ...rest, match: table.state.matches, steps: encoded };
    },
    history: (table, { before }) => historyPage(table, before),
    chat: readableChat,
    async chatIndex(table, asking) {
      const lines = await readableChat(table, asking);
      return lines.filter(({ kind }) => kind === 'said').map(({ id, by }) => [id, by.id] as const);
    },
    namesake(table, { tokenHash }) {
      const member = table.holder(tokenHash ?? '');
      return (member && namesakeFor(table, member)) ?? null;
    },
  };
}
