// The two threads of a practice match. Bots think in one of their own, so that the table always answers at once.
import type { Move } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { solve, type BotRequest } from '@facedown/table';
import { Caller, sendNews, serve, type Port } from './channel.ts';
import { PracticeHost } from './host.ts';
import type { HostApi } from './messages.ts';

interface BotsApi {
  think(botRequest: BotRequest): Promise<Move>;
}

type Report = (error: unknown) => void;

export function runTable(page: Port, bots: Port, report: Report): PracticeHost {
  const thinker = new Caller<BotsApi>(bots);
  const host = new PracticeHost({
    games: catalogue,
    think: (botRequest) => thinker.call('think', botRequest),
    tell: (news) => sendNews(page, news),
    report,
  });
  serve<HostApi>(page, host, report);
  return host;
}

export function runBots(table: Port, report: Report): void {
  async function think(botRequest: BotRequest): Promise<Move> {
    await catalogue.load(botRequest.game);
    return solve(catalogue.loaded, botRequest);
  }
  serve<BotsApi>(table, { think }, report);
}
