import { useId } from 'preact/hooks';
import { draftOf } from '../../shared/stored/drafts.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { hostOf, JoinCall } from './JoinCall.tsx';

function PinForm({ room }: InRoom) {
  const words = spoken('call');
  const { callLink } = room.now.table.settings;
  const draft = draftOf(`call.${room.remote.code}`);
  const typed = draft.value ?? callLink;
  const { busy, refusal, run } = useAttempt();
  const fault = useId();

  const save = (next: string) =>
    run(async () => {
      await room.remote.command({ type: 'configure', settings: { callLink: next } });
      draft.value = null;
      room.hide();
    });

  return (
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
          class="field"
          data-testid="call-link"
          dir="ltr"
          inputMode="url"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="done"
          autofocus={!callLink}
          placeholder="https://"
          value={typed}
          aria-invalid={refusal?.code.startsWith('call-link-')}
          aria-describedby={refusal && fault}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        />
      </label>
      {refusal && (
        <p id={fault} class="fault" role="alert" data-code={refusal.code}>
          {refusalLine(refusal)}
        </p>
      )}
      <p class="muted">{words.seenBy}</p>
      <div class="buttons">
        {callLink && (
          <Button id="unpin-call" onClick={() => save('')}>
            {words.unpin}
          </Button>
        )}
        <button
          type="submit"
          class={callLink ? 'button' : 'button primary'}
          data-testid="pin-call"
          aria-disabled={busy}
        >
          {callLink ? spoken('lobby').save : words.pin}
        </button>
      </div>
    </form>
  );
}

/** Where the call's link leads, and for the owner, the form that changes it. */
export function CallSheet({ room }: InRoom) {
  const words = spoken('call');
  const link = room.now.table.settings.callLink;
  return (
    <RoomSheet room={room} name="call" title={words.title}>
      <JoinCall room={room} look="primary" />
      {link && /(^|\.)xn--/.test(hostOf(link)) && (
        <p class="fault" data-testid="call-warning">
          {words.otherLetters}
        </p>
      )}
      {room.owning ? <PinForm room={room} /> : <p class="muted">{link ? words.elsewhere : words.none}</p>}
    </RoomSheet>
  );
}
