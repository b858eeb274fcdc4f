import { MemoryStore } from '../memory-store.ts';

/** A store in memory whose writes can be made to fail. */
export class FailingStore extends MemoryStore {
  /** While set, a write fails: `before` it has changed anything, or `after` it has landed. */
  failing: 'before' | 'after' | undefined;

  copy(): FailingStore {
    const copy = new FailingStore(this.state);
    for (const [id, match] of this.matches) copy.matches.set(id, { ...match, steps: [...match.steps] });
    const { snapshot, alerts, chat, dueAt } = this;
    return Object.assign(copy, { snapshot, alerts, chat, dueAt });
  }

  protected override write(change: () => unknown): void {
    if (this.failing !== 'before') change();
    if (this.failing) throw new Error('The disk is full.');
  }
}
