import type { Result, Step } from '@facedown/engine';
import { MemoryStore, type MatchEntry, type TableState } from '@facedown/table';
import type { SavedMatch } from './saved-match.ts';

type OnStep = (saved: SavedMatch, result: Result | undefined) => Promise<void>;

/** A table's store that holds one saved match. The table adopts a step only once `onStep` has resolved. */
export class SavingStore extends MemoryStore {
  saved: SavedMatch;
  readonly #onStep: OnStep;

  constructor(state: TableState, saved: SavedMatch, onStep: OnStep) {
    super(state);
    this.saved = saved;
    this.#onStep = onStep;
    this.matches.set(saved.id, { header: saved.header, steps: [...saved.steps], ending: undefined });
  }

  override async append(match: string, number: number, step: Step): Promise<void> {
    await super.append(match, number, step);
    await this.#add(step, undefined);
  }

  override async save(state: TableState, match?: MatchEntry): Promise<void> {
    await super.save(state, match);
    if (match?.step)
      await this.#add(match.step, match.ending?.how === 'played' ? match.ending.result : undefined);
  }

  async #add(step: Step, result: Result | undefined): Promise<void> {
    const saved = { ...this.saved, steps: [...this.saved.steps, step] };
    await this.#onStep(saved, result);
    this.saved = saved;
  }
}
