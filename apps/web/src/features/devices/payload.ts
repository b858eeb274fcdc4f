// What travels to another device, and its encryption. The server sees only the id and the ciphertext, and neither
// leads back to the link's secret. A page on plain http has no `crypto.subtle`, so the cipher is a library's.
import { hashText, Refusal } from '@facedown/engine';
import { gcm } from '@noble/ciphers/aes.js';
import { bytesToHex, hexToBytes, managedNonce, randomBytes } from '@noble/ciphers/utils.js';
import type { Place } from '../../shared/stored/places.ts';

export type CarriedPlace = Pick<Place, 'code' | 'token' | 'game' | 'chatRead' | 'isPutAway'>;

/** One person's tables. All else about them is asked of the server afterwards. */
export interface Carried {
  readonly name: string;
  readonly places: readonly CarriedPlace[];
}

const SECRET_BYTES = 16;
const MOST_PEOPLE = 50;
/** As many as the name form takes. */
const NAME_UNITS = 100;

export function newSecret(): string {
  return bytesToHex(randomBytes(SECRET_BYTES));
}

/** A damaged link gives another id, so it cannot spend the real one. */
export function transferIdOf(secret: string): string {
  return hashText(`transfer id ${secret}`);
}

function cipherOf(secret: string) {
  return managedNonce(gcm)(hexToBytes(hashText(`transfer key ${secret}`)));
}

export function seal(secret: string, people: readonly Carried[]): string {
  const rows = people.map(({ name, places }) => ({
    name,
    places: places.map(({ code, token, game, chatRead, isPutAway }) => [
      code,
      token,
      game,
      chatRead,
      isPutAway,
    ]),
  }));
  const bytes = cipherOf(secret).encrypt(new TextEncoder().encode(JSON.stringify(rows)));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

const fits = (value: unknown, shape: RegExp): value is string =>
  typeof value === 'string' && shape.test(value);

function readPlace(row: unknown): CarriedPlace[] {
  const [code, token, game, chatRead, isPutAway] = Array.isArray(row) ? (row as unknown[]) : [];
  if (!fits(code, /^\d{8}$/) || !fits(token, /^[\w-]{1,64}$/)) return [];
  return [
    {
      code,
      token,
      game: fits(game, /^[\w-]{1,64}$/) ? game : '',
      chatRead: Number.isSafeInteger(chatRead) && Number(chatRead) >= 0 ? Number(chatRead) : undefined,
      isPutAway: isPutAway === true || undefined,
    },
  ];
}

function readPerson(row: { name?: unknown; places?: unknown } | null): Carried {
  return {
    name: typeof row?.name === 'string' ? row.name.slice(0, NAME_UNITS).trim() : '',
    places: Array.isArray(row?.places) ? row.places.flatMap(readPlace) : [],
  };
}

/** Anyone can make a link, so only what has the shape of a place is let through. */
export function unseal(secret: string, data: string): Carried[] {
  let rows: unknown;
  try {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    rows = JSON.parse(new TextDecoder().decode(cipherOf(secret).decrypt(bytes)));
  } catch {
    throw new Refusal('transfer-damaged');
  }
  const people = Array.isArray(rows) ? rows.map(readPerson).filter(({ places }) => places.length > 0) : [];
  if (people.length === 0 || people.length > MOST_PEOPLE) throw new Refusal('transfer-damaged');
  return people;
}
