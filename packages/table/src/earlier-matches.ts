// A match that was stored before tables kept a history has names and scores, but no ids and no date.
import { NOBODY, type Ending, type MatchHeader } from '@facedown/engine';
import { summarise, type MatchSummary, type Player } from './history.ts';
import { TABLE_LIMITS } from './limits.ts';
import { BOT_NAMES } from './members.ts';
import type { Store } from './ports.ts';
import type { TableState } from './state.ts';

export interface EarlierMatch {
  readonly id: string;
  readonly header: MatchHeader;
  readonly ending: Ending;
}

/** The table lists its latest matches with their numbers. The others are older, and keep the store's order. */
function numbered(
  { replays }: TableState,
  matches: readonly EarlierMatch[],
): (EarlierMatch & { match: number })[] {
  const numbers = new Map(replays.map(({ id, match }) => [id, match]));
  let older = 0;
  return matches
    .map((each) => ({ ...each, match: numbers.get(each.id) ?? ++older }))
    .toSorted((a, b) => a.match - b.match);
}

/** Goes by names. One that no member has, and that is not a bot's, becomes a former player. */
function attribute(state: TableState, matches: readonly EarlierMatch[]): [TableState, MatchSummary[]] {
  const formerIds = new Map<string, number>();
  const playerNamed = (name: string): Player => {
    const member = state.members.find((each) => each.name === name);
    if (member) return { person: member.id, name, bot: member.hasRecord ? '' : member.bot };
    if (BOT_NAMES.includes(name)) return { person: NOBODY, name, bot: 'normal' };
    const person = formerIds.get(name) ?? state.nextMember + formerIds.size;
    formerIds.set(name, person);
    return { person, name, bot: '' };
  };
  const summaries = numbered(state, matches).map(({ id, match, header, ending }) =>
    summarise(
      { id, match, season: 1, endedAt: null, rounds: null },
      header,
      ending,
      header.names.map(playerNamed),
    ),
  );
  const seats = summaries.flatMap(({ players }) => players);
  const departed = [...formerIds].slice(-TABLE_LIMITS.departed).map(([name, id]) => {
    const own = seats.filter(({ person, score }) => person === id && score !== null);
    return { id, name, played: own.length, wins: own.filter(({ won }) => won).length };
  });
  const members = state.members.map((member) => ({
    ...member,
    hasRecord: member.hasRecord || seats.some(({ person, bot }) => person === member.id && !bot),
  }));
  return [{ ...state, members, departed, nextMember: state.nextMember + formerIds.size }, summaries];
}

/**
 * Writes the history of a table that has just been read from an earlier format, and returns the state to go with it.
 * Until that state is stored, each wake does the same again.
 */
export async function adoptEarlierMatches(state: TableState, store: Store): Promise<TableState> {
  if (state.matches === 0) return state;
  const [adopted, summaries] = attribute(state, await store.earlierMatches());
  await store.saveSummaries(summaries);
  return adopted;
}
