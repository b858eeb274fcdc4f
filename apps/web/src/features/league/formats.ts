import { formatLocale } from '../../shared/words/formats.ts';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

/** To one decimal place at most. */
export function figure(value: number): string {
  const digits = Math.abs(value).toLocaleString(formatLocale(), { maximumFractionDigits: 1 });
  return value <= -0.05 ? leftToRight(`−${digits}`) : digits;
}

export function percentage(part: number, whole: number): string {
  return (part / whole).toLocaleString(formatLocale(), { style: 'percent' });
}

export function day(at: number | null): string {
  if (at === null) return spoken('league').noDate;
  return new Date(at).toLocaleDateString(formatLocale(), { day: 'numeric', month: 'short', year: 'numeric' });
}
