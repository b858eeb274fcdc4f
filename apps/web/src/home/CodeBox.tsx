import { readCode } from '@facedown/protocol';
import { useState } from 'preact/hooks';
import { go } from '../app/navigation.ts';
import { spoken } from '../words/locale.ts';
import { HOME_WORDS } from './words.ts';

export function CodeBox() {
  const words = spoken(HOME_WORDS);
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const code = readCode(typed);
    if (code) go({ page: 'table', code });
    else setWrong(true);
  }

  return (
    <form class="code-box" onSubmit={submit}>
      <label for="code">{words.haveCode}</label>
      <input
        id="code"
        class="field"
        data-testid="code-input"
        dir="ltr"
        inputMode="numeric"
        autocomplete="off"
        enterkeyhint="go"
        placeholder="1234 5678"
        value={typed}
        aria-invalid={wrong}
        aria-describedby={wrong ? 'code-fault' : undefined}
        onInput={({ currentTarget }) => (setTyped(currentTarget.value), setWrong(false))}
      />
      <button type="submit" class="button primary" data-testid="code-join">
        {words.join}
      </button>
      {wrong && (
        <p id="code-fault" class="fault" role="alert">
          {words.badCode}
        </p>
      )}
    </form>
  );
}
