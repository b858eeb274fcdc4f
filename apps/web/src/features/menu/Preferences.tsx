import { preferences } from '../../shared/stored/preferences.ts';
import { Caption, Switch } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { LanguageSelect } from '../../shared/ui/LanguageSelect.tsx';
import { spoken } from '../../shared/words/locale.ts';

type Name = keyof typeof preferences;

/** The language, large mode, and those of the other preferences that apply here. */
export function Preferences({ others }: { readonly others: readonly Exclude<Name, 'large'>[] }) {
  const words = spoken('menu');
  const help: Partial<Record<Name, string>> = { large: words.largeHelp, confirm: words.confirmHelp };
  const names: Name[] = ['large', ...others.filter((name) => name !== 'vibration' || 'vibrate' in navigator)];
  return (
    <>
      <h3 class="group">{words.device}</h3>
      <div class="lines">
        <label class="setting">
          <Caption label={words.language} />
          <span class="select">
            <LanguageSelect id="prefer-language" />
            <Icon name="down" />
          </span>
        </label>
        {names.map((name) => (
          <Switch
            key={name}
            id={`prefer-${name}`}
            label={words[name]}
            help={help[name]}
            value={preferences[name].value}
            onChange={(on) => (preferences[name].value = on)}
          />
        ))}
      </div>
    </>
  );
}
