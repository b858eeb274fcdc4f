import type { Game } from '@facedown/engine';
import { golf6, golf9, golfSudden } from './golf/index.ts';
import { routines } from './routines/index.ts';
import { skru } from './skru/index.ts';
import { thwart } from './thwart/index.ts';

/** Every game. Outside the web app's own list, this is the only place that names them. */
export const games: readonly Game[] = [golf6, golf9, golfSudden, skru, thwart, routines];

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}

export * as golf from './golf/index.ts';
export * as routines from './routines/index.ts';
export * as skru from './skru/index.ts';
export * as thwart from './thwart/index.ts';
