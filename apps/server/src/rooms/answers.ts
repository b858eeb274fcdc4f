import { Refusal } from '@facedown/engine';
import { encodeEvents, type Answers, type Query } from '@facedown/protocol';
import {
  historyPage,
  latestWithin,
  mayRead,
  namesakeFor,
  TABLE_LIMITS,
  type ChatLine,
  type Table,
} from '@facedown/table';
import type { Credential } from './viewers.ts';

type Answerer<Answer> = (
  table: Table,
  tokenHash: string | undefined,
  query: Query,
) => Answer | Promise<Answer>;

async function readableChat(table: Table, tokenHash: string | undefined): Promise<ChatLine[]> {
  const stored = await table.store.loadChat(TABLE_LIMITS.chatLines);
  const { state, chat, deps } = table;
  const reader = table.holder(tokenHash ?? '');
  // A line that was refused as not saved may be in the store until the next one replaces it.
  const lines = stored.filter(
    (line) => line.id < chat.nextId && mayRead(line, reader, state, deps.clock.date()),
  );
  return latestWithin(lines, TABLE_LIMITS.answerBytes);
}

const ANSWERS: { readonly [Type in keyof Answers]: Answerer<Answers[Type]> } = {
  time: ({ deps }) => deps.clock.now(),
  departed: ({ state }) => state.departed.map(({ name, played, wins }) => ({ name, played, wins })),
  recent(table, tokenHash) {
    const { match } = table;
    if (!match) throw new Refusal('no-match');
    const { steps, ...rest } = table.recall(tokenHash);
    const encoded = steps.map((step) => ({ ...step, events: encodeEvents(match.game, step.events) }));
    return { ...rest, match: table.state.matches, steps: encoded };
  },
  history: (table, _, { before }) => historyPage(table, before),
  chat: readableChat,
  async chatIndex(table, tokenHash) {
    const lines = await readableChat(table, tokenHash);
    return lines.filter(({ kind }) => kind === 'said').map(({ id, by }) => [id, by.id] as const);
  },
  namesake(table, tokenHash) {
    const member = table.holder(tokenHash ?? '');
    return (member && namesakeFor(table, member)) ?? null;
  },
};

/** Any client may ask, a spectator too. The answer depends on what its credential holds now. */
export async function answerQuery(table: Table, { tokenHash }: Credential, query: Query): Promise<unknown> {
  return ANSWERS[query.type](table, tokenHash, query);
}
