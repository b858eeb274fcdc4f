// The rows of the league's three spreadsheets. Each covers every season.
import { gameName } from '../../games/index.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Cell } from './csv.ts';
import { compareResults, headToHead, placings, scoreTables } from './figures.ts';
import { finished, groupedBy, type LeagueMatch } from './matches.ts';

type Column = keyof ReturnType<typeof spoken<'league'>>['columns'];

function header(...names: Column[]): string[] {
  return names.map((name) => spoken('league').columns[name]);
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** All time, then each season in order. */
function bySeason(matches: readonly LeagueMatch[]): [Cell, readonly LeagueMatch[]][] {
  const seasons = [...groupedBy(matches, ({ season }) => season)].toSorted(([a], [b]) => a - b);
  return [[spoken('league').allTime, matches], ...seasons];
}

/** One row for each player of each match, oldest first. */
export function matchRows(matches: readonly LeagueMatch[], replayAddress: (id: string) => string): Cell[][] {
  const rows = matches.toReversed().flatMap((match) => {
    const { rules, players, stopped, endedAt } = match;
    const about = [
      match.match,
      match.season,
      endedAt === null ? null : new Date(endedAt),
      gameName(match.game),
    ];
    const [phrases, replay] = [rules.phrases.join(' · '), replayAddress(match.id)];
    return players.map((player, seat) => {
      const side = rules.sides?.[seat];
      const ahead = players.flatMap((other, each) =>
        compareResults(match, other, player) < 0 ? [rules.sides?.[each] ?? each] : [],
      );
      const result = stopped
        ? [null, null, null]
        : [player.score, new Set(ahead).size + 1, Number(player.won)];
      const who = [player.name, player.playedAs, Number(!!player.bot), side === undefined ? null : side + 1];
      return [...about, phrases, ...who, ...result, Number(stopped), replay];
    });
  });
  const about = header('match', 'season', 'date', 'game', 'rules');
  return [
    [...about, ...header('player', 'playedAs', 'bot', 'team', 'score', 'place', 'won', 'stopped', 'replay')],
    ...rows,
  ];
}

function placingRows(
  scope: Cell[],
  matches: readonly LeagueMatch[],
  { scored }: { scored: boolean },
): Cell[][] {
  const scores = new Map(scored ? scoreTables(matches)[0]?.rows.map((row) => [row.person, row]) : []);
  return placings(matches).map(({ person, place, name, bot, played, wins }) => {
    const own = scores.get(person);
    return [...scope, place, name, Number(!!bot), played, wins, own && rounded(own.average), own?.best];
  });
}

/** For each season: all games, each game, and each of its lengths. Only the last have averages and bests. */
export function standingRows(matches: readonly LeagueMatch[]): Cell[][] {
  const { allGames, allLengths } = spoken('league');
  const rows = bySeason(finished(matches)).flatMap(([season, inSeason]) => [
    ...placingRows([season, allGames, allLengths], inSeason, { scored: false }),
    ...[...groupedBy(inSeason, ({ game }) => game)].flatMap(([game, ofGame]) => [
      ...placingRows([season, gameName(game), allLengths], ofGame, { scored: false }),
      ...[...groupedBy(ofGame, ({ rules }) => rules.length)].flatMap(([length, ofLength]) =>
        placingRows([season, gameName(game), length], ofLength, { scored: true }),
      ),
    ]),
  ]);
  return [
    header('season', 'game', 'length', 'place', 'player', 'bot', 'played', 'wins', 'average', 'best'),
    ...rows,
  ];
}

export function headToHeadRows(matches: readonly LeagueMatch[]): Cell[][] {
  const rows = bySeason(matches).flatMap(([season, inSeason]) =>
    placings(inSeason).flatMap(({ person, name }) =>
      headToHead(inSeason, person).map((rival) => [
        season,
        name,
        rival.name,
        rival.ahead,
        rival.level,
        rival.behind,
      ]),
    ),
  );
  return [header('season', 'player', 'opponent', 'ahead', 'level', 'behind'), ...rows];
}
