import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { draftOf } from '../../shared/stored/drafts.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { sentences } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { useServerFacts } from './serverFacts.ts';

/** The server counts characters as a reader does, and refuses by that. This only stops a huge paste. */
const MOST_UNITS = 500;

/** The owner gives the table a title, changes it or takes it away. */
export function TitleSheet({ room }: InRoom) {
  const words = spoken('title');
  const { title } = room.now.table.settings;
  const { keepDays = 0, keepTitledDays = 0 } = useServerFacts() ?? {};
  const draft = draftOf(`title.${room.remote.code}`);
  const typed = draft.value ?? title;
  const { busy, refusal, run } = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  const fault = useId();
  // A sheet opens after its contents.
  useLayoutEffect(() => queueMicrotask(() => field.current?.focus()), []);
  useLayoutEffect(() => void (room.owning || room.hide()), [room.owning]);

  const save = (next: string) =>
    run(async () => {
      await room.remote.command({ type: 'configure', settings: { title: next.trim() } });
      draft.value = null;
      room.hide();
    });

  return (
    <RoomSheet
      room={room}
      name="title"
      title={title ? spoken('lobby').renameTable : spoken('lobby').nameTable}
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void save(typed);
        }}
      >
        <label class="labelled">
          {words.label}
          <input
            ref={field}
            class="field"
            data-testid="title"
            dir={typed ? 'auto' : undefined}
            autocomplete="off"
            enterkeyhint="done"
            maxLength={MOST_UNITS}
            placeholder={words.example}
            value={typed}
            aria-invalid={refusal?.code.startsWith('title-')}
            aria-describedby={refusal && fault}
            onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
          />
        </label>
        {refusal && (
          <p id={fault} class="fault" role="alert" data-code={refusal.code}>
            {refusalLine(refusal)}
          </p>
        )}
        <p class="muted" data-testid="title-help">
          {sentences(
            words.seenBy,
            !room.relaxed &&
              keepTitledDays > keepDays &&
              words.keptLonger({ days: keepTitledDays, usual: keepDays }),
          )}
        </p>
        <button type="submit" class="button primary wide" data-testid="save-title" aria-disabled={busy}>
          {spoken('lobby').save}
        </button>
        {title && (
          <Button id="remove-title" look="quiet" onClick={() => save('')}>
            {words.remove}
          </Button>
        )}
      </form>
    </RoomSheet>
  );
}
