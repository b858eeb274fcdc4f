import { REACTIONS, TABLE_LIMITS, type Notice } from '@facedown/client';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { refusalLine } from '../app/refusals.ts';
import { showMember } from '../lobby/MemberSheet.tsx';
import { Avatar } from '../parts/Avatar.tsx';
import { Icon } from '../parts/Icon.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../words/locale.ts';
import './chat.css';
import { Emote } from './Emote.tsx';
import { isIgnored, isTalk, noticeLine } from './hearing.tsx';
import { CHAT_WORDS } from './words.ts';

const keys = new WeakMap<Notice, number>();
let keyCount = 0;

/** A line keeps its element as older ones drop off, or a screen reader would read them all again. */
function keyOf(notice: Notice): number {
  if (!keys.has(notice)) keys.set(notice, keyCount++);
  return keys.get(notice) ?? 0;
}

function Line({ room, notice }: InRoom & { readonly notice: Notice }) {
  const line = noticeLine(room, notice);
  if (!isTalk(notice)) return <p class="chat-news muted">{line}</p>;
  const { id, name } = notice.by;
  const own = id === room.now.member;
  return (
    <div class={own ? 'chat-line own' : 'chat-line'} data-testid="chat-line">
      {!own && (
        <button
          type="button"
          class="button quiet round"
          aria-label={name}
          aria-haspopup="dialog"
          onClick={() => showMember(room, id)}
        >
          <Avatar look={id} size={34} />
        </button>
      )}
      <div>
        <bdi class={own ? 'spoken-only' : 'chat-name'}>{name}</bdi>
        <p dir="auto">
          {notice.kind === 'reacted' && <Emote reaction={notice.reaction} size={24} />} {line}
        </p>
      </div>
    </div>
  );
}

function Composer({ room }: InRoom) {
  const words = spoken(CHAT_WORDS);
  const [text, setText] = useState('');

  async function say(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    if (!(await room.send({ type: 'say', text }))) setText((since) => since || text);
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
            aria-label={words.reactions[reaction]}
            title={words.reactions[reaction]}
            onClick={() => (room.hide(), void room.send({ type: 'react', reaction }))}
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
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="button primary round" data-testid="chat-send" aria-label={words.send}>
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

export function ChatSheet({ room }: InRoom) {
  const words = spoken(CHAT_WORDS);
  const log = useRef<HTMLDivElement>(null);
  const { me } = room;
  const notices = room.now.notices.filter((notice) => notice.kind !== 'nudged' && !isIgnored(room, notice));

  useLayoutEffect(() => {
    room.chatOpen.value = true;
    room.unread.value = 0;
    room.toasts.value = room.toasts.value.filter(({ tone }) => tone !== 'talk');
    return () => void (room.chatOpen.value = false);
  }, []);

  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [notices.at(-1)]);

  return (
    <RoomSheet room={room} name="chat" title={words.chat}>
      <div ref={log} class="chat-log" role="log" tabIndex={0} aria-label={words.messages}>
        {notices.length === 0 && <p class="chat-news muted">{words.empty}</p>}
        {notices.map((notice) => (
          <Line key={keyOf(notice)} room={room} notice={notice} />
        ))}
      </div>
      {me && room.now.table.settings.spectatorChat && <p class="muted">{words.overheard}</p>}
      {me && (me.muted ? <p class="fault">{refusalLine({ code: 'muted' })}</p> : <Composer room={room} />)}
    </RoomSheet>
  );
}
