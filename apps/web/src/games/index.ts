import type { Cover } from '../board/cover.ts';
import type { Front } from '../board/front.ts';
import { covers as golf } from './golf/cover.tsx';
import { covers as routines } from './routines/cover.tsx';
import { covers as skru } from './skru/cover.tsx';
import { covers as thwart } from './thwart/cover.tsx';

/** Covers come with the home page. A front is fetched when a table first needs it. */
interface GameModule {
  readonly covers: readonly Cover[];
  load(): Promise<{ readonly fronts: Readonly<Record<string, object>> }>;
}

/** Every game, in the order shown. This is the only place in the web app that names them. */
const GAME_MODULES: readonly GameModule[] = [
  // One line for each folder.
  { covers: golf, load: () => import('./golf/front.tsx') },
  { covers: skru, load: () => import('./skru/front.tsx') },
  { covers: thwart, load: () => import('./thwart/front.tsx') },
  { covers: routines, load: () => import('./routines/front.tsx') },
];

export const covers: readonly Cover[] = GAME_MODULES.flatMap((module) => module.covers);

export function coverOf(id: string): Cover | undefined {
  return covers.find((cover) => cover.id === id);
}

/** Nothing for a game that this client does not have. */
export async function loadFront(id: string): Promise<Front | undefined> {
  const module = GAME_MODULES.find((each) => each.covers.some((cover) => cover.id === id));
  return (await module?.load())?.fronts[id] as Front | undefined;
}
