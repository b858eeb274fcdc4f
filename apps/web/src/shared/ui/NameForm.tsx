import { Refusal } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { draftOf } from '../stored/drafts.ts';
import { spoken } from '../words/locale.ts';
import { useAttempt } from './attempt.ts';
import { ownName } from '../stored/places.ts';
import { refusalLine } from '../words/refusals.ts';

/** The server counts characters as a reader does, and refuses by that. This only stops a huge paste. */
const MOST_UNITS = 100;

interface Props {
  readonly action: string;
  readonly initial?: string;
  readonly refusal?: Refusal;
  /** Rejects with a refusal, which the form shows. */
  readonly onName: (name: string) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

/** Asks for a name, and remembers the one that is accepted. */
export function NameForm({ action, initial, refusal: first, onName, children }: Props) {
  const draft = draftOf(initial === undefined ? 'name' : `name.${initial}`);
  const name = draft.value ?? initial ?? ownName.value;
  const { busy, refusal, run } = useAttempt(first);
  const field = useRef<HTMLInputElement>(null);
  const fault = useId();
  useLayoutEffect(() => {
    // With a name there already, a phone's keyboard would only be in the way. A sheet opens after its contents.
    if (!name) queueMicrotask(() => field.current?.focus());
  }, []);

  async function submit(): Promise<void> {
    if (!name.trim()) throw new Refusal('name-empty');
    await onName(name.trim());
    ownName.value = name.trim();
    draft.value = null;
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void run(submit);
      }}
    >
      <label class="labelled">
        {spoken('app').yourName}
        <input
          ref={field}
          class="field"
          data-testid="name"
          dir={name ? 'auto' : undefined}
          autocomplete="nickname"
          enterkeyhint="go"
          maxLength={MOST_UNITS}
          value={name}
          aria-invalid={refusal?.code.startsWith('name-')}
          aria-describedby={refusal && fault}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        />
      </label>
      {children}
      {refusal && (
        <p id={fault} class="fault" role="alert" data-code={refusal.code}>
          {refusalLine(refusal)}
        </p>
      )}
      <button type="submit" class="button primary wide" data-testid="submit-name" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
