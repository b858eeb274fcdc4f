import { isScored } from '../rounds.ts';
import { needsOf } from '../thwart/contract.ts';
import { progressToward } from '../thwart/solver/solve.ts';
import { cardsWon, type Player, type State } from '../thwart/state.ts';
import { costTo, type Forecaster } from './estimate.ts';

/** With this many cards, a player who is down is still far from going out. */
const LONG_HAND = 6;
const MOST_MISSING = 5;

const missingFor = new WeakMap<Player['hand'], number>();

/** It is a search, and most hands are the same from one step to the next. */
function missing({ hand, contract }: Player): number {
  const found = missingFor.get(hand) ?? Math.min(MOST_MISSING, progressToward(hand, contract).missing);
  missingFor.set(hand, found);
  return found;
}

export const thwart: Forecaster<State> = {
  unit: { name: 'thwartCards', least: 0.03, decimals: 2 },
  read(state, charge) {
    const { players, rules, round } = state;
    const later = rules.hands - round;
    const held = players.filter(({ down }) => down).map(({ hand }) => hand.length);
    const isRacing = held.length > 0;
    const left = isRacing ? (0.7 * Math.min(LONG_HAND, ...held)) / LONG_HAND : 1;
    const sides = players.map((player, seat) => {
      const { down, contract, hand, won, timesOut } = player;
      const score = cardsWon(player, rules) - costTo(seat, charge);
      const size = contract ? needsOf(contract).reduce((cards, need) => cards + need.size, 0) : 0;
      // These break a tie, and a contract that was not met is tried again.
      const lasting = [won.length, timesOut, Number(later > 0) * Number(!down) * size];
      if (isScored(state)) return { score, features: lasting };
      if (down) return { score, features: [...lasting, 1 / hand.length] };
      const gap = missing(player);
      const hopes = [1, gap, Number(gap === 0), Number(gap === 1)];
      return { score, features: [...lasting, 0, ...hopes, left, gap * left] };
    });
    return { sides, left: isScored(state) ? undefined : left, factor: 1, later };
  },
};
