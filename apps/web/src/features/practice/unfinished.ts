// A short list of the matches that are under way, so that the home page need not open the database that holds them.
import { currentPerson } from '../../shared/stored/person.ts';
import { keep, recallList } from '../../shared/stored/storage.ts';

export interface Unfinished {
  readonly person: string;
  readonly slot: string;
  readonly game: string;
  /** The kind of its tag, or empty. */
  readonly kind: string;
  readonly opponents: readonly string[];
}

type Place = Pick<Unfinished, 'person' | 'slot'>;

/** Those that the device would not store, and that this tab holds open. */
let unsaved: Unfinished[] = [];

function isUnfinished(each: Unfinished | null): boolean {
  if (!each || !Array.isArray(each.opponents)) return false;
  const texts = [each.person, each.slot, each.game, each.kind, ...each.opponents];
  return texts.every((text) => typeof text === 'string');
}

function isSameSlot(a: Place, b: Place): boolean {
  return a.person === b.person && a.slot === b.slot;
}

function everybodys(): Unfinished[] {
  return recallList('unfinished', isUnfinished);
}

/** Those of whoever is using this tab, latest first. */
export function unfinishedPractice(): Unfinished[] {
  const stored = everybodys().filter((each) => !unsaved.some((other) => isSameSlot(each, other)));
  return [...unsaved, ...stored].filter(({ person }) => person === currentPerson.value);
}

/** With no match, the slot has none that is under way. */
export function noteSlot(place: Place, match?: Omit<Unfinished, keyof Place>, { isSaved = true } = {}): void {
  const entries = match ? [{ ...place, ...match }] : [];
  const isOther = (each: Unfinished): boolean => !isSameSlot(each, place);
  unsaved = [...(isSaved ? [] : entries), ...unsaved.filter(isOther)];
  if (!isSaved) return;
  const before = everybodys();
  const after = [...entries, ...before.filter(isOther)];
  if (JSON.stringify(after) !== JSON.stringify(before)) keep('unfinished', after);
}
