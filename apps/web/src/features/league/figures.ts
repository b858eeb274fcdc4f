// The league's figures. Each function takes matches newest first, and leaves out those that were stopped.
import { finished, groupedBy, type LeagueMatch, type Player } from './matches.ts';

export type Person = Pick<Player, 'person' | 'name' | 'bot'>;

export interface Placing extends Person {
  /** From 1. Those with the same wins from as many matches share a place. */
  readonly place: number;
  readonly played: number;
  readonly wins: number;
}

export interface Scores extends Person {
  readonly played: number;
  readonly average: number;
  readonly best: number;
}

/** The scores in one game's matches of one length. */
export interface ScoreTable {
  readonly length: string;
  readonly matches: number;
  readonly best: 'lowest' | 'highest';
  /** The best average first. */
  readonly rows: readonly Scores[];
}

/** How often someone finished ahead of this opponent, level with them and behind them. */
export interface Rivalry extends Person {
  readonly ahead: number;
  readonly level: number;
  readonly behind: number;
}

/** The wins so far after a match. */
export interface Moment {
  readonly match: LeagueMatch;
  /** How many matches had been finished. */
  readonly count: number;
  /** For each person asked about. Nothing before their first match. */
  readonly wins: readonly (number | undefined)[];
}

/** Each person's results, with who they were in their latest. */
function resultsByPerson(matches: readonly LeagueMatch[]): [Person, Player[]][] {
  const people = new Map<number, [Person, Player[]]>();
  for (const { players } of finished(matches)) {
    for (const player of players) {
      const { person, name, bot } = player;
      const known = people.get(person);
      if (known) known[1].push(player);
      else people.set(person, [{ person, name, bot }, [player]]);
    }
  }
  return [...people.values()];
}

/** Most wins first. Of two with as many, the one who needed fewer matches. A shared win counts for each winner. */
export function placings(matches: readonly LeagueMatch[]): Placing[] {
  const rows = resultsByPerson(matches)
    .map(([who, results]) => ({
      ...who,
      played: results.length,
      wins: results.filter(({ won }) => won).length,
    }))
    // Among those with no wins, turning up less is no merit.
    .toSorted((a, b) => b.wins - a.wins || (a.played - b.played) * (a.wins ? 1 : -1) || a.person - b.person);
  let place = 0;
  return rows.map((row, index) => {
    const above = rows[index - 1];
    if (above?.wins !== row.wins || (row.wins > 0 && above.played !== row.played)) place = index + 1;
    return { ...row, place };
  });
}

/** For one game's matches: a table for each length, the most played first. */
export function scoreTables(matches: readonly LeagueMatch[]): ScoreTable[] {
  return [...groupedBy(finished(matches), ({ rules }) => rules.length)].flatMap(([length, group]) => {
    const best = group[0]?.rules.best;
    if (!best) return [];
    const [better, sign] = best === 'lowest' ? [Math.min, 1] : [Math.max, -1];
    const rows = resultsByPerson(group).map(([who, results]) => {
      const scores = results.map(({ score }) => score ?? 0);
      const average = scores.reduce((total, score) => total + score) / scores.length;
      return { ...who, played: scores.length, average, best: scores.reduce((a, b) => better(a, b)) };
    });
    rows.sort((a, b) => sign * (a.average - b.average) || a.person - b.person);
    return [{ length, matches: group.length, best, rows }];
  });
}

/** Below zero if `one` finished ahead. A winner is ahead of someone with the same score who lost the tie-break. */
export function compareResults({ rules }: LeagueMatch, one: Player, other: Player): number {
  const sign = { lowest: 1, highest: -1, unknown: 0 }[rules.best ?? 'unknown'];
  return Number(other.won) - Number(one.won) || sign * ((one.score ?? 0) - (other.score ?? 0));
}

/** One person against each opponent, the most met first. Partners in a team are not opponents. */
export function headToHead(matches: readonly LeagueMatch[], person: number): Rivalry[] {
  const rivals = new Map<number, Person & Record<'ahead' | 'level' | 'behind', number>>();
  for (const match of matches) {
    const seat = match.players.findIndex((player) => player.person === person);
    const own = match.players[seat];
    if (!own || match.stopped) continue;
    const { sides } = match.rules;
    for (const [otherSeat, other] of match.players.entries()) {
      if (other.person === person || (sides && sides[otherSeat] === sides[seat])) continue;
      const { name, bot } = other;
      const rival = rivals.get(other.person) ?? {
        person: other.person,
        name,
        bot,
        ahead: 0,
        level: 0,
        behind: 0,
      };
      const order = compareResults(match, own, other);
      rival[order < 0 ? 'ahead' : order > 0 ? 'behind' : 'level']++;
      rivals.set(other.person, rival);
    }
  }
  const met = ({ ahead, level, behind }: Rivalry): number => ahead + level + behind;
  return [...rivals.values()].toSorted((a, b) => met(b) - met(a) || a.person - b.person);
}

/** Oldest first: at most `most` moments, evenly spread over the matches and ending with the last. */
export function winsOverTime(
  matches: readonly LeagueMatch[],
  people: readonly number[],
  most: number,
): Moment[] {
  const played = finished(matches).toReversed();
  const wanted = new Set(
    Array.from({ length: most }, (_, index) => Math.ceil(((index + 1) * played.length) / most)),
  );
  const wins = new Map<number, number>();
  return played.flatMap((match, index) => {
    for (const { person, won } of match.players) wins.set(person, (wins.get(person) ?? 0) + Number(won));
    return wanted.has(index + 1)
      ? [{ match, count: index + 1, wins: people.map((person) => wins.get(person)) }]
      : [];
  });
}
