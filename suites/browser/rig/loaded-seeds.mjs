// Loaded before the built server, so that its matches take their seeds from SEEDS, in order.
// The product has no such setting, since a host who could choose a seed would know the deal.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const SEED_BYTES = 32;
const seeds = (process.env.SEEDS ?? '').split(',');
const { randomBytes } = crypto;

Object.assign(crypto, {
  /** @param {Parameters<typeof randomBytes>} call */
  randomBytes(...call) {
    const seed = call[0] === SEED_BYTES && seeds.shift();
    return seed ? Buffer.from(seed, 'hex') : randomBytes(...call);
  },
});
syncBuiltinESMExports();
