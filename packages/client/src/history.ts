import type { PastMatch } from '@facedown/protocol';
import { sendQuery, type Transport } from './transport.ts';

/** Asks for one page after another. Someone whom the table no longer lists goes by the name of their last match. */
export async function fetchHistory(transport: Transport): Promise<PastMatch[]> {
  const all: PastMatch[] = [];
  for (let hasMore = true; hasMore;) {
    const last = all.at(-1);
    const { matches, hasOlder } = await sendQuery(transport, 'history', last && { before: last.match });
    all.push(...matches);
    hasMore = hasOlder && matches.length > 0;
  }
  const people = all.flatMap(({ players }) => players.filter(({ bot }) => !bot));
  const names = new Map(people.toReversed().map(({ person, name }) => [person, name]));
  return all.map((match) => ({
    ...match,
    players: match.players.map((player) => ({ ...player, name: names.get(player.person) ?? player.name })),
  }));
}
