import { awaitedLanguage, chooseLanguage } from '../browser/language.ts';
import { locale, LOCALES, spoken } from '../words/locale.ts';

/** Every language, under its own name. */
export function LanguageSelect({ id }: { readonly id: string }) {
  return (
    <select
      class="language-names"
      data-testid={id}
      aria-label={spoken('app').language}
      translate={false}
      value={awaitedLanguage.value ?? locale.value}
      onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
    >
      {Object.entries(LOCALES).map(([tag, { name }]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
