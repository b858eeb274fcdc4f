import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from './room.ts';

/** Announcements, refusals and the state of the connection. They lie over the bar, clear of the cards. */
export function Toasts({ room }: InRoom) {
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
      {room.toasts.value.map(({ key, tone, content }) => (
        <p key={key} class={`toast ${tone}`}>
          {content}
        </p>
      ))}
    </div>
  );
}
