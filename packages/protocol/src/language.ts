/**
 * The offered language that best suits the first of the asked ones that any suits. It has the same language and
 * script, and if possible the same region, or else none: zh-CN gets zh-Hans, pt gets pt-BR, and ar-SA gets ar.
 * Another script comes only before giving up: zh-TW alone gets zh-Hans, not English.
 */
export function matchLanguage(asked: readonly unknown[], offered: readonly string[]): string {
  let inOtherScript: string | undefined;
  for (const tag of asked) {
    try {
      const wanted = new Intl.Locale(tag as string);
      const { language, script } = wanted.maximize();
      const spoken = offered.filter((each) => new Intl.Locale(each).language === language);
      const readable = spoken.filter((each) => new Intl.Locale(each).maximize().script === script);
      const best =
        readable.find((each) => new Intl.Locale(each).region === wanted.region) ??
        readable.find((each) => !new Intl.Locale(each).region) ??
        readable[0];
      if (best) return best;
      inOtherScript ??= spoken[0];
    } catch {
      // That was no language tag.
    }
  }
  return inOtherScript ?? 'en';
}
