// Who is using this tab. The browser's first person has the id '', and any other a random one.
import { signal } from '@preact/signals';
import { keep, recall, recallTexts } from './storage.ts';

const last = recall('person', 'sessionStorage') ?? recall('person');

export const currentPerson = signal(typeof last === 'string' ? last : '');

/** Other open tabs keep their own person. A new tab starts with this one. */
export function switchPerson(id: string): void {
  currentPerson.value = id;
  keep('person', id);
  keep('person', id, 'sessionStorage');
}

const nameKey = (person: string): string => (person ? `name.${person}` : 'name');

export function nameOf(person: string): string {
  const name = recall(nameKey(person));
  return typeof name === 'string' ? name : '';
}

/** The first person, and the others who have given a name. */
export function personIds(): string[] {
  return ['', ...recallTexts('people')];
}

/** An empty name takes the person off the list. */
export function keepName(person: string, name: string): void {
  const ids = personIds().slice(1);
  keep(nameKey(person), name);
  if (person && !!name !== ids.includes(person))
    keep('people', name ? [...ids, person] : ids.filter((id) => id !== person));
}

/** The name that this tab's person last gave. */
export const ownName = {
  get value(): string {
    return nameOf(currentPerson.value);
  },
  set value(name: string) {
    keepName(currentPerson.peek(), name);
  },
};
