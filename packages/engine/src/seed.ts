import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { hashText } from './hash.ts';
import { cipherRng, type Rng } from './rng.ts';
import type { Seat } from './seats.ts';

/** Where a match's chance came from. Every value is hexadecimal. */
export interface Shuffle {
  /** The hash of the server's seed, published before anyone contributed. */
  readonly commitment: string;
  readonly serverSeed: string;
  /** One for each seat; empty where a seat gave none. */
  readonly contributions: readonly string[];
}

/** The chance that one numbered step draws on. */
export type Chance = (step: number) => Rng;

export function commitTo(serverSeed: string): string {
  return bytesToHex(sha256(hexToBytes(serverSeed)));
}

export function matchSeed({ serverSeed, contributions }: Omit<Shuffle, 'commitment'>): string {
  return hashText(['facedown match', serverSeed, ...contributions].join(':'));
}

/** Each step has a stream of its own, so no generator's position has to be kept between steps. */
export function chanceOf(seed: string): Chance {
  const key = hexToBytes(seed);
  return (step) => cipherRng(key, step);
}

/** A bot's key for one decision. It is one-way, so it says nothing of the deal. */
export function botKey(seed: string, seat: Seat, step: number): string {
  return hashText(['facedown bot', seed, seat, step].join(':'));
}
