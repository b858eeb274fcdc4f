import { REACTIONS, TABLE_LIMITS } from '@facedown/client';
import { draftOf } from '../../shared/stored/drafts.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import type { InRoom } from '../room/room.ts';
import { Emote } from './Emote.tsx';

export function Composer({ room, onSay }: InRoom & { readonly onSay: () => void }) {
  const words = spoken('chatSheet');
  const { reactions } = spoken('chat');
  const draft = draftOf(`chat.${room.remote.code}.${room.remote.member}`);
  const text = draft.value ?? '';

  async function say(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    draft.value = null;
    onSay();
    if (!(await room.send({ type: 'say', text })))
      draft.value = [text, draft.value].filter(Boolean).join(' ');
  }

  return (
    <>
      <div class="reactions" role="group" aria-label={words.react}>
        {REACTIONS.map((reaction) => (
          <button
            key={reaction}
            type="button"
            class="button quiet round"
            data-testid={`react-${reaction}`}
            aria-label={reactions[reaction]}
            title={reactions[reaction]}
            onClick={() => room.hideAndSend({ type: 'react', reaction })}
          >
            <Emote reaction={reaction} size={36} />
          </button>
        ))}
      </div>
      <form class="composer" onSubmit={say}>
        <input
          class="field"
          data-testid="chat-input"
          dir={text ? 'auto' : undefined}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={TABLE_LIMITS.chatLength}
          aria-label={words.message}
          placeholder={words.message}
          value={text}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        />
        <button
          type="submit"
          class="button primary round"
          data-testid="chat-send"
          aria-label={words.send}
          // The box keeps the focus, and so the keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
        >
          <Icon name="send" />
        </button>
      </form>
      {text.length >= TABLE_LIMITS.chatLength && (
        <p class="fault" role="alert" data-testid="chat-limit">
          {refusalLine({ code: 'chat-too-long', detail: { max: TABLE_LIMITS.chatLength } })}
        </p>
      )}
    </>
  );
}
