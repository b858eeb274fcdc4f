import type { Game } from '@facedown/engine';
import type { Drill } from '../drill.ts';
import { golf } from './golf.ts';
import { routines } from './routines.ts';
import { skru } from './skru.ts';
import { thwart } from './thwart.ts';

const DRILLS: Readonly<Record<string, object>> = { golf, skru, thwart, routines };

export function drillOf({ id, schema }: Game): Drill {
  const drill = DRILLS[schema.field];
  if (!drill) throw new Error(`The browser suite cannot play ${id} yet. Add its drill in driver/games.`);
  return drill as Drill;
}
