import { createHash, timingSafeEqual } from 'node:crypto';
import { Refusal } from '@facedown/engine';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';

/** The shape of every token, key and replay id. Anything else need not be looked up. */
export const KEY = /^[\w-]{1,64}$/;

export function isSameSecret(given: string, wanted: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(wanted));
}

/** Whom a request counts against. One IPv6 customer has a whole /64. */
export function callerOf({ ip = '' }: Request): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join('.');
}

/** How often one caller may do something. */
export class Allowance {
  readonly #limiter: RateLimiterMemory | undefined;
  readonly #code: string;

  /** With no rate, there is no limit. */
  constructor(code: string, rate: { points: number; duration: number } | undefined) {
    this.#code = code;
    this.#limiter = rate && new RateLimiterMemory(rate);
  }

  /** Throws a `Refusal` that says how long to wait, if the allowance is used up. */
  async spend(caller: string, points = 1): Promise<void> {
    await this.#limiter?.consume(caller, points).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Refusal(this.#code, { seconds: Math.ceil(msBeforeNext / 1000) });
    });
  }

  async refund(caller: string): Promise<void> {
    await this.#limiter?.reward(caller);
  }

  /** It remembers nothing, so it may be asked about callers who do not exist. */
  async isUsedUp(caller: string): Promise<boolean> {
    return (await this.#limiter?.get(caller))?.remainingPoints === 0;
  }
}

const WRONG_GUESSES = ['no-such-table', 'no-such-screen', 'wrong-password'];

/** Counts a guess first, so that guesses sent together cannot pass the limit. Only a wrong one stays counted. */
export async function guessing<T>(
  guesses: Allowance,
  request: Request,
  attempt: () => Promise<T>,
): Promise<T> {
  await guesses.spend(callerOf(request));
  try {
    const found = await attempt();
    await guesses.refund(callerOf(request));
    return found;
  } catch (error) {
    const isWrong = error instanceof Refusal && WRONG_GUESSES.includes(error.code);
    if (!isWrong) await guesses.refund(callerOf(request));
    throw error;
  }
}
