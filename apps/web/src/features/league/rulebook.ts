import type { PastMatch } from '@facedown/client';
import { gameIn, type Catalogue } from '@facedown/engine';
import { loadUi } from '../../games/index.ts';
import type { Rulebook } from './matches.ts';

/** Fetches the rules and words of each game that has been played. */
export async function loadRulebook(history: readonly PastMatch[], games: Catalogue): Promise<Rulebook> {
  const ids = [...new Set(history.map(({ game }) => game))];
  const loaded = await Promise.all(ids.map((id) => Promise.all([games.load(id), loadUi(id)])));
  return (match) => {
    const [latest, ui] = loaded[ids.indexOf(match.game)] ?? [];
    const game = latest && gameIn([latest], match.game, match.rulesVersion);
    return game && ui && { game, ui };
  };
}
