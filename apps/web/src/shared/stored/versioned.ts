import { signal } from '@preact/signals';
import { keep, recall } from './storage.ts';

type Fields = Readonly<Record<string, unknown>>;

const revision = signal(0);
// Another tab has written.
globalThis.addEventListener?.('storage', () => revision.value++);

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

/** The items that pass, so that one damaged item costs no other. */
export function listOf<Item>(value: unknown, isValid: (item: Fields) => boolean): Item[] {
  return Array.isArray(value) ? value.filter((item) => isValid(fieldsOf(item))) : [];
}

/** A value for each person, with the number of its format. One in a later format reads as empty, and is never written over. */
export function versioned<Value extends object>(
  name: string,
  format: number,
  check: (found: Fields) => Value,
) {
  const foundFor = (person: string): Fields => fieldsOf(recall(`${name}.${person}`));
  const valueOf = (found: Fields): Value => check(found.format === format ? found : {});
  return {
    /** A component that calls this redraws on a change. */
    read(person: string): Value {
      void revision.value;
      return valueOf(foundFor(person));
    },
    change(person: string, changed: (before: Value) => Value): void {
      const found = foundFor(person);
      if (typeof found.format === 'number' && found.format > format) return;
      const before = valueOf(found);
      const after = changed(before);
      if (JSON.stringify(after) === JSON.stringify(before)) return;
      keep(`${name}.${person}`, { format, ...after });
      revision.value++;
    },
  };
}
