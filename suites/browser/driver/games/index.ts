import type { Game } from '@facedown/engine';
import type { MoveDriver } from '../move-driver.ts';
import { golf } from './golf.ts';
import { routines } from './routines.ts';
import { skru } from './skru.ts';
import { thwart } from './thwart.ts';

const MOVE_DRIVERS: Readonly<Record<string, object>> = { golf, skru, thwart, routines };

export function moveDriverOf({ id, schema }: Game): MoveDriver {
  const driver = MOVE_DRIVERS[schema.field];
  if (!driver)
    throw new Error(`The browser suite cannot play ${id} yet. Add its MoveDriver in driver/games.`);
  return driver as MoveDriver;
}
