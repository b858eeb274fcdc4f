import { formatLocale } from '../../shared/words/formats.ts';

const DAY_MS = 86_400_000;

/** Counts days by the reader's calendar, whatever their length. */
export function dayOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function dayName(time: number, now: number): string {
  const daysAgo = dayOf(now) - dayOf(time);
  if (daysAgo === 0 || daysAgo === 1)
    return new Intl.RelativeTimeFormat(formatLocale(), { numeric: 'auto' }).format(-daysAgo, 'day');
  const year = new Date(time).getFullYear() === new Date(now).getFullYear() ? undefined : 'numeric';
  return new Date(time).toLocaleDateString(formatLocale(), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year,
  });
}

export function timeOfDay(time: number): string {
  return new Date(time).toLocaleTimeString(formatLocale(), { timeStyle: 'short' });
}
