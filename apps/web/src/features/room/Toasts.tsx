import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom, Toast } from './room.ts';

/** How long a sheet, and the first socket of a table that is already drawn, may take unremarked. */
const PATIENCE_MS = { sheet: 500, socket: 2500 };

/** Shown only if what it tells of is slow to come. */
function Late({ ms, children }: { readonly ms: number; readonly children: ComponentChildren }) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), ms);
    return () => clearTimeout(timer);
  }, []);
  return late && <>{children}</>;
}

/** A line of chat goes to its speaker's seat, if they have one in view. */
function Line({ room, toast: { tone, content, speaker = -1 } }: InRoom & { readonly toast: Toast }) {
  const element = useRef<HTMLParagraphElement>(null);
  const seat = room.showsOwnMatch ? room.now.table.seats.indexOf(speaker) : -1;
  useLayoutEffect(() => {
    const toast = element.current;
    if (!toast || seat < 0 || toast.closest('dialog')) return;
    toast.style.opacity = '0';
    const placed = import('../chat/bySpeaker.ts')
      .then(({ keepBySeat }) => keepBySeat(toast, { seat, own: room.remote.seat }))
      // It can be read where it is.
      .catch(() => undefined)
      .finally(() => (toast.style.opacity = ''));
    return () => void placed.then((stop) => stop?.());
  }, [seat]);
  return (
    <p ref={element} class={`toast ${tone}`}>
      {content}
    </p>
  );
}

/** Announcements, refusals and the state of the connection. They lie over the bar, clear of the cards. */
export function Toasts({ room, opening = false }: InRoom & { readonly opening?: boolean }) {
  const words = spoken('room');
  const { connected, stalled, opening: isFirstSocket } = room.now;
  const isSlow = connected || isFirstSocket;
  const trouble = (
    <p class="toast offline" data-testid={isSlow ? 'stalled' : 'reconnecting'}>
      <span class="spinner" />
      {isSlow ? words.stalled : words.reconnecting}
    </p>
  );
  return (
    <div class="toasts" role="log" aria-live="polite" data-testid="toasts">
      {isFirstSocket ? <Late ms={PATIENCE_MS.socket}>{trouble}</Late> : (stalled || !connected) && trouble}
      {opening && isSlow && (
        <Late ms={PATIENCE_MS.sheet}>
          <p class="toast" data-testid="opening">
            <span class="spinner" />
            {words.opening}
          </p>
        </Late>
      )}
      {room.toasts.value.map((toast) => (
        <Line key={toast.key} room={room} toast={toast} />
      ))}
    </div>
  );
}
