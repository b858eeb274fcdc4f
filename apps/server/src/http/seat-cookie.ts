import type { CookieSeat } from '@facedown/client/routes';
import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';
import { LIMITS } from '../limits.ts';
import type { Settings } from '../settings.ts';
import { holdingOf } from '../storage/holder.ts';
import type { Database } from '../storage/rows.ts';
import { nextSlice } from '../time-slices.ts';
import { KEY } from './guards.ts';

const NAME = 'facedown_seat';
const SEPARATOR = '.';
const DAY_SECONDS = 86_400;

/**
 * The tokens that one browser has at one table, latest first. Safari erases what a script stores after a week, but
 * not this. It has no path, so it is sent only to the routes of the table that set it.
 */
export class SeatCookie {
  readonly #database: Database;
  readonly #seconds: number;

  constructor(database: Database, { keepDays, keepTitledDays }: Settings) {
    this.#database = database;
    this.#seconds = Math.ceil(Math.max(keepDays, keepTitledDays) * DAY_SECONDS);
  }

  read(request: Request): string[] {
    const tokens = parseCookie(request.headers.cookie ?? '')[NAME]?.split(SEPARATOR) ?? [];
    return [...new Set(tokens.filter((token) => KEY.test(token)))].slice(0, LIMITS.cookieSeats);
  }

  /** With no tokens, it removes the cookie. */
  write(request: Request, response: Response, tokens: readonly string[]): void {
    const value = tokens.slice(0, LIMITS.cookieSeats).join(SEPARATOR);
    const lifetime = `Max-Age=${value ? this.#seconds : 0}`;
    response.append(
      'set-cookie',
      `${NAME}=${value}; ${lifetime}; HttpOnly; SameSite=Strict${request.secure ? '; Secure' : ''}`,
    );
  }

  /** Those of some tokens that still lead to a place, and the seats of those that hold one now. */
  async check(code: string, tokens: readonly string[]): Promise<{ kept: string[]; seats: CookieSeat[] }> {
    const kept: string[] = [];
    const seats: CookieSeat[] = [];
    for (const token of new Set(tokens)) {
      await nextSlice();
      const holding = await holdingOf(this.#database, code, token);
      if (holding !== 'none') kept.push(token);
      if (typeof holding !== 'string')
        seats.push({ token, member: holding.member.id, name: holding.member.name });
    }
    return { kept, seats };
  }
}
