import { locale, LOCALES, spoken } from './locale.ts';

/** Puts Unicode isolation marks round text that someone typed, so that its direction cannot disturb the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** Keeps a number with its sign, or a range, reading left to right inside a sentence of any direction. */
export function leftToRight(text: string | number): string {
  return `\u2066${text}\u2069`;
}

/** Joins the parts of a label with the language's comma. */
export function commas(parts: readonly string[]): string {
  return parts.join(LOCALES[locale.value]?.comma);
}

/** Ends a label with the language's full stop. */
export function asSentence(text: string): string {
  return spoken('punctuation').sentence({ text });
}

/** "Bo: hearts", with the language's colon. */
export function labelled(label: string, text: string): string {
  return spoken('punctuation').labelled({ label, text });
}

/** "Bo (away)", with the language's brackets. */
export function noted(text: string, note: string): string {
  return spoken('punctuation').noted({ text, note });
}

/** What parts a sentence from the next. Full-width punctuation, as in Chinese, has its own space. */
export function spaceAfter(sentence: string): string {
  return /[。！？：]$/.test(sentence) ? '' : ' ';
}

/** Joins sentences into a paragraph, without those that are empty or do not apply. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.reduce<string>(
    (text, part) => (text && part ? text + spaceAfter(text) + part : text || part || ''),
    '',
  );
}
