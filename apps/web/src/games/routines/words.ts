import { colourOf, DEMANDS, numberOf, type Card, type Routine } from '@facedown/games/routines';
import { spoken } from '../../board/kit.ts';

export function cardName(card: Card): string {
  const words = spoken('routines');
  return words.card({ colour: words.colours[colourOf(card)], number: numberOf(card) });
}

/** What follows "You may lay only". */
export function routineName(routine: Routine): string {
  const { demands, colours } = spoken('routines');
  const demand = DEMANDS[routine];
  if (demand.kind === 'colour')
    return demands.colours({ first: colours[demand.colours[0]], second: colours[demand.colours[1]] });
  if (demand.kind === 'parity') return demand.same ? demands.alike : demands.unlike;
  return demand.around ? demands.around : demands.away;
}
