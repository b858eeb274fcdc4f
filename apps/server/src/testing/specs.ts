import type { TestSpec } from '@facedown/engine/testing';
import { games } from '@facedown/games';

async function testSpecsIn(folder: string): Promise<TestSpec[]> {
  const file = new URL(`../../../../packages/games/src/${folder}/testing/spec.ts`, import.meta.url);
  return ((await import(/* @vite-ignore */ file.href)) as { testSpecs: TestSpec[] }).testSpecs;
}

const folders = new Set(games.map(({ schema }) => schema.field));

/** One for each game. A game's folder is named as its schema's field is, so a new game is tested unasked. */
export const testSpecs: readonly TestSpec[] = (await Promise.all([...folders].map(testSpecsIn))).flat();
