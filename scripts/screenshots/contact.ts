import { Sampler } from '../../apps/web/src/board/testing/sampler.ts';
import { games } from '../../packages/games/src/index.ts';

const SHOTS = 12;
const MOMENTS = ['from=0', 'from=9', 'from=24', 'from=40', 'at=fullest', 'at=scored', 'from=30&exposed'];

/** For each game, a file's name and a dozen shots of any size, player count, moment, language and mode. */
export function contactSheets(folder: string): [string, string[]][] {
  return games.map(({ id, seats }) => {
    const sampler = new Sampler(`contact ${id}`);
    const screens = Array.from({ length: SHOTS }, () => sampler.screen());
    const shots = screens
      .toSorted((a, b) => b.height - a.height)
      .map(({ width, height, large, language }) => {
        const players = seats.min + Math.floor(sampler.next() * (seats.max - seats.min + 1));
        const display = `lang=${language}${large ? '&large' : ''}`;
        return `${id}?size=${width}x${height}&players=${players}&${sampler.pick(MOMENTS)}&${display}`;
      });
    return [`${folder}/${id}.png`, shots];
  });
}
