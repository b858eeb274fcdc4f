import { encodeEvents, type Answers, type Query } from '@facedown/protocol';
import { answersWith, type Asking, type Table } from '@facedown/table';
import type { Credential } from './viewers.ts';

const ANSWERS: {
  readonly [Type in keyof Answers]: (table: Table, asking: Asking) => Answers[Type] | Promise<Answers[Type]>;
} = answersWith(encodeEvents);

/** Any client may ask, a spectator too. The answer depends on what its credential holds now. */
export async function answerQuery(table: Table, { tokenHash }: Credential, query: Query): Promise<unknown> {
  return ANSWERS[query.type](table, { tokenHash, before: query.before });
}
