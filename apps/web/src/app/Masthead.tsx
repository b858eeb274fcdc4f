import { Icon } from '../parts/Icon.tsx';
import { locale, LOCALES, spoken, type Locale } from '../words/locale.ts';
import { HOME, linkTo } from './navigation.ts';
import { APP_WORDS } from './words.ts';

/** Offers the next language, under its own name. */
export function LanguageButton() {
  const all = Object.keys(LOCALES) as Locale[];
  const next = all[(all.indexOf(locale.value) + 1) % all.length] ?? 'en';
  return (
    <button
      type="button"
      class="button quiet language"
      data-testid="language"
      onClick={() => (locale.value = next)}
    >
      <Icon name="language" />
      <span class="spoken-only">{spoken(APP_WORDS).language}</span>
      <span lang={next}>{LOCALES[next].name}</span>
    </button>
  );
}

export function Masthead() {
  return (
    <header class="masthead">
      <a class="brand" lang="en" data-testid="home" {...linkTo(HOME)}>
        <img src="icon.svg" width={36} height={36} alt="" />
        Facedown
      </a>
      <LanguageButton />
    </header>
  );
}
