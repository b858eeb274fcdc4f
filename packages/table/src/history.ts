import { at, type Ending, type Level, type MatchHeader, type Options, type Position } from '@facedown/engine';
import { firstWithin } from './json-size.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { LiveMatch } from './live-match.ts';
import type { Store } from './ports.ts';
import { memberNumbered, seating, type TableState } from './state.ts';

/** Who had a seat when a match ended. */
export interface Player {
  /** The same for one person through renames, new devices and returns. */
  readonly person: number;
  readonly name: string;
  /** Empty for a person, even one who left and had the seat played out for them. */
  readonly bot: Level | '';
}

interface Finisher extends Player {
  /** Null if the match was stopped. */
  readonly score: number | null;
  readonly won: boolean;
}

/** A finished match as it is stored for the history, with the ids and names of that day. */
export interface MatchSummary {
  /** Its replay's. */
  readonly id: string;
  /** Its place in the order of the table's matches. */
  readonly match: number;
  readonly season: number;
  readonly game: string;
  readonly rulesVersion: number;
  /** As its record has them. */
  readonly options: Options;
  /** A date in milliseconds. Null if it was played before dates were kept. */
  readonly endedAt: number | null;
  readonly stopped: boolean;
  /** How many were scored, which may be fewer than the options say. Null where the date is. */
  readonly rounds: number | null;
  /** In seat order. */
  readonly players: readonly Finisher[];
}

/** A finished match as the history gives it. Each `name` is that person's latest. */
export interface PastMatch extends MatchSummary {
  readonly players: readonly (Finisher & { readonly playedAs: string })[];
}

export interface HistoryPage {
  /** Newest first. */
  readonly matches: readonly PastMatch[];
  readonly hasOlder: boolean;
}

const PAGE = 100;

export function summarise(
  facts: Pick<MatchSummary, 'id' | 'match' | 'season' | 'endedAt' | 'rounds'>,
  { game, rulesVersion, options }: MatchHeader,
  ending: Ending,
  players: readonly Player[],
): MatchSummary {
  const result = ending.how === 'played' ? ending.result : undefined;
  return {
    ...facts,
    game,
    rulesVersion,
    options,
    stopped: !result,
    players: players.map((player, seat) => ({
      ...player,
      score: result ? at(result.scores, seat) : null,
      won: result?.winners.includes(seat) ?? false,
    })),
  };
}

/** Of the match that is in play at this table. */
export function summaryOf(
  state: TableState,
  { id, game, header }: LiveMatch,
  end: { readonly position: Position; readonly ending: Ending; readonly endedAt: number },
): MatchSummary {
  const { position, ending, endedAt } = end;
  const rounds = game.progress(game.shared(position.state)).sheet[0]?.length ?? 0;
  const players = seating(state).map((person): Player => {
    const { name, bot, hasRecord } = memberNumbered(state, person);
    return { person, name, bot: hasRecord ? '' : bot };
  });
  return summarise(
    { id, match: state.matches, season: state.season, endedAt, rounds },
    header,
    ending,
    players,
  );
}

/** The latest finished matches that are numbered below `before`. */
export async function historyPage(
  { state, store }: { readonly state: TableState; readonly store: Store },
  before = state.matches + 1,
): Promise<HistoryPage> {
  // A last step that was refused as not saved may be in the store until the next write.
  const firstUnfinished = state.matches + Number(state.match?.over ?? true);
  const summaries = await store.history(Math.min(before, firstUnfinished), PAGE + 1);
  const names = new Map([...state.departed, ...state.members].map(({ id, name }) => [id, name]));
  const all = summaries.slice(0, PAGE).map((summary) => ({
    ...summary,
    players: summary.players.map((player) => {
      const person = state.aliases[player.person] ?? player.person;
      return { ...player, person, name: names.get(person) ?? player.name, playedAs: player.name };
    }),
  }));
  const matches = firstWithin(all, TABLE_LIMITS.answerBytes);
  return { matches, hasOlder: matches.length < summaries.length };
}
