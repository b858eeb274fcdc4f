import assert from 'node:assert/strict';
import { TABLE_LIMITS, type Notice } from '@facedown/protocol';
import type { Query } from './stored.ts';

/** What the clients of one table said and heard, to hold against what was stored. */
export class ChatLog {
  /** Lines that were acknowledged. */
  said = 0;
  readonly #heard = new Map<number, Notice>();
  #sent = 0;

  /** No two are the same. */
  nextText(): string {
    return `Line ${++this.#sent}`;
  }

  hear(notice: Notice): void {
    if (notice.id === undefined) return;
    assert.deepEqual(this.#heard.get(notice.id) ?? notice, notice, 'Two lines had the same number.');
    this.#heard.set(notice.id, notice);
  }

  /** A line is passed on before it is acknowledged, so `audit` will look for it. */
  acknowledge(text: string): void {
    const isHeard = [...this.#heard.values()].some((line) => line.kind === 'said' && line.text === text);
    assert.ok(isHeard, `"${text}" was acknowledged, and not passed on.`);
    this.said++;
  }

  /** Throws if a line was lost, doubled or changed, or has outlived a clearing. */
  audit(query: Query, code: string): void {
    const lines = query<{ notice: string }>(
      'select notice from chat where code = ? order by number',
      code,
    ).map(({ notice }) => JSON.parse(notice) as Notice & { id: number });
    const texts = lines.flatMap((line) => (line.kind === 'said' ? [line.text] : []));
    assert.equal(new Set(texts).size, texts.length, 'A line is stored twice.');
    assert.ok(lines.findLastIndex(({ kind }) => kind === 'clearedChat') <= 0, 'A cleared line is stored.');
    const [first] = lines;
    const isCut = first?.kind === 'clearedChat' || lines.length === TABLE_LIMITS.chatLines;
    const from = first && isCut ? first.id : 1;
    for (const [id, heard] of this.#heard) {
      if (id < from) this.#heard.delete(id);
      else assert.deepEqual(lines[id - from], heard, `Line ${id} was heard, and is not stored.`);
    }
  }
}
