// A short list of the matches that are under way, so that the home page need not open the database that holds them.
import { currentPerson } from '../../shared/stored/person.ts';
import { keep, recall } from '../../shared/stored/storage.ts';

export interface Unfinished {
  readonly person: string;
  readonly slot: string;
  readonly game: string;
  /** The kind of its tag, or empty. */
  readonly kind: string;
  readonly opponents: readonly string[];
}

function isUnfinished(each: Unfinished | null): boolean {
  if (!each || !Array.isArray(each.opponents)) return false;
  const texts = [each.person, each.slot, each.game, each.kind, ...each.opponents];
  return texts.every((text) => typeof text === 'string');
}

function everybodys(): Unfinished[] {
  const found = recall('unfinished');
  return Array.isArray(found) ? found.filter(isUnfinished) : [];
}

/** Those of whoever is using this tab, latest first. */
export function unfinishedPractice(): Unfinished[] {
  return everybodys().filter(({ person }) => person === currentPerson.value);
}

export function noteSlot(
  place: Pick<Unfinished, 'person' | 'slot'>,
  match: Omit<Unfinished, 'person' | 'slot'> | undefined,
): void {
  const before = everybodys();
  const others = before.filter(({ person, slot }) => person !== place.person || slot !== place.slot);
  const after = match ? [{ ...place, ...match }, ...others] : others;
  if (JSON.stringify(after) !== JSON.stringify(before)) keep('unfinished', after);
}
