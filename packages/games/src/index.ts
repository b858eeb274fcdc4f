import { gameIn, type Game } from '@facedown/engine';
import { golf4, golf6, golf8, golf9, golfSudden } from './golf/index.ts';
import { routines } from './routines/index.ts';
import { skru } from './skru/index.ts';
import { thwart } from './thwart/index.ts';

/** The latest version of every game, loaded at once, for programs and tests. The product reads `catalogue.ts`. */
export const games: readonly Game[] = [golf6, golf9, golfSudden, golf4, golf8, skru, thwart, routines];

export function findGame(id: string): Game | undefined {
  return gameIn(games, id);
}

export * as golf from './golf/index.ts';
export * as routines from './routines/index.ts';
export * as skru from './skru/index.ts';
export * as thwart from './thwart/index.ts';
