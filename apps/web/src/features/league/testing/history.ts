import type { PastMatch } from '@facedown/client';
import { catalogue } from '@facedown/games/catalogue';
import { leagueMatches, type LeagueMatch } from '../matches.ts';
import { loadRulebook } from '../rulebook.ts';

/** A line such as `Ada 12*, Bo 20`, where a star marks a winner, and whatever else is true of the match. */
type Written = string | readonly [line: string, rest: Partial<PastMatch>];

export async function leagueOf(history: readonly PastMatch[]): Promise<LeagueMatch[]> {
  return leagueMatches(history, await loadRulebook(history, catalogue));
}

/** From matches written oldest first: nine holes of Golf unless they say otherwise. `Ada#2` is another Ada, and `Pip` is a bot. */
export function league(...written: Written[]): Promise<LeagueMatch[]> {
  const people: string[] = [];
  const history = written.map((each, index): PastMatch => {
    const [line, rest] = typeof each === 'string' ? [each, {}] : each;
    const players = line.split(', ').map((result) => {
      const [, who = '', score, star] = /^(.*) (-?\d+)(\*?)$/s.exec(result) ?? [];
      if (!people.includes(who)) people.push(who);
      const name = who.replace(/(?<=.)#\d$/, '');
      const bot = name === 'Pip' ? ('easy' as const) : ('' as const);
      const outcome = { score: rest.stopped ? null : Number(score), won: !!star };
      return { person: people.indexOf(who), name, playedAs: name, bot, ...outcome };
    });
    const usual = { season: 1, game: 'golf6', rulesVersion: 1, options: {}, rounds: null, endedAt: null };
    return { id: `replay-${index + 1}`, match: index + 1, ...usual, stopped: false, players, ...rest };
  });
  return leagueOf(history.toReversed());
}
