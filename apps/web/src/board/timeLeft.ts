const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The longest turn on a live table's clock. */
const MOST_SECONDS = 600;

const UNITS = [
  { unit: 'days', length: DAY, from: 2 * DAY },
  { unit: 'hours', length: HOUR, from: 2 * HOUR },
  { unit: 'minutes', length: MINUTE, from: MOST_SECONDS * SECOND + 1 },
] as const;

export interface TimeLeft {
  readonly unit: 'days' | 'hours' | 'minutes' | 'seconds';
  readonly count: number;
  /** How long this stays true, in milliseconds. */
  readonly lasts: number;
}

/** Minutes, hours and days are rounded down, so that nobody counts on time that they do not have. */
export function timeLeft(milliseconds: number): TimeLeft {
  const large = UNITS.find(({ from }) => milliseconds >= from);
  if (large) {
    const { unit, length } = large;
    return { unit, count: Math.floor(milliseconds / length), lasts: (milliseconds % length) + 1 };
  }
  if (milliseconds <= 0) return { unit: 'seconds', count: 0, lasts: Infinity };
  const count = Math.ceil(milliseconds / SECOND);
  return { unit: 'seconds', count, lasts: milliseconds - (count - 1) * SECOND };
}
