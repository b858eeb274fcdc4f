import type { Notice } from '@facedown/client';
import { Fragment } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { refusalLine } from '../../shared/words/refusals.ts';
import { showMember } from '../lobby/MemberSheet.tsx';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { confirmThen, RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import './chat.css';
import { Composer } from './Composer.tsx';
import { dayName, dayOf, timeOfDay } from './days.ts';
import './framing.css';
import { Emote } from './Emote.tsx';
import { isIgnored, isTalk, noticeLine } from './hearing.tsx';
import { useLog } from './log.ts';
import { isFarBehind, markRead, unreadAmong } from './unread.ts';
import { useFraming } from './useFraming.ts';

/** A log that is scrolled this near to its end follows new lines. */
const NEAR_END = 24;
/** And this near to its start, fetches the earlier ones. */
const NEAR_START = 120;
/** A log that a keyboard has made lower than this is no place to read back in, so it goes to its end. */
const LOW_LOG = 72;

const keys = new WeakMap<Notice, number>();
let keyCount = 0;

/** A line keeps its element as older ones drop off, or a screen reader would read them all again. */
function keyOf(notice: Notice): number {
  if (notice.id !== undefined) return notice.id;
  if (!keys.has(notice)) keys.set(notice, -++keyCount);
  return keys.get(notice) ?? 0;
}

/** Heads the first line of each day. */
function Day({ notice: { at }, before }: { readonly notice: Notice; readonly before: Notice | undefined }) {
  if (!at || (before?.at && dayOf(before.at) === dayOf(at))) return null;
  return (
    <p class="chat-day" data-testid="chat-day">
      {dayName(at, Date.now())}
    </p>
  );
}

function Time({ notice: { at } }: { readonly notice: Notice }) {
  return at ? <time dateTime={new Date(at).toISOString()}>{timeOfDay(at)}</time> : null;
}

function Line({ room, notice }: InRoom & { readonly notice: Notice }) {
  const line = noticeLine(room, notice);
  if (!isTalk(notice))
    return (
      <p class="chat-news muted">
        {line} <Time notice={notice} />
      </p>
    );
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
        <Time notice={notice} />
      </div>
    </div>
  );
}

function askToClear(room: Room): void {
  confirmThen(room, spoken('chatSheet').confirmClear, () => room.send({ type: 'clearChat' }));
}

/** The log and the box to write in, for the sheet or the panel beside the table. */
export function Chat({ room }: InRoom) {
  const words = spoken('chatSheet');
  const log = useRef<HTMLDivElement>(null);
  const { me } = room;
  const [opensFarBack] = useState(() => isFarBehind(room));
  const [wantsEarlier, setWantsEarlier] = useState(opensFarBack);
  const { notices: all, state } = useLog(room, { wantsEarlier });
  const notices = all.filter((notice) => notice.kind !== 'nudged' && !isIgnored(room, notice));
  const unread = unreadAmong(room, all);
  /** Nothing counts as read while the first unread line may be missing. */
  const isComplete = state === 'whole' || !isFarBehind(room);
  const [following, setFollowing] = useState(true);
  // The mark stays where it is once its lines have been read, until others go unread.
  const firstNew = useRef(unread[0]);
  if (unread[0] && (!following || document.hidden || unread.length > 1)) firstNew.current = unread[0];
  const fromEnd = useRef(0);
  const size = useRef({ content: 0, box: 0 });
  /** Where the log was scrolled to when it was last seen at its end. */
  const endTop = useRef(Infinity);

  function noteScroll(): void {
    const element = log.current;
    if (!element) return;
    // A keyboard or a late font moves the end away from a reader who has not scrolled up.
    const isResized =
      element.scrollHeight !== size.current.content || element.clientHeight !== size.current.box;
    const staysAtEnd = element.scrollTop >= endTop.current || element.clientHeight < LOW_LOG;
    if (isResized && staysAtEnd && !document.hidden) element.scrollTo(0, element.scrollHeight);
    const { scrollHeight, scrollTop, clientHeight } = element;
    size.current = { content: scrollHeight, box: clientHeight };
    fromEnd.current = scrollHeight - scrollTop;
    const atEnd = !document.hidden && fromEnd.current - clientHeight < NEAR_END;
    endTop.current = atEnd ? scrollTop : Infinity;
    setFollowing(atEnd);
    if (scrollTop < NEAR_START || !isComplete) setWantsEarlier(true);
    if (atEnd && isComplete) markRead(room, all);
  }

  function showEnd(): void {
    log.current?.scrollTo(0, log.current.scrollHeight);
    noteScroll();
  }

  const keepPlace = useRef(noteScroll);
  keepPlace.current = noteScroll;
  useLayoutEffect(() => {
    room.toasts.value = room.toasts.value.filter(({ tone }) => tone !== 'talk');
    const observer = new ResizeObserver(() => keepPlace.current());
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    document.addEventListener('visibilitychange', noteScroll);
    return () => document.removeEventListener('visibilitychange', noteScroll);
  });

  // The sheet opens with the first new line in view, and from then on follows only a reader who is at the end.
  const opened = useRef(false);
  const last = useRef<number | Notice | undefined>(undefined);
  useLayoutEffect(() => {
    const element = log.current;
    const mark = opened.current ? undefined : element?.querySelector<HTMLElement>('.chat-new');
    const end = all.at(-1)?.id ?? all.at(-1);
    const hasGrownAtStart = opened.current && end === last.current;
    opened.current ||= isComplete;
    last.current = end;
    endTop.current = Infinity;
    if (mark) element?.scrollTo(0, mark.offsetTop - NEAR_END);
    else if (hasGrownAtStart) element?.scrollTo(0, element.scrollHeight - fromEnd.current);
    else if (following && !document.hidden) element?.scrollTo(0, element.scrollHeight);
    noteScroll();
  }, [all]);

  const mayClear = me?.id === room.now.table.owner && all.some(({ kind }) => kind === 'said');
  return (
    <>
      <div
        ref={log}
        class="chat-log"
        role="log"
        tabIndex={0}
        aria-label={words.messages}
        aria-busy={wantsEarlier && state === 'latest'}
        onScroll={noteScroll}
      >
        {state === 'failed' && <p class="chat-news muted">{words.noEarlier}</p>}
        {notices.length === 0 && state === 'whole' && <p class="chat-news muted">{words.empty}</p>}
        {notices.map((notice, place) => (
          <Fragment key={keyOf(notice)}>
            <Day notice={notice} before={notices.findLast(({ at }, other) => at && other < place)} />
            {notice.id !== undefined && notice.id === firstNew.current && (
              <p class="chat-new" data-testid="chat-new">
                {words.fresh}
              </p>
            )}
            <Line room={room} notice={notice} />
          </Fragment>
        ))}
        {unread.length > 0 && !following && (
          <button type="button" class="button primary chat-more" data-testid="chat-more" onClick={showEnd}>
            <span>{words.more({ count: unread.length })}</span>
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
      {mayClear && (
        <Button id="clear-chat" look="quiet chat-clear" onClick={() => askToClear(room)}>
          {words.clear}
        </Button>
      )}
    </>
  );
}

export function Conversation({ room }: InRoom) {
  useLayoutEffect(() => {
    room.chatOpen.value = true;
    return () => void (room.chatOpen.value = false);
  }, []);
  // The log is drawn once its sheet is open and placed, since it scrolls by their sizes.
  const [isPlaced, setPlaced] = useState(false);
  useFraming(room.now.seat);
  useLayoutEffect(() => setPlaced(true), []);
  return (
    <RoomSheet room={room} name="chat" title={spoken('chatSheet').chat}>
      {isPlaced && <Chat room={room} />}
    </RoomSheet>
  );
}
