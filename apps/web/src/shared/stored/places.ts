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
  keep('places', [place, ...places().filter((each) => !isSame(each))].slice(0, MOST_PLACES));
}

/** By token, so that a tab with a dead one cannot erase the live one that replaced it. */
export function forgetPlace(token: string): void {
  keep(
    'places',
    places().filter((place) => place.token !== token),
  );
}
