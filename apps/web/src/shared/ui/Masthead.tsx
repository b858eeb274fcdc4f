import { Icon } from './Icon.tsx';
import { preferences } from '../stored/preferences.ts';
import { locale, LOCALES, spoken, type Locale } from '../words/locale.ts';
import { HOME, linkTo } from '../browser/navigation.ts';
import { APP_WORDS } from '../words/appWords.ts';

/** Offers the next language, under its own name. */
function LanguageButton() {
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

function LargeButton() {
  const { large } = preferences;
  const label = spoken(APP_WORDS).large;
  return (
    <button
      type="button"
      class="button quiet round"
      data-testid="large"
      aria-label={label}
      aria-pressed={large.value}
      title={label}
      onClick={() => (large.value = !large.value)}
    >
      <Icon name="large" />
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
      <LargeButton />
      <LanguageButton />
    </header>
  );
}
