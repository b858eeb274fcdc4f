import { remembered } from './preferences.ts';
import { keep, recall } from './storage.ts';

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
  /** Made by "Play against bots", and not yet dealt. */
  readonly solo?: boolean;
  /** The id of the last notice in the chat that has been read. */
  readonly chatRead?: number;
}

const MOST_PLACES = 30;

export const ownName = remembered('name', '', (value) => typeof value === 'string');

function isPlace(value: Partial<Place> | null): value is Place {
  return typeof value?.code === 'string' && typeof value.token === 'string' && Array.isArray(value.company);
}

/** Latest first. Read afresh each time, since another tab may have added to them. */
export function places(): Place[] {
  const found = recall('places');
  return Array.isArray(found) ? found.filter(isPlace) : [];
}

/** The one last used comes first. */
export function placesAt(code: string): Place[] {
  return places().filter((place) => place.code === code);
}

/** Puts a place first. It replaces the same seat under an older token. */
export function keepPlace(place: Place): void {
  const isSame = ({ code, token, member }: Place): boolean =>
    code === place.code && (token === place.token || (member !== undefined && member === place.member));
  const all = places();
  const chatRead = all.find(isSame)?.chatRead;
  keep('places', [{ chatRead, ...place }, ...all.filter((each) => !isSame(each))].slice(0, MOST_PLACES));
}

/**
 * The mark only rises, since another tab may have read further.
 * @public
 */
export function markChatRead(token: string, id: number): void {
  keep(
    'places',
    places().map((place) =>
      place.token === token ? { ...place, chatRead: Math.max(id, place.chatRead ?? id) } : place,
    ),
  );
}

/** By token, so that a tab with a dead one cannot erase the live one that replaced it. */
export function forgetPlace(token: string): void {
  keep(
    'places',
    places().filter((place) => place.token !== token),
  );
}
