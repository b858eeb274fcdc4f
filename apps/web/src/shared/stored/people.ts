import { currentPerson, nameOf, personIds, switchPerson } from './person.ts';
import { places, placesAt } from './places.ts';

/** Someone who has a name or a seat in this browser. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

export function people(): Person[] {
  const all = places();
  return [...new Set([...personIds(), ...all.map(({ person }) => person).toSorted()])].flatMap((id) => {
    const own = all.filter(({ person }) => person === id);
    const name = nameOf(id) || (own.find((place) => place.name)?.name ?? '');
    return name || own.length > 0 ? [{ id, name }] : [];
  });
}

export function isShared(): boolean {
  return people().length > 1;
}

/** Whether it is in doubt who is opening a table. */
export function hasChoiceAt(code: string): boolean {
  return isShared() || new Set(placesAt(code).flatMap(({ member }) => member ?? [])).size > 1;
}

/**
 * An id that nobody has. Nothing is stored until its person gives a name or takes a seat. The first person's id is not
 * given again while others are here, since their practice matches and results would come with it.
 */
export function newPersonId(): string {
  return people().length > 0 ? String(crypto.getRandomValues(new Uint32Array(1))) : '';
}

/** Goes back to a real person, if the tab's own was removed or never gave a name. */
export function settlePerson(): void {
  const all = people();
  const current = currentPerson.peek();
  if (!all.some(({ id }) => id === current) && (current || all[0])) switchPerson(all[0]?.id ?? '');
}

/** Spaces, capitals and the ways of writing an accent make no difference. */
export function isSameName(one: string, other: string): boolean {
  const plain = (name: string): string =>
    name
      .normalize('NFKC')
      .replace(/[\s\p{Cf}]/gu, '')
      .toLowerCase();
  return plain(one) === plain(other);
}

/** Whose a seat is, when only its name tells: the person of that name who has no other seat there, or a new one. */
export function personFor(seat: { readonly code: string; readonly token: string }, name: string): string {
  const others = places().filter(({ code, token }) => code === seat.code && token !== seat.token);
  const namesake = people().find(
    (person) => isSameName(person.name, name) && !others.some((place) => place.person === person.id),
  );
  return namesake?.id ?? newPersonId();
}
