import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom, Toast } from './room.ts';

const PATIENCE_MS = 500;

/** Says that a sheet is on its way, if it is slow to come. */
function Opening() {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    late && (
      <p class="toast" data-testid="opening">
        <span class="spinner" />
        {spoken('room').opening}
      </p>
    )
  );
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
  const { connected, stalled } = room.now;
  return (
    <div class="toasts" role="log" aria-live="polite" data-testid="toasts">
      {(stalled || (!connected && !room.now.opening)) && (
        <p class="toast offline" data-testid={connected ? 'stalled' : 'reconnecting'}>
          <span class="spinner" />
          {connected ? words.stalled : words.reconnecting}
        </p>
      )}
      {opening && connected && <Opening />}
      {room.toasts.value.map((toast) => (
        <Line key={toast.key} room={room} toast={toast} />
      ))}
    </div>
  );
}
