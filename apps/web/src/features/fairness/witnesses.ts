import { newWitness, witnessFrame, type TableClient, type Witness } from '@facedown/client';
import { keep, recallList } from '../../shared/stored/storage.ts';

/** What this browser saw of one match. */
export interface SeenMatch {
  /** The table's code, or a spectator's key. */
  readonly table: string;
  readonly match: number;
  /** The commitment was seen before the deal. */
  readonly early: boolean;
  readonly witness: Witness;
  /** Known once the match is over. */
  readonly replay?: string;
}

type Seen = Pick<TableClient, 'code' | 'watchKey' | 'table' | 'frame' | 'contribution' | 'replays'>;

const MOST_SEEN_MATCHES = 40;

function isSeenMatch(value: Partial<SeenMatch> | null): value is SeenMatch {
  const { spans, bots = [] } = value?.witness ?? {};
  return typeof value?.table === 'string' && Array.isArray(spans) && Array.isArray(bots);
}

function seenMatches(): SeenMatch[] {
  return recallList<SeenMatch>('witnesses', isSeenMatch);
}

/** The matches seen, after one more look at a table, latest first. */
export function sighted(before: readonly SeenMatch[], seen: Seen): SeenMatch[] {
  const { phase, commitment, match: current } = seen.table;
  const table = seen.code || seen.watchKey;
  let all = [...before];
  const find = (match: number) => all.find((each) => each.table === table && each.match === match);
  const put = (next: SeenMatch) => (all = [next, ...all.filter((each) => each !== find(next.match))]);

  if (seen.frame) {
    // Once a match is over, the published commitment is already the next one's.
    const late = phase === 'playing' && {
      table,
      match: current,
      early: false,
      witness: newWitness({ commitment }),
    };
    const known = find(current) ?? late;
    if (known) put({ ...known, witness: witnessFrame(known.witness, seen.frame) });
  }
  if (phase !== 'playing') {
    const given = seen.contribution?.commitment === commitment ? seen.contribution : { commitment };
    // A match that was seen has not been dealt yet: the server has gone back to a backup, and its later seeds are void.
    if (find(current + 1)?.witness.spans.length)
      all = all.filter((each) => each.table !== table || each.match <= current);
    // The first commitment stands. A server that drew another seed could be picking the deal.
    const first = find(current + 1)?.witness.commitment ?? commitment;
    if (first === commitment) put({ table, match: current + 1, early: true, witness: newWitness(given) });
  }
  for (const { id, match } of seen.replays) {
    const known = find(match);
    if (known && !known.replay) put({ ...known, replay: id });
  }
  return all.slice(0, MOST_SEEN_MATCHES);
}

/** Call at every change. It goes through storage each time, so that reloads and other tabs add to one witness. */
export function witnessTable(remote: TableClient): void {
  if (remote.connected) keep('witnesses', sighted(seenMatches(), remote));
}

/** What a player saw is worth more than what was seen through the spectator link in the same browser. */
export function seenMatchOf(replay: string): SeenMatch | undefined {
  const all = seenMatches().filter((each) => each.replay === replay);
  return all.find(({ witness }) => witness.randomness) ?? all[0];
}
