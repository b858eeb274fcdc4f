import { spoken } from '../words/locale.ts';
import type { InRoom } from './room.ts';
import { ROOM_WORDS } from './words.ts';

/** Announcements, refusals and the state of the connection. They lie over the bar, clear of the cards. */
export function Toasts({ room }: InRoom) {
  return (
    <div class="toasts" role="log" aria-live="polite" data-testid="toasts">
      {!room.now.connected && (
        <p class="toast offline" data-testid="reconnecting">
          <span class="spinner" />
          {spoken(ROOM_WORDS).reconnecting}
        </p>
      )}
      {room.toasts.value.map(({ key, tone, content }) => (
        <p key={key} class={`toast ${tone}`}>
          {content}
        </p>
      ))}
    </div>
  );
}
