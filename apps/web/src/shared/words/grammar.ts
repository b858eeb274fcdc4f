import type { Locale } from './locale.ts';

/** Fences off text that someone typed, so that its direction cannot disturb the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Keeps a number with its sign, or a range, reading left to right inside a sentence of any direction. */
export function leftToRight(text: string | number): string {
  return `\u2066${text}\u2069`;
}

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** Makes a language's chooser of plural forms. In a form, `#` stands for the count. */
export function pluralIn(locale: Locale): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(locale);
  return (count, forms) => (forms[rules.select(count)] ?? forms.other).replace('#', String(count));
}

/** Makes a language's joiner of lists: "Ada, Bo and Cy". */
export function listIn(locale: Locale): (items: readonly string[]) => string {
  const format = new Intl.ListFormat(locale, { type: 'conjunction' });
  return (items) => format.format(items);
}
