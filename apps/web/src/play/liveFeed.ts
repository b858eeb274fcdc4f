import type { Frame, RemoteTable } from '@facedown/client';
import type { Feed } from '../board/feed.ts';

/**
 * The frames of one match, each as it arrives rather than when the page next draws. When the table moves on to
 * the lobby or another match, it stays at its last frame, so a board never sees a view of another game.
 */
export function liveFeed(remote: Pick<RemoteTable, 'frame' | 'onChange'>, first: Frame): Feed {
  let latest = first;
  const current = (): Frame => (latest = remote.frame?.match === first.match ? remote.frame : latest);
  return {
    current,
    subscribe(listener) {
      let told = current();
      return remote.onChange(() => {
        if (current() !== told) listener((told = latest));
      });
    },
  };
}
