import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { at } from './lists.ts';
import { rngFrom, WORD, type Rng } from './uniform.ts';

export type { Rng };

const CIPHER_BLOCK = 64;
const BLOCKS_AT_ONCE = 4;

/** One numbered ChaCha20 stream of a 256-bit key. Nothing is computed until it is drawn from. */
export function cipherRng(key: Uint8Array, stream = 0): Rng {
  let words: DataView | undefined;
  let offset = 0;
  let block = 0;
  return rngFrom(() => {
    if (!words || offset === words.byteLength) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setUint32(0, stream, true);
      const bytes = chacha20(key, nonce, new Uint8Array(CIPHER_BLOCK * BLOCKS_AT_ONCE), undefined, block);
      words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
      offset = 0;
      block += BLOCKS_AT_ONCE;
    }
    offset += 4;
    return words.getUint32(offset - 4, true);
  });
}

/** Repeatable chance from any text, for tests, the arena and the coach. */
export function seededRng(seed: string): Rng {
  return cipherRng(sha256(utf8ToBytes(seed)));
}

/** A much faster generator (sfc32) seeded from another, for a bot's search. It must never deal real cards. */
export function quickRng(source: Rng): Rng {
  let a = source.int(WORD) | 0;
  let b = source.int(WORD) | 0;
  let c = source.int(WORD) | 0;
  let counter = 1;
  return rngFrom(() => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  });
}

export function pick<T>(items: readonly T[], rng: Rng): T {
  return at(items, rng.int(items.length));
}
