import { remembered } from '../stored/preferences.ts';

export const LOCALES = {
  en: { name: 'English', dir: 'ltr' },
  ar: { name: 'العربية', dir: 'rtl' },
} as const;

export type Locale = keyof typeof LOCALES;

/** One set of messages in every language. A message that a language lacks fails the type check. */
export type Catalogue<Words> = Readonly<Record<Locale, Words>>;

function isLocale(value: unknown): value is Locale {
  return typeof value === 'string' && Object.hasOwn(LOCALES, value);
}

function browserLocale(): Locale {
  const asked = globalThis.navigator?.languages ?? [];
  return asked.map((tag) => tag.slice(0, 2)).find(isLocale) ?? 'en';
}

export const locale = remembered<Locale>('locale', browserLocale(), isLocale);

/** The messages in the chosen language. A component that calls this redraws when the language changes. */
export function spoken<Words>(catalogue: Catalogue<Words>): Words {
  return catalogue[locale.value];
}
