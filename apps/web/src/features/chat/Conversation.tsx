import { REACTIONS, TABLE_LIMITS, type Notice } from '@facedown/client';
import { Fragment } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { refusalLine } from '../../shared/words/refusals.ts';
import { draftOf } from '../../shared/stored/drafts.ts';
import { showMember } from '../lobby/MemberSheet.tsx';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import './chat.css';
import { Emote } from './Emote.tsx';
import { isIgnored, isTalk, noticeLine } from './hearing.tsx';
import { markRead, unreadLines } from './unread.ts';

/** A log that is scrolled this near to its end follows new lines. */
const NEAR_END = 24;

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

function Composer({ room, onSay }: InRoom & { readonly onSay: () => void }) {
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

export function Conversation({ room }: InRoom) {
  const words = spoken('chatSheet');
  const log = useRef<HTMLDivElement>(null);
  const { me } = room;
  const notices = room.now.notices.filter((notice) => notice.kind !== 'nudged' && !isIgnored(room, notice));
  const unread = unreadLines(room);
  const [following, setFollowing] = useState(true);
  // The mark stays where it is once its lines have been read, until others go unread.
  const firstNew = useRef(unread[0]);
  if (unread[0] && (!following || document.hidden || unread.length > 1)) firstNew.current = unread[0];

  function noteScroll(): void {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
    const atEnd = !document.hidden && scrollHeight - scrollTop - clientHeight < NEAR_END;
    setFollowing(atEnd);
    if (atEnd) markRead(room);
  }

  function showEnd(): void {
    log.current?.scrollTo(0, log.current.scrollHeight);
    noteScroll();
  }

  useLayoutEffect(() => {
    room.chatOpen.value = true;
    room.toasts.value = room.toasts.value.filter(({ tone }) => tone !== 'talk');
    document.addEventListener('visibilitychange', noteScroll);
    return () => {
      room.chatOpen.value = false;
      document.removeEventListener('visibilitychange', noteScroll);
    };
  }, []);

  // The sheet opens with the first new line in view, and from then on follows only a reader who is at the end.
  const opened = useRef(false);
  useLayoutEffect(() => {
    const mark = opened.current ? undefined : log.current?.querySelector<HTMLElement>('.chat-new');
    opened.current = true;
    if (mark) {
      log.current?.scrollTo(0, mark.offsetTop - NEAR_END);
      noteScroll();
    } else if (document.hidden) noteScroll();
    else if (following) showEnd();
  }, [notices.at(-1)]);

  return (
    <RoomSheet room={room} name="chat" title={words.chat}>
      <div
        ref={log}
        class="chat-log"
        role="log"
        tabIndex={0}
        aria-label={words.messages}
        onScroll={noteScroll}
      >
        {notices.length === 0 && <p class="chat-news muted">{words.empty}</p>}
        {notices.map((notice) => (
          <Fragment key={keyOf(notice)}>
            {notice === firstNew.current && (
              <p class="chat-new" data-testid="chat-new">
                {words.fresh}
              </p>
            )}
            <Line room={room} notice={notice} />
          </Fragment>
        ))}
        {unread.length > 0 && !following && (
          <button type="button" class="button primary chat-more" data-testid="chat-more" onClick={showEnd}>
            {words.more({ count: unread.length })}
            <Icon name="down" />
          </button>
        )}
      </div>
      {me && room.now.table.settings.spectatorChat && <p class="muted">{words.overheard}</p>}
      {me &&
        (me.muted ? (
          <p class="fault">{refusalLine({ code: 'muted' })}</p>
        ) : (
          <Composer room={room} onSay={showEnd} />
        ))}
    </RoomSheet>
  );
}
