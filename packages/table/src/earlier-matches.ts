// A match that was stored before tables kept a history has names and scores, but no ids and no date.
import {
  READY,
  RecordFault,
  type Ending,
  type MatchHeader,
  type MoveStep,
  type Seat,
  type Step,
} from '@facedown/engine';
import { identify, type Appearance } from './earlier-players.ts';
import { summarise } from './history.ts';
import { BOT_NAMES } from './members.ts';
import type { Store } from './ports.ts';
import type { TableState } from './state.ts';

export interface EarlierMatch {
  readonly id: string;
  readonly header: MatchHeader;
  readonly ending: Ending;
}

/** The latest matches, whose steps are read too. More would hold up whoever wakes the table. */
const READ_IN_FULL = 200;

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

/** Nothing if they are damaged, which must not keep the table from waking. */
async function stepsOf(store: Store, id: string): Promise<readonly Step[] | undefined> {
  try {
    return (await store.load(id)).steps;
  } catch (error) {
    if (error instanceof RecordFault || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function movesOf(steps: readonly Step[], seat: Seat): MoveStep[] {
  return steps.filter((step): step is MoveStep => step.by !== 'host' && step.seat === seat);
}

/** Each round after the first began once every seat was ready. */
function roundsIn({ names }: MatchHeader, steps: readonly Step[]): number {
  const readies = names.map((_, seat) => movesOf(steps, seat).filter(({ move }) => move.type === READY.type));
  return 1 + Math.min(...readies.map(({ length }) => length));
}

function appearancesIn({ id, header, ending }: EarlierMatch, steps: readonly Step[] = []): Appearance[] {
  const result = ending.how === 'played' ? ending.result : undefined;
  return header.names.map((name, seat) => {
    // A person may have a bot's name, but no bot adds to the shuffle.
    const dealtToBot = BOT_NAMES.includes(name.replace(/ \d+$/, '')) && !header.shuffle.contributions[seat];
    const wasTaken = dealtToBot && movesOf(steps, seat).some(({ by }) => by === 'person');
    // No name has a line break.
    const key = wasTaken ? `${id}\n${seat}` : dealtToBot ? undefined : name;
    return {
      match: id,
      seat,
      name,
      dealtToBot,
      key,
      counts: !!result,
      won: !!result?.winners.includes(seat),
    };
  });
}

/**
 * Writes the history of a table that has just been read from an earlier format, and returns the state to go with it.
 * Until that state is stored, each wake does the same again.
 */
export async function adoptEarlierMatches(state: TableState, store: Store): Promise<TableState> {
  if (state.matches === 0) return state;
  const matches = numbered(state, await store.earlierMatches());
  const read = [];
  for (const [index, each] of matches.entries()) {
    const steps = index >= matches.length - READ_IN_FULL ? await stepsOf(store, each.id) : undefined;
    const rounds = steps && each.ending.how === 'played' ? roundsIn(each.header, steps) : null;
    read.push({ ...each, rounds, appearances: appearancesIn(each, steps) });
  }
  const { state: adopted, playerOf } = identify(
    state,
    read.flatMap(({ appearances }) => appearances),
  );
  await store.saveSummaries(
    read.map(({ id, match, rounds, header, ending, appearances }) =>
      summarise({ id, match, season: 1, endedAt: null, rounds }, header, ending, appearances.map(playerOf)),
    ),
  );
  return adopted;
}
