import { catalogue } from '@facedown/games/catalogue';
import { gameOn } from './days.ts';
import { playedByHard } from './deal.ts';

async function tellScore(day: string): Promise<void> {
  const { game: id, rulesVersion } = gameOn(day);
  const game = await catalogue.load(id, rulesVersion);
  if (!game) throw new Error(`There is no game called ${id}.`);
  postMessage((await playedByHard(game, day)).positions.at(-1)?.result?.scores[0]);
}

addEventListener(
  'message',
  ({ data }: MessageEvent<string>) => void tellScore(data).catch(() => postMessage(null)),
);
