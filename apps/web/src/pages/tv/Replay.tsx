import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ReplayFeed } from '../../features/replay/replayFeed.ts';
import type { ShownReplay } from '../../features/together/useSharedReplay.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Match } from './Match.tsx';
import { loadTelevisionUi } from './scene.ts';
import { Loading } from './Screen.tsx';

/** The step that the host is showing. No seat is the room's own, so a seat's viewpoint becomes a spectator's. */
export function Replay({ shown }: { readonly shown: ShownReplay }) {
  const words = spoken('television');
  const { match, frame, last } = shown;
  const viewpoint = shown.viewpoint === 'all' ? 'all' : 'spectator';
  const ui = usePart(match.game.id, () => loadTelevisionUi(match.game.id));
  const feed = useMemo(() => {
    const own = new ReplayFeed(match);
    own.seek(frame.step, viewpoint);
    return own;
  }, [match, viewpoint]);
  useLayoutEffect(() => feed.seek(frame.step), [feed, frame.step]);
  if (!ui) return <Loading />;
  const note = (
    <p class="television-aside" data-testid="replay-step">
      <b>{words.replay}</b>
      {words.stepOf({ step: frame.step, last })}
    </p>
  );
  return (
    <Match
      key={viewpoint}
      game={match.game}
      ui={ui}
      feed={feed}
      occupants={match.occupants}
      note={note}
      isReplay
    />
  );
}
