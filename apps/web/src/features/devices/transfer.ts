// Both ends of the link that carries a browser's tables to another device.
import { confirmTransfer, cookieSeats, offerTransfer, takeTransfer, TRANSFER } from '@facedown/client/routes';
import { Refusal } from '@facedown/engine';
import { markWaiting } from '../../shared/browser/badge.ts';
import { forgetTable } from '../../shared/stored/drafts.ts';
import { isWaiting, refreshPlaces } from '../../shared/stored/inbox.ts';
import { isSameName, newPersonId, people, type Person } from '../../shared/stored/people.ts';
import { keepName, nameOf, switchPerson } from '../../shared/stored/person.ts';
import {
  amendPlaces,
  forgetPlace,
  places,
  placesAt,
  storePlaces,
  type Place,
} from '../../shared/stored/places.ts';
import { keep, recall, recallTexts } from '../../shared/stored/storage.ts';
import { newSecret, seal, transferIdOf, unseal, type Carried } from './payload.ts';

/** More than can be open at once, since an address may make only so many. */
const REMEMBERED_LINKS = 20;

export interface Offer {
  readonly secret: string;
  readonly people: readonly Person[];
  readonly places: readonly Place[];
}

/** Opening it here would spend it, and then offer to forget seats that no other device has. */
export function isOwnLink(secret: string): boolean {
  return recallTexts('offers').includes(transferIdOf(secret));
}

export async function offerTables(site: string, owners: readonly Person[]): Promise<Offer> {
  const secret = newSecret();
  const id = transferIdOf(secret);
  const sent = places().filter(({ person }) => owners.some((owner) => owner.id === person));
  const data = seal(
    secret,
    owners.map(({ id: owner, name }) => ({ name, places: sent.filter(({ person }) => person === owner) })),
  );
  if (data.length > TRANSFER.characters) throw new Refusal('transfer-too-large');
  keep('offers', [id, ...recallTexts('offers')].slice(0, REMEMBERED_LINKS));
  await offerTransfer(site, id, data);
  return { secret, people: owners, places: sent };
}

/** The same for every try from this browser, so that a lost reply does not cost the link. */
function claimFor(secret: string): string {
  const found = recall('device');
  const device = typeof found === 'string' ? found : newSecret();
  keep('device', device);
  return transferIdOf(`${device} ${secret}`);
}

/** Whose the tables are here: the person who has one of the seats already, or has the name, or else a new one. */
function ownerOf({ name, places: carried }: Carried, taken: readonly string[]): string {
  const tokens = new Set(carried.map(({ token }) => token));
  const candidates = [
    ...places().flatMap(({ token, person }) => (tokens.has(token) ? person : [])),
    ...people().flatMap((person) => (isSameName(person.name, name) ? person.id : [])),
  ];
  return candidates.find((id) => !taken.includes(id)) ?? newPersonId();
}

export interface Received {
  readonly tables: number;
  /** False if this browser would not store them. */
  readonly isStored: boolean;
  /** The one person who came and the one who was here, if only their names say that they are two. */
  readonly doubt?: { readonly came: Person; readonly here: Person };
}

/** Adds what has come to this browser's own places, none of which is changed or dropped. */
export function adopt(carried: readonly Carried[]): Received {
  const before = people();
  const owners: string[] = [];
  let isStored = true;
  for (const each of carried) {
    const person = ownerOf(each, owners);
    owners.push(person);
    const all = new Map(places().map((place) => [place.token, place]));
    for (const place of each.places)
      if (!all.has(place.token)) all.set(place.token, { ...place, company: [], person });
    isStored = storePlaces([...all.values()]);
    if (!nameOf(person) && each.name) keepName(person, each.name);
  }
  switchPerson(owners[0] ?? '');
  const [here] = before;
  const came = people().find(({ id }) => id === owners[0] && id !== here?.id);
  const tables = new Set(carried.flatMap((each) => each.places.map(({ code }) => code))).size;
  return {
    tables,
    isStored,
    doubt: before.length === 1 && owners.length === 1 && here && came ? { came, here } : undefined,
  };
}

export function mergePeople(from: string, into: string): void {
  if (!nameOf(into)) keepName(into, nameOf(from));
  keepName(from, '');
  switchPerson(into);
  amendPlaces(({ person }) => person === from && { person: into });
}

/** Gets the news of seats that have just come, and a cookie for each, which outlasts Safari erasing script storage. */
async function settleIn(site: string, tokens: ReadonlySet<string>): Promise<void> {
  await refreshPlaces(site, places());
  for (const { code, token, hasEnded } of places())
    if (tokens.has(token) && !hasEnded) await cookieSeats(site, code, { add: token });
}

/** Safe to call again after any failure. The other device hears that the tables have arrived only once they are stored. */
export async function receiveTables(site: string, secret: string): Promise<Received> {
  const [id, claim] = [transferIdOf(secret), claimFor(secret)];
  const carried = unseal(secret, await takeTransfer(site, id, claim));
  const received = adopt(carried);
  // The seats are here whether or not these succeed.
  if (received.isStored) void confirmTransfer(site, id, claim).catch(() => {});
  void settleIn(site, new Set(carried.flatMap((each) => each.places.map(({ token }) => token)))).catch(
    () => {},
  );
  return received;
}

/** Takes seats off this browser, and out of its cookies. At their tables they stay as they are. */
export async function forgetSeats(site: string, seats: readonly Place[]): Promise<void> {
  const held = new Map(places().map((place) => [place.token, place]));
  for (const { code, token, hasEnded } of seats.flatMap((seat) => held.get(seat.token) ?? [])) {
    if (!hasEnded) await cookieSeats(site, code, { drop: token });
    forgetPlace(token);
    if (placesAt(code).length === 0) forgetTable(code);
    void markWaiting(code, placesAt(code).some(isWaiting));
  }
}
