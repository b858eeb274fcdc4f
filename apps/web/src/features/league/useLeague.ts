import type { PastMatch } from '@facedown/client';
import type { Refusal } from '@facedown/engine';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { loadPart } from '../../shared/browser/upgrade.ts';
import { games } from '../../shared/rules.ts';
import { locale } from '../../shared/words/locale.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import type { Room } from '../room/room.ts';
import { leagueMatches, type Rulebook } from './matches.ts';
import { loadRulebook } from './rulebook.ts';

interface Loaded {
  readonly history: readonly PastMatch[];
  readonly rulebook: Rulebook;
}

async function load({ remote }: Room): Promise<Loaded> {
  const history = await remote.history();
  return { history, rulebook: await loadPart(() => loadRulebook(history, games)) };
}

/** The table's matches, fetched again when they may have changed. If that fails, those of before stay. */
export function useLeague(room: Room) {
  const [loaded, setLoaded] = useState<Loaded>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [tries, setTries] = useState(0);
  const { replays, connected, table } = room.now;
  const people = JSON.stringify(table.members.map(({ id, name, played }) => [id, name, played]).toSorted());

  useEffect(() => {
    let wanted = true;
    setRefusal(undefined);
    load(room).then(
      (fresh) => wanted && setLoaded(fresh),
      (error: unknown) => wanted && setRefusal(refusalOf(error)),
    );
    return () => void (wanted = false);
  }, [replays.at(-1)?.id, people, connected, tries]);

  const matches = useMemo(
    () => loaded && leagueMatches(loaded.history, loaded.rulebook),
    [loaded, locale.value],
  );
  return { matches, refusal, retry: () => setTries(tries + 1) };
}
