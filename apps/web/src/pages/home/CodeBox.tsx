import { readCode, showCode, westernDigits } from '@facedown/protocol';
import { useLayoutEffect, useState } from 'preact/hooks';
import { go, SITE } from '../../shared/browser/navigation.ts';
import { placesAt } from '../../shared/stored/places.ts';
import { routeIn } from '../../shared/browser/route.ts';
import { draftOf } from '../../shared/stored/drafts.ts';
import { spoken } from '../../shared/words/locale.ts';

/** A browser shows a code's two groups the other way round if they are in Arabic digits, or follow Arabic words. */
function inReadingOrder(typed: string): string {
  const text = westernDigits(typed);
  const code = /[^ -~]/.test(text) && !text.includes('/') && readCode(text);
  return code ? showCode(code) : text;
}

/** An app on the home screen has no address bar, so any link of ours can be pasted here, a seat's own included. */
export function CodeBox() {
  const words = spoken('home');
  const draft = draftOf('code');
  const typed = draft.value ?? '';
  const [wrong, setWrong] = useState(false);

  // A code stays until it has led to a seat, so that a wrong digit can be put right.
  useLayoutEffect(() => {
    if (placesAt(readCode(typed) ?? '').length > 0) draft.value = null;
  }, []);

  /** Changing a field under an input method would make it type its letters again. */
  function edit(field: HTMLInputElement, isComposing: boolean): void {
    const { value, selectionEnd } = field;
    draft.value = isComposing ? value : inReadingOrder(value);
    if (draft.value !== value) {
      field.value = draft.value;
      field.setSelectionRange(selectionEnd, selectionEnd);
    }
    setWrong(false);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const to = routeIn(typed, SITE);
    if (!to) return setWrong(true);
    if (to.page !== 'table' || to.seat) draft.value = null;
    go(to);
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
        onInput={({ currentTarget, isComposing }) => edit(currentTarget, isComposing)}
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
