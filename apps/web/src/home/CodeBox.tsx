import { readCode } from '@facedown/protocol';
import { useState } from 'preact/hooks';
import { go, SITE } from '../app/navigation.ts';
import { readRoute, type Route } from '../app/route.ts';
import { spoken } from '../words/locale.ts';
import { HOME_WORDS } from './words.ts';

/** An app on the home screen has no address bar, so any link of ours can be pasted here, a seat's own included. */
function routeIn(typed: string): Route | undefined {
  const link = /https?:\/\/[\w.:-]+\/[\w/#=-]+/.exec(typed)?.[0];
  const linked = link?.startsWith(SITE) ? readRoute(link, SITE) : undefined;
  if (linked && linked.page !== 'home') return linked;
  const code = readCode(typed);
  return code ? { page: 'table', code } : undefined;
}

export function CodeBox() {
  const words = spoken(HOME_WORDS);
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const to = routeIn(typed);
    if (to) go(to);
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
