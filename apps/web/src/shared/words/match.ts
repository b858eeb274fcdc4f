/**
 * The offered language that best suits the first of the asked ones that any suits. It has the same language and
 * script, and if possible the same region, or else none: zh-CN gets zh-Hans, pt gets pt-BR, and ar-SA gets ar.
 * The build copies this function into the page, so it uses nothing from outside itself.
 */
export function matchLanguage(asked: readonly unknown[], offered: readonly string[]): string {
  for (const tag of asked) {
    try {
      const wanted = new Intl.Locale(tag as string);
      const { language, script } = wanted.maximize();
      const readable = offered.filter((each) => {
        const full = new Intl.Locale(each).maximize();
        return full.language === language && full.script === script;
      });
      const best =
        readable.find((each) => new Intl.Locale(each).region === wanted.region) ??
        readable.find((each) => !new Intl.Locale(each).region) ??
        readable[0];
      if (best) return best;
    } catch {
      // That was no language tag.
    }
  }
  return 'en';
}
