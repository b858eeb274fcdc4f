// A day is a date on the device's own calendar, written as 2026-12-29.
import { DAILY_GAMES, type DailyGame } from '../../games/daily.ts';

const DAY_MS = 86_400_000;

export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Days since 1970. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function isDay(value: unknown): value is string {
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && Number.isInteger(dayNumber(value));
}

export function gameOn(day: string): DailyGame {
  return DAILY_GAMES.at(dayNumber(day) % DAILY_GAMES.length) as DailyGame;
}
