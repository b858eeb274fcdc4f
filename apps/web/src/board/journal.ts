import type { Kinds } from '@facedown/engine';
import { signal } from '@preact/signals';
import type { Front, Table } from './front.ts';
import { isScored } from './table.ts';

const LOG_STEPS = 40;
const SPOKEN_STEPS = 3;

/** What has happened since the viewer's last turn. It keeps steps, not words, so that it follows the language. */
export class Journal<K extends Kinds, Local> {
  /** The last few steps in words. Each is added to the live region once, so quick steps do not cut one another off. */
  readonly speech = signal<readonly { readonly key: number; readonly text: string }[]>([]);
  readonly #steps = signal<readonly Table<K, Local>[]>([]);
  readonly #front: Front<K, Local>;
  #count = 0;

  constructor(front: Front<K, Local>) {
    this.#front = front;
  }

  get lines(): string[] {
    return this.#steps.value.flatMap((table) =>
      table.events.flatMap((event) => this.#front.narrate(event, table) ?? []),
    );
  }

  get latest(): string | undefined {
    const table = this.#steps.value.at(-1);
    return table?.events.flatMap((event) => this.#front.narrate(event, table) ?? []).at(-1);
  }

  record(table: Table<K, Local>, before: Table<K, Local> | undefined): void {
    const front = this.#front;
    const jumped = !before || before.match !== table.match || table.step < before.step;
    const turnEnded = before?.acting && !table.acting && !isScored(table);
    const kept = jumped || turnEnded ? [] : this.#steps.value;
    this.#steps.value = [...kept, table].slice(-LOG_STEPS);

    const text = table.events
      .flatMap((event) => front.speak?.(event, table) ?? front.narrate(event, table) ?? [])
      .join(' ');
    // What is spoken apart from the log may be for this moment only, so it must not stay in the page.
    const earlier = front.speak ? [] : this.speech.value;
    this.#count += 1;
    this.speech.value = [...earlier, { key: this.#count, text }].slice(-SPOKEN_STEPS);
  }
}
