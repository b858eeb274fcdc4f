import { afterEach, expect, test, vi } from 'vitest';
import { formatLocale } from './formats.ts';
import { locale } from './locale.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  locale.value = 'en';
});

test.each([
  ['en', ['de', 'en', 'en-GB'], '4 March 2026', '1.5'],
  ['de', ['en-US'], '4. März 2026', '1,5'],
  ['fr', ['not a tag'], '4 mars 2026', '1,5'],
  ['es', ['es-MX'], '4 de marzo de 2026', '1.5'],
  ['pt-BR', ['pt'], '4 de março de 2026', '1,5'],
  ['ar-EG', ['ar-SA'], '4 مارس 2026', '1.5'],
  ['zh-Hans', ['zh-TW'], '2026年3月4日', '1.5'],
])('%s in a browser with %j writes %s and %s', (tag, languages, date, number) => {
  vi.stubGlobal('navigator', { languages });
  locale.value = tag;
  expect(new Date(2026, 2, 4).toLocaleDateString(formatLocale(), { dateStyle: 'long' })).toBe(date);
  expect((1.5).toLocaleString(formatLocale())).toBe(number);
});
