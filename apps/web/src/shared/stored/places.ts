import type { TableSummary } from '@facedown/client/routes';
import { signal } from '@preact/signals';
import { currentPerson } from './person.ts';
import { keep, recallList } from './storage.ts';

export { ownName } from './person.ts';

/** What was last heard of a table. */
export interface News extends Omit<TableSummary, 'member' | 'name' | 'game' | 'company' | 'msLeft'> {
  /** When the turn runs out, by this device's date. */
  readonly endsAt?: number;
}

/** A seat that this browser has at a table. It may have more than one there. */
export interface Place {
  readonly code: string;
  readonly token: string;
  /** Unknown until the seat has been opened. */
  readonly member?: number;
  readonly name?: string;
  readonly game: string;
  /** The other people there. */
  readonly company: readonly string[];
  /** The id of the last notice in the chat that has been read. */
  readonly chatRead?: number;
  /** Whose it is, of those who share this browser. */
  readonly person: string;
  readonly news?: News;
  /** Left out of the inbox until it is opened again. */
  readonly isPutAway?: boolean;
  /** When last asked, the server knew no such seat. */
  readonly hasEnded?: boolean;
}

/** The first release stored no `person`. */
type NewPlace = Omit<Place, 'person'> & { readonly person?: string };

/** Rises whenever the places change. A component that reads it redraws. */
export const placesRevision = signal(0);

function isPlace(value: Partial<Place> | null): value is NewPlace {
  return typeof value?.code === 'string' && typeof value.token === 'string' && Array.isArray(value.company);
}

const isText = (value: unknown): value is string => typeof value === 'string';

function isNews(news: News | undefined): boolean {
  const lists = [[news?.title], news?.awaited, news?.claimants];
  return lists.every((list) => Array.isArray(list) && list.every(isText));
}

/** Damage to what is only shown must not cost the seat. The server tells it again. */
function mended({ person, name, game, company, news, ...place }: NewPlace): Place {
  return {
    ...place,
    person: isText(person) ? person : '',
    game: isText(game) ? game : '',
    company: company.filter(isText),
    ...(isText(name) && { name }),
    ...(isNews(news) && { news }),
  };
}

/** Everybody's, latest first. Read afresh each time, since another tab may have added to them. */
export function places(): Place[] {
  return recallList<NewPlace>('places', isPlace).map(mended);
}

/** The one last used comes first. */
export function placesAt(code: string): Place[] {
  return places().filter((place) => place.code === code);
}

/** Returns false if the browser would not store them, so that they last only until the tab closes. */
export function storePlaces(all: readonly Place[]): boolean {
  const isStored = keep('places', all);
  placesRevision.value = placesRevision.peek() + 1;
  return isStored;
}

/** Changes places where they stand in the list. */
export function amendPlaces(changeOf: (place: Place) => Partial<Place> | false | undefined): void {
  const before = places();
  const after = before.map((place) => ({ ...place, ...changeOf(place) }));
  if (JSON.stringify(after) !== JSON.stringify(before)) storePlaces(after);
}

/** Puts a place first. It replaces the same seat under an older token, and stays with the person who had that. */
export function keepPlace(place: NewPlace): void {
  const isSame = ({ code, token, member }: Place): boolean =>
    code === place.code && (token === place.token || (member !== undefined && member === place.member));
  const all = places();
  const { chatRead, news, person = currentPerson.peek() } = all.findLast(isSame) ?? {};
  storePlaces([{ chatRead, news, person, ...place }, ...all.filter((each) => !isSame(each))]);
}

/** The mark only rises, since another tab may have read further. */
export function markChatRead(token: string, id: number): void {
  amendPlaces(
    ({ token: own, chatRead = -1, news }) =>
      own === token && id > chatRead && { chatRead: id, news: news && { ...news, unread: 0 } },
  );
}

/** By token, so that a tab with a dead one cannot erase the live one that replaced it. */
export function forgetPlace(token: string): void {
  storePlaces(places().filter((place) => place.token !== token));
}
