import { leftToRight } from '../../shared/words/grammar.ts';
import { locale, spoken } from '../../shared/words/locale.ts';

/** Cards show Western digits, so figures do too. */
function tag(): string {
  return `${locale.value}-u-nu-latn`;
}

/** To one decimal place at most. */
export function figure(value: number): string {
  const digits = Math.abs(value).toLocaleString(tag(), { maximumFractionDigits: 1 });
  return value <= -0.05 ? leftToRight(`−${digits}`) : digits;
}

export function percentage(part: number, whole: number): string {
  return (part / whole).toLocaleString(tag(), { style: 'percent' });
}

export function day(at: number | null): string {
  if (at === null) return spoken('league').noDate;
  return new Date(at).toLocaleDateString(tag(), { day: 'numeric', month: 'short', year: 'numeric' });
}
