import { matchLanguage } from '@facedown/protocol';
import { signal } from '@preact/signals';
import { keep, recall } from '../stored/storage.ts';
import { locale, LOCALES, showLanguage, type Locale } from '../words/locale.ts';
import { loadPart, STORED_LANGUAGES, untilServerAnswers } from './upgrade.ts';

/** A language that has been chosen, and cannot be fetched yet. */
export const awaitedLanguage = signal<Locale | undefined>(undefined);

let firstShown: Promise<void> | undefined;

/** Shows the language that was chosen here, or else the browser's. Offline it must be one that is stored. If it will not load, English may. */
export function showFirstLanguage(): Promise<void> {
  if (firstShown) return firstShown;
  const tag = matchLanguage([recall('locale'), ...navigator.languages], Object.keys(LOCALES));
  const shown = STORED_LANGUAGES?.includes(tag) === false ? (STORED_LANGUAGES.at(-1) ?? tag) : tag;
  firstShown = loadPart(() => showLanguage(shown)).catch(() => showLanguage('en'));
  return firstShown;
}

/** The choice is stored first, so that it outlasts a reload. If it cannot be loaded, the page stays as it is. */
export function chooseLanguage(tag: Locale): void {
  keep('locale', tag);
  awaitedLanguage.value = undefined;
  async function show(): Promise<void> {
    try {
      await showLanguage(tag);
    } catch (error) {
      awaitedLanguage.value = tag;
      await untilServerAnswers();
      throw error;
    }
  }
  loadPart(show).catch(() => keep('locale', locale.peek()));
}
