import type { Proving } from '@facedown/engine/testing';
import { games } from '@facedown/games';

async function provingsIn(folder: string): Promise<Proving[]> {
  const file = new URL(`../../../../packages/games/src/${folder}/proving.ts`, import.meta.url);
  return ((await import(/* @vite-ignore */ file.href)) as { provings: Proving[] }).provings;
}

const folders = new Set(games.map(({ schema }) => schema.field));

/** One for each game. A game's folder is named as its schema's field is, so a new game is tested unasked. */
export const provings: readonly Proving[] = (await Promise.all([...folders].map(provingsIn))).flat();
