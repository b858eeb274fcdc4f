// What the device keeps of practice, in IndexedDB: one match for each slot, and the latest records.
import { Refusal } from '@facedown/engine';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { SavedMatch } from './saved-match.ts';
import { isPracticeId } from './spec.ts';

export { isPracticeId };

export const MOST_RECORDS = 50;
/** Some browsers neither open a database nor refuse to. */
const OPEN_MS = 4000;

interface Stores extends DBSchema {
  matches: { key: string; value: unknown };
  /** For each slot, a value that every write changes. A tab may write only over the one that it knows. */
  stamps: { key: string; value: number };
  /** `order` counts up, whatever is done to the device's date. */
  records: { key: string; value: { json: string; order: number }; indexes: { order: number } };
}

function openDatabase(): Promise<IDBPDatabase<Stores>> {
  return new Promise((resolve, reject) => {
    const opening = openDB<Stores>('facedown-practice', 1, {
      upgrade(database) {
        database.createObjectStore('matches');
        database.createObjectStore('stamps');
        database.createObjectStore('records').createIndex('order', 'order');
      },
    });
    const timer = setTimeout(() => reject(new Error('The database did not open.')), OPEN_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A finished match's record as JSON, if the device has it and lets it be read. */
export async function storedRecord(id: string): Promise<string | undefined> {
  const database = await openDatabase().catch(() => undefined);
  const found = await database?.get('records', id).catch(() => undefined);
  database?.close();
  return typeof found?.json === 'string' ? found.json : undefined;
}

/** One slot, as one tab has it. */
export class Slot {
  readonly #name: string;
  #database: IDBPDatabase<Stores> | undefined;
  #stamp: number | undefined;
  #isKnown = false;

  constructor(name: string) {
    this.#name = name;
  }

  /** Call first. Nothing if the slot is empty, or if storage is blocked, and then nothing is written either. */
  async read(): Promise<unknown> {
    if (!this.#name) return undefined;
    try {
      this.#database = await openDatabase();
      const transaction = this.#database.transaction(['matches', 'stamps']);
      transaction.done.catch(() => {});
      this.#stamp = await transaction.objectStore('stamps').get(this.#name);
      this.#isKnown = true;
      // A value that the browser cannot read is a damaged match, and may be replaced.
      return await transaction
        .objectStore('matches')
        .get(this.#name)
        .catch(() => null);
    } catch {
      return undefined;
    }
  }

  /**
   * Stores a match, with its record if it is over. Resolves to false if storage is blocked or full, and rejects with
   * `other-tab` if another tab has written to the slot.
   */
  async write(saved: SavedMatch, record?: string): Promise<boolean> {
    if (!this.#isKnown) return false;
    try {
      this.#database ??= await openDatabase();
      await this.#write(this.#database, saved, record);
      return true;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // A browser may close the connection of a tab that is in the background.
      this.#database?.close();
      this.#database = undefined;
      return false;
    }
  }

  /** Deletes the match, unless another tab has put a new one there. */
  async clear(): Promise<void> {
    const transaction = this.#database?.transaction(['matches', 'stamps'], 'readwrite');
    if (!transaction) return;
    transaction.done.catch(() => {});
    if ((await transaction.objectStore('stamps').get(this.#name)) !== this.#stamp) return;
    await transaction.objectStore('matches').delete(this.#name);
    await transaction.objectStore('stamps').put(Math.random(), this.#name);
    await transaction.done;
  }

  async #write(database: IDBPDatabase<Stores>, saved: SavedMatch, json: string | undefined): Promise<void> {
    const transaction = database.transaction(['matches', 'stamps', 'records'], 'readwrite');
    transaction.done.catch(() => {});
    const [stamps, records] = [transaction.objectStore('stamps'), transaction.objectStore('records')];
    const found = await stamps.get(this.#name);
    // With no stamp, the browser has erased the site's data, and this tab has the only copy.
    if (found !== undefined && found !== this.#stamp) throw new Refusal('other-tab');
    const stamp = Math.random();
    await transaction.objectStore('matches').put(saved, this.#name);
    await stamps.put(stamp, this.#name);
    if (json === undefined) await records.delete(saved.id);
    else {
      const newest = await records.index('order').openKeyCursor(null, 'prev');
      await records.put({ json, order: (newest?.key ?? 0) + 1 }, saved.id);
      const ids = await records.index('order').getAllKeys();
      for (const id of ids.slice(0, -MOST_RECORDS)) await records.delete(id);
    }
    await transaction.done;
    this.#stamp = stamp;
  }
}
