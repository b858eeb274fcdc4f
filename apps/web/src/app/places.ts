import { remembered } from '../preferences.ts';
import { keep, recall } from '../storage.ts';

/** A table at which this browser has a seat. */
export interface Place {
  readonly code: string;
  readonly token: string;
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

export function placeAt(code: string): Place | undefined {
  return places().find((place) => place.code === code);
}

export function keepPlace(place: Place): void {
  keep('places', [place, ...places().filter(({ code }) => code !== place.code)].slice(0, MOST_PLACES));
}

/** By token, so that a tab with a dead one cannot erase the live one that replaced it. */
export function forgetPlace(token: string): void {
  keep(
    'places',
    places().filter((place) => place.token !== token),
  );
}
