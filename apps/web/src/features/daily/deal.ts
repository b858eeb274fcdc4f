import { commitTo, hashText, selfPlay, type Game } from '@facedown/engine';
import type { PracticeSpec } from '@facedown/practice';
import { gameOn } from './days.ts';

/** The player has the first seat. */
const OPPONENTS = ['normal', 'normal'] as const;

const seedOf = (day: string): string => `facedown daily ${day}`;

/** It depends on nothing but the day: not on the server, the device or the player. */
export function dealOn(day: string): PracticeSpec {
  const serverSeed = hashText(seedOf(day));
  const players = (['', ...OPPONENTS] as const).map((bot) => ({ bot }));
  return {
    ...gameOn(day),
    players,
    shuffle: { commitment: commitTo(serverSeed), serverSeed, contributions: players.map(() => '') },
    tag: { kind: 'daily', id: day },
  };
}

/** The day's deal with the hard bot in the player's seat. */
export async function playedByHard(game: Game, day: string) {
  const [bot, { options }] = [await game.loadBot(), gameOn(day)];
  return selfPlay({ game, bot, players: ['hard', ...OPPONENTS], options, seed: seedOf(day) });
}
