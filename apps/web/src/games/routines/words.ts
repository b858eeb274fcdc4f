import { colourOf, DEMANDS, numberOf, type Card, type Routine } from '@facedown/games/routines';
import { spoken, type Catalogue } from '../../board/kit.ts';
import { ar } from './ar.ts';
import { en } from './en.ts';

export const WORDS: Catalogue<typeof en> = { en, ar };

export function cardName(card: Card): string {
  const words = spoken(WORDS);
  return words.card(words.colours[colourOf(card)], numberOf(card));
}

/** What follows "You may lay only". */
export function routineName(routine: Routine): string {
  const { demands, colours } = spoken(WORDS);
  const demand = DEMANDS[routine];
  if (demand.kind === 'colour')
    return demands.colours(colours[demand.colours[0]], colours[demand.colours[1]]);
  if (demand.kind === 'parity') return demand.same ? demands.alike : demands.unlike;
  return demand.around ? demands.around : demands.away;
}
