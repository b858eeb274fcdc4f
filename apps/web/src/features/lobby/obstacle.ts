import type { MemberView } from '@facedown/client';
import { resolveOptions } from '@facedown/engine';
import type { GameUi } from '../../board/gameUi.ts';
import { spoken } from '../../shared/words/locale.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import type { Room } from '../room/room.ts';
import { optionFault } from '../rules/choices.ts';
import { optionsToSave } from '../rules/presets.ts';

/** Why a match cannot begin with so many players, if it cannot. */
export function obstacle(room: Room, ui?: GameUi, players = room.lineup.length): string | undefined {
  const { game, table } = room.now;
  const { min, max } = game.seats;
  if (players < min) return spoken('lobby').tooFew({ missing: min - players });
  if (players > max) return spoken('lobby').tooMany({ max, extra: players - max });
  try {
    // An option that names a player never stands in the way: it lapses if they are left out.
    resolveOptions(game.options, optionsToSave({ game, chosen: table.chosenOptions }), players);
    return undefined;
  } catch (error) {
    return optionFault(refusalOf(error).detail, ui);
  }
}

/** The people who would be dealt in, and are not here. */
export function absentees(room: Room): MemberView[] {
  return room.lineup.filter(({ away, bot }) => away && !bot);
}

/** Whether a match can begin, with everybody or without some who are away. */
export function canDeal(room: Room): boolean {
  const players = room.lineup.length;
  return (
    !obstacle(room) || absentees(room).some((_, index) => !obstacle(room, undefined, players - index - 1))
  );
}
