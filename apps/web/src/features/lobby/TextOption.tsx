import { readOptions, type Refusal } from '@facedown/engine';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import type { OptionWords } from '../../board/gameUi.ts';
import { draftOf } from '../../shared/stored/drafts.ts';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../../shared/words/locale.ts';

/** A refused option in the game's own words, with the line at fault if it has lines. */
function optionFault(refusal: Refusal, option: OptionWords | undefined): string {
  return (refusal.code === 'bad-option' && option?.fault?.(refusal.detail)) || refusalLine(refusal);
}

interface Props extends InRoom {
  readonly name: string;
  readonly option: OptionWords;
}

/** An option that is typed, line by line. Everybody may read it. */
export function TextOption({ room, name, option }: Props) {
  const { code, game, options, table } = room.now;
  const draft = draftOf(`option.${code}.${name}`);
  const saved = String(options[name]);
  const text = draft.value ?? saved;
  const { busy, refusal, run } = useAttempt();
  const editing = room.hosting && table.phase === 'lobby';
  const faulty = refusal?.detail.line && text.split('\n')[Number(refusal.detail.line) - 1];

  async function save(): Promise<void> {
    const chosen = { ...table.chosenOptions, [name]: text };
    // Read here first: a list that is far too long would not reach the server to be refused.
    readOptions(
      game.options,
      { [name]: text },
      Math.min(Math.max(room.lineup.length, game.seats.min), game.seats.max),
    );
    await room.remote.command({ type: 'chooseGame', game: game.id, options: chosen });
    draft.value = null;
    room.hide();
  }

  return (
    <RoomSheet room={room} name="text-option" title={option.label}>
      {option.help && <p class="muted">{option.help}</p>}
      <textarea
        class="field option-text"
        data-testid="option-text"
        dir="ltr"
        rows={7}
        spellcheck={false}
        autocapitalize="off"
        readOnly={!editing}
        aria-label={option.label}
        aria-invalid={!!refusal}
        value={editing ? text : saved}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      />
      {refusal && (
        <p class="fault option-fault" role="alert" data-testid="option-fault">
          {optionFault(refusal, option)}
          {faulty && <code dir="ltr">{faulty}</code>}
        </p>
      )}
      {editing && (
        <button
          type="button"
          class="button primary wide"
          data-testid="option-save"
          aria-disabled={busy}
          onClick={() => run(save)}
        >
          {spoken('lobby').save}
        </button>
      )}
      {editing && text !== saved && (
        <Button id="option-revert" look="quiet wide" onClick={() => (draft.value = null)}>
          {spoken('lobby').revert}
        </Button>
      )}
    </RoomSheet>
  );
}
