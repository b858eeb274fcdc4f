import type { PastMatch, Standing, TableView } from '@facedown/protocol';

/** This season's, most wins first. It lists every member, and everybody else who has played. Bots count by name. */
export function standingsOf(history: readonly PastMatch[], { members, season }: TableView): Standing[] {
  const lines = new Map<number | string, Standing>();
  for (const { id, name, bot, gone } of members) {
    if (!gone) lines.set(bot ? name : id, { name, played: 0, wins: 0 });
  }
  for (const match of history) {
    if (match.season !== season || match.stopped) continue;
    for (const { person, name, bot, won } of match.players) {
      const key = bot ? name : person;
      const { played = 0, wins = 0 } = lines.get(key) ?? {};
      lines.set(key, { name, played: played + 1, wins: wins + Number(won) });
    }
  }
  return [...lines.values()].toSorted((a, b) => b.wins - a.wins);
}
