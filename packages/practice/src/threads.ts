// The two threads of a practice match. Bots think in one of their own, so that the table always answers at once.
import { Catalogue, type Move } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { solve, type BotRequest } from '@facedown/table';
import { Caller, sendNews, serve, type Port } from './channel.ts';
import { PracticeHost } from './host.ts';
import type { HostApi } from './messages.ts';

interface BotsApi {
  think(botRequest: BotRequest): Promise<Move>;
}

interface Faults {
  /** A fault that the match survives. */
  readonly report: (error: unknown) => void;
  /** Tells the page that this thread cannot go on. */
  readonly fail: (error: unknown) => void;
}

/** Loads each game with its bots. If that fails nothing goes on, since a table would play any move for a missing bot. */
function gamesWithBots(fail: Faults['fail']): Catalogue {
  return new Catalogue(
    catalogue.entries.map((entry) => ({
      ...entry,
      async load() {
        try {
          const game = await entry.load();
          await game.loadBot();
          return game;
        } catch (error) {
          return new Promise<never>(() => fail(error));
        }
      },
    })),
  );
}

export function runTable(page: Port, bots: Port, { report, fail }: Faults): PracticeHost {
  const thinker = new Caller<BotsApi>(bots);
  const host = new PracticeHost({
    games: gamesWithBots(fail),
    think: (botRequest) => thinker.call('think', botRequest),
    tell: (news) => sendNews(page, news),
    report,
  });
  serve<HostApi>(page, host, report);
  return host;
}

export function runBots(table: Port, { report, fail }: Faults): void {
  const games = gamesWithBots(fail);
  async function think(botRequest: BotRequest): Promise<Move> {
    await games.load(botRequest.game);
    return solve(games.loaded, botRequest);
  }
  serve<BotsApi>(table, { think }, report);
}
