import { useEffect, useState } from 'preact/hooks';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from './room.ts';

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

/** Announcements, refusals and the state of the connection. They lie over the bar, clear of the cards. */
export function Toasts({ room, opening = false }: InRoom & { readonly opening?: boolean }) {
  const words = spoken('room');
  const { connected, stalled } = room.now;
  return (
    <div class="toasts" role="log" aria-live="polite" data-testid="toasts">
      {(stalled || !connected) && (
        <p class="toast offline" data-testid={connected ? 'stalled' : 'reconnecting'}>
          <span class="spinner" />
          {connected ? words.stalled : words.reconnecting}
        </p>
      )}
      {opening && connected && <Opening />}
      {room.toasts.value.map(({ key, tone, content }) => (
        <p key={key} class={`toast ${tone}`}>
          {content}
        </p>
      ))}
    </div>
  );
}
