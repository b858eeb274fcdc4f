import type { CostUnit } from '@facedown/games/chances';
import { leftToRight } from '../../shared/words/grammar.ts';
import { locale, spoken } from '../../shared/words/locale.ts';

/** Cards show Western digits, so figures do too. */
function written(value: number, options: Intl.NumberFormatOptions): string {
  return value.toLocaleString(`${locale.value}-u-nu-latn`, options);
}

/** "4.2 points". A game with no unit of its own gets a bare number. */
export function costLine(cost: number, unit: CostUnit | undefined): string {
  const decimals = unit?.decimals ?? 1;
  const amount = written(cost, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return unit ? spoken('replay').units[unit.name]({ amount }) : amount;
}

export function percentage(whole: number): string {
  return leftToRight(`${whole}%`);
}

export function signed(whole: number): string {
  return leftToRight(whole === 0 ? '0' : `${whole < 0 ? '−' : '+'}${Math.abs(whole)}`);
}
