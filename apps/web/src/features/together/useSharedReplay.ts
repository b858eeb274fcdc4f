import type { TableClient } from '@facedown/client';
import { recordedOptions, type Options } from '@facedown/engine';
import type { Viewpoint } from '@facedown/protocol';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Feed, Frame } from '../../board/feed.ts';
import { loadUi } from '../../games/index.ts';
import { loadPart } from '../../shared/browser/upgrade.ts';
import { audit } from '../fairness/audit.ts';
import { occupantsIn } from '../replay/occupants.ts';
import { ReplayFeed } from '../replay/replayFeed.ts';
import type { ReplayedMatch } from '../review/describeMove.ts';
import { Follower } from './follower.ts';

const RETRY_MS = 4000;

interface Loaded {
  readonly match: ReplayedMatch;
  readonly feed: ReplayFeed;
  readonly follower: Follower;
}

export interface ShownReplay {
  readonly state: 'ready';
  readonly match: ReplayedMatch;
  readonly options: Options;
  /** Give its board a new key when the viewpoint changes. */
  readonly feed: Feed;
  readonly frame: Frame;
  /** The match's last step. */
  readonly last: number;
  readonly viewpoint: Viewpoint;
  /** For whoever has the controls. It rejects with a `Refusal`. */
  readonly seek: (step: number, viewpoint?: Viewpoint) => Promise<void>;
}

/** With `failed`, it is tried again unless the record itself is at fault. */
export type SharedReplayState = ShownReplay | { readonly state: 'loading' | 'failed' };

/** Nothing if the record does not replay. */
async function load(remote: TableClient, id: string, number: number): Promise<Loaded | undefined> {
  const { played } = await audit(id);
  const ui = played && (await loadPart(() => loadUi(played.game.id)));
  if (!played || !ui) return undefined;
  const { table } = remote;
  const seats = table.phase === 'over' && table.match === number ? table.seats : [];
  // Everybody keeps the avatar that they have at the table.
  const occupants = occupantsIn(played.record).map((occupant, seat) => ({
    ...occupant,
    look: seats[seat] ?? table.members.find(({ name }) => name === occupant.name)?.id ?? occupant.look,
  }));
  const match = { ...played, ui, occupants };
  const feed = new ReplayFeed(match);
  return {
    match,
    feed,
    follower: new Follower(remote, feed, { match: number, seatCount: occupants.length }),
  };
}

/** The replay that the table is watching together, at the frame on show. Nothing while there is none. */
export function useSharedReplay(remote: TableClient): SharedReplayState | undefined {
  const [, setTable] = useState(remote.table);
  useLayoutEffect(() => remote.onChange(() => setTable(remote.table)), [remote]);
  const number = remote.table.sharedReplay?.match;
  const id = remote.replays.find(({ match }) => match === number)?.id;
  const [found, setFound] = useState<{ readonly id: string; readonly loaded?: Loaded }>();

  useEffect(() => {
    if (id === undefined || number === undefined) return;
    let isWanted = true;
    function attempt(wanted: string, match: number): void {
      load(remote, wanted, match).then(
        (loaded) => isWanted && setFound({ id: wanted, loaded }),
        () => {
          if (isWanted) setFound({ id: wanted });
          setTimeout(() => isWanted && attempt(wanted, match), RETRY_MS);
        },
      );
    }
    attempt(id, number);
    return () => void (isWanted = false);
  }, [remote, id]);

  const loaded = found?.id === id ? found?.loaded : undefined;
  useLayoutEffect(() => loaded?.follower.start(), [loaded]);

  if (number === undefined) return undefined;
  if (!loaded) return { state: found && found.id === id ? 'failed' : 'loading' };
  const { match, feed, follower } = loaded;
  // Reading the signals draws the caller again at each step.
  void feed.step.value;
  return {
    state: 'ready',
    match,
    options: recordedOptions(match.game, match.record),
    feed,
    frame: feed.current(),
    last: feed.last,
    viewpoint: feed.viewpoint.value,
    seek: (step, viewpoint) => follower.seek(step, viewpoint),
  };
}
