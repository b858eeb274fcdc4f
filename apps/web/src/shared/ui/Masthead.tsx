import { Icon } from './Icon.tsx';
import { LanguageSelect } from './LanguageSelect.tsx';
import { preferences } from '../stored/preferences.ts';
import { locale, LOCALES, spoken } from '../words/locale.ts';
import { HOME, linkTo } from '../browser/navigation.ts';

/** The device's own list opens from an unseen select that lies over the button. */
function LanguageButton() {
  return (
    <span class="button quiet language">
      <Icon name="language" />
      <span aria-hidden="true">{LOCALES[locale.value]?.name}</span>
      <LanguageSelect id="language" />
    </span>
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
