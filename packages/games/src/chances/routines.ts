import { at, sum, type Seat } from '@facedown/engine';
import { isScored } from '../rounds.ts';
import { cellsFor, ROUTINES } from '../routines/placing.ts';
import type { State } from '../routines/state.ts';
import { costTo, type Forecaster } from './estimate.ts';

/** A hand's size once what is already decided has happened: a guess's penalty, or laying the card just drawn. */
function settledSize(state: State, seat: Seat): number {
  const { phase, guess, active } = state;
  const { hand, routine } = at(state.players, seat);
  if (phase === 'penalty' && guess && (seat === guess.seat || seat === guess.target))
    return hand.length + ((seat === guess.seat) === guess.right ? -1 : 1);
  const drawn = phase === 'drawn' && seat === active ? hand.at(-1) : undefined;
  return hand.length - Number(drawn !== undefined && cellsFor(drawn, routine, state).length > 0);
}

/** Keeps an empty hand's lead finite. */
const FEWEST = 0.3;

export const routines: Forecaster<State> = {
  unit: { name: 'cards', least: 0.2, decimals: 1 },
  isRace: true,
  read(state, charge) {
    const { players, options, game, active, phase } = state;
    const sizes = players.map((_, seat) => settledSize(state, seat));
    const pace = Math.sqrt(Math.max(FEWEST, Math.min(...sizes)));
    const sides = players.map(({ scores, hand, routine, mayChange, page }, seat) => {
      const size = at(sizes, seat) + costTo(seat, charge);
      const fitting = hand.filter((card) => cellsFor(card, routine, state).length > 0).length;
      const isToLay = seat === active && phase !== 'drawn';
      const turnsAway = (seat - active - Number(phase === 'drawn') + players.length) % players.length;
      const features = [
        size,
        turnsAway / players.length,
        Number(mayChange),
        1 / (ROUTINES.length - page.ruledOut.length),
        fitting / Math.max(1, hand.length),
        Number(isToLay && fitting > 0),
      ].map((feature) => feature / pace);
      const goesOut = isToLay && fitting > 0 && at(sizes, seat) === 1;
      return { score: sum(scores), features: [...features, size, Number(goesOut)] };
    });
    return { sides, left: isScored(state) ? undefined : 1, factor: 1, later: options.games - game };
  },
};
