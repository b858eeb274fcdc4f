import type { Frame, TableClient } from '@facedown/client';
import type { Feed } from '../../board/feed.ts';

/**
 * The frames of one match, each as it arrives rather than when the page next draws. When the table moves on to
 * the lobby or another match, it stays at its last frame, so a board never sees a view of another game.
 */
export function liveFeed(
  remote: Pick<TableClient, 'frame' | 'onChange' | 'recall'>,
  first: Frame,
  onPlayedFor: (by: 'bot' | 'clock', when: { readonly wasWatched: boolean }) => void,
): Feed {
  let latest = first;
  /** The last move made for the viewer that they have been told of. */
  let toldOf = -1;
  /** The last step that came while the page was closed, hidden or cut off. */
  let unwatched = first.heard ? -1 : first.step;
  function current(): Frame {
    const { frame } = remote;
    if (frame?.match !== first.match || frame === latest) return latest;
    latest = frame;
    if (!frame.heard || document.hidden) unwatched = frame.step;
    return latest;
  }
  return {
    current,
    async recall() {
      const recall = await remote.recall();
      const last = recall.steps.findLast(({ by }) => by);
      if (last?.by && last.step > toldOf) {
        toldOf = last.step;
        onPlayedFor(last.by, { wasWatched: last.step > unwatched });
      }
      return recall;
    },
    subscribe(listener) {
      let told = current();
      return remote.onChange(() => {
        if (current() === told) return;
        told = latest;
        listener(told);
      });
    },
  };
}
