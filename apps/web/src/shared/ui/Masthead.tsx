import { Icon } from './Icon.tsx';
import { preferences } from '../stored/preferences.ts';
import { locale, LOCALES, spoken } from '../words/locale.ts';
import { chooseLanguage } from '../browser/language.ts';
import { HOME, linkTo } from '../browser/navigation.ts';

/** Offers the next language, under its own name. */
export function LanguageButton() {
  const all = Object.keys(LOCALES);
  const next = all[(all.indexOf(locale.value) + 1) % all.length] ?? 'en';
  return (
    <button
      type="button"
      class="button quiet language"
      data-testid="language"
      onClick={() => chooseLanguage(next)}
    >
      <Icon name="language" />
      <span class="spoken-only">{spoken('app').language}</span>
      <span lang={next}>{LOCALES[next]?.name}</span>
    </button>
  );
}

function LargeButton() {
  const { large } = preferences;
  const label = spoken('app').large;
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
