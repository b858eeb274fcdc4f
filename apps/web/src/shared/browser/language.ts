import { keep, recall } from '../stored/storage.ts';
import { locale, LOCALES, showLanguage, type Locale } from '../words/locale.ts';
import { matchLanguage } from '../words/match.ts';
import { loadPart } from './upgrade.ts';

/** Shows the language that was chosen here, or else the browser's. If that will not load, English may. */
export async function showFirstLanguage(): Promise<void> {
  const tag = matchLanguage([recall('locale'), ...navigator.languages], Object.keys(LOCALES));
  await loadPart(() => showLanguage(tag)).catch(() => showLanguage('en'));
}

/** The choice is stored first, so that it outlasts a reload. If it cannot be loaded, the page stays as it is. */
export function chooseLanguage(tag: Locale): void {
  keep('locale', tag);
  loadPart(() => showLanguage(tag)).catch(() => keep('locale', locale.peek()));
}
