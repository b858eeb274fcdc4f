import { allSeats, at, clockwiseFrom, sum, type Seat } from '@facedown/engine';
import { isScored } from '../rounds.ts';
import { cardValue } from '../skru/cards.ts';
import { roundFactor, scoreDetails } from '../skru/score.ts';
import { sideOf } from '../skru/sides.ts';
import type { State } from '../skru/state.ts';
import { exposed } from '../skru/views.ts';
import { costTo, type Forecaster } from './estimate.ts';

const USUAL_LAPS = 8;
const LEAST_LEFT = 0.2;
/** A lead of this many points, late in a round and at its start, makes the odds of being lowest e to 1. */
const LEAD = { late: 3, early: 14 };

function hasTurnLeft({ players, active, caller, phase }: State, seat: Seat): boolean {
  const order = clockwiseFrom(active, players.length);
  return caller === undefined || (phase !== 'accuse' && order.indexOf(seat) < order.indexOf(caller));
}

/** What one hand offers to the turns that its owner still has. */
function prospects(state: State, seat: Seat): number[] {
  const cells = at(state.players, seat).hand.flatMap((cell) => cell ?? []);
  const seen = cells.filter(({ seenBy }) => seenBy.includes(seat)).map(({ card }) => cardValue(card));
  const highest = Math.max(0, ...seen);
  const saving = seat === state.active && state.held ? Math.max(0, highest - cardValue(state.held)) : 0;
  const all = [1, cells.length, cells.length - seen.length, highest, saving];
  return all.map((each) => (hasTurnLeft(state, seat) ? each : 0));
}

export const skru: Forecaster<State> = {
  unit: { name: 'points', least: 0.3, decimals: 1 },
  read(state, charge) {
    const { players, rules, round, caller, turnsTaken } = state;
    const seats = allSeats(players.length);
    const factor = roundFactor(state);
    const later = sum(
      allSeats(rules.rounds - round).map((ahead) => roundFactor({ rules, round: round + ahead + 1 }) ** 2),
    );
    // A side's number is also its first seat.
    const teams = [...new Set(seats.map((seat) => sideOf(rules, seat)))].map((side) =>
      seats.filter((seat) => sideOf(rules, seat) === side),
    );
    const scores = teams.map(
      (team, side) => -sum(at(players, side).scores) - factor * sum(team.map((seat) => costTo(seat, charge))),
    );
    if (isScored(state))
      return { sides: scores.map((score) => ({ score, features: [] })), left: undefined, factor, later };

    const called = Number(caller !== undefined);
    const left = called ? 0 : Math.max(LEAST_LEFT, 1 - turnsTaken / players.length / USUAL_LAPS);
    const hands = seats.map((seat) => exposed(state, seat));
    const asItLies = scoreDetails(hands, caller, { ...rules, accused: state.accused });
    const lead = LEAD.late + (LEAD.early - LEAD.late) * left;
    const odds = teams.map((_, side) => Math.exp(-at(asItLies.totals, side) / lead));
    const sides = teams.map((team, side) => {
      const [total, score] = [at(asItLies.totals, side), at(asItLies.scores, side)];
      const lowest = at(odds, side) / sum(odds);
      const each = team.map((seat) => prospects(state, seat));
      const offered = at(each, 0).map((_, index) => sum(each.map((list) => at(list, index))));
      return {
        score: at(scores, side),
        features: [total, total * left, lowest, score * called, total * called, ...offered],
      };
    });
    return { sides, left, factor, later };
  },
};
