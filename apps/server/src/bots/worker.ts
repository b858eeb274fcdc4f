import { withEarlier, type Move } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { solve, type BotRequest } from '@facedown/table';

// Node remembers an import that failed. Failing here ends the thread, and the next one starts afresh.
const games = await catalogue.loadAll();
await Promise.all(withEarlier(games).map((game) => game.loadBot()));

export default function think(botRequest: BotRequest): Promise<Move> {
  return solve(games, botRequest);
}
