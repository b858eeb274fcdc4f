import { locale } from './locale.ts';

function writingOf(tag: string): string {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return '';
  }
}

const known = new Map<string, string>();

/**
 * For dates and numbers: the language on show, as it is written in the browser's region, which decides the order of a
 * date, the clock and the decimal mark. Cards show Western digits, so these do too.
 */
export function formatLocale(): string {
  const asked = globalThis.navigator?.languages ?? [];
  const key = `${locale.value} ${asked.join()}`;
  if (!known.has(key)) {
    const regional = asked.find((tag) => tag.includes('-') && writingOf(tag) === writingOf(locale.value));
    known.set(
      key,
      String(new Intl.Locale(regional ?? locale.value, { numberingSystem: 'latn', calendar: 'gregory' })),
    );
  }
  return known.get(key) ?? 'en';
}
