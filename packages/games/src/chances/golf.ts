import { at, clockwiseFrom, HIDDEN, sum, type Seat } from '@facedown/engine';
import { scoreHole, visibleScore } from '../golf/score.ts';
import type { Face } from '../golf/schema.ts';
import type { Player, State } from '../golf/state.ts';
import { isScored } from '../rounds.ts';
import { costTo, type Forecaster } from './estimate.ts';

/** What a face-down card is taken to be worth. */
const UNKNOWN_CARD = 5;
/** Where cards stay down, a hole lasts about this many laps. */
const USUAL_LAPS = 5;
/** The part of a hole that its last lap is taken to be. */
const LAST_LAP = 0.15;
/** The highest total at a table grows by about this much for each card of a grid in a hole. */
const POINTS_A_CARD = 2.5;

function knownToOwner({ grid }: Player): Face[] {
  return grid.map(({ card, up, seenBy }) => (up || seenBy ? card : HIDDEN));
}

function countHidden(faces: readonly Face[]): number {
  return faces.filter((face) => face === HIDDEN).length;
}

/** The most that the active player seems able to save with the card in hand, or else the top discard. */
function savingInReach(state: State): number {
  const { rules, held, discards, phase } = state;
  const card = held?.card ?? (phase === 'draw' ? discards.at(-1) : undefined);
  if (!card) return 0;
  const player = at(state.players, state.active);
  const known = knownToOwner(player);
  const worth = (faces: readonly Face[]): number =>
    visibleScore(faces, rules) + UNKNOWN_CARD * countHidden(faces);
  const swapped = player.grid.flatMap(({ up }, slot) =>
    up && !rules.swapFaceUp ? [] : [worth(known.with(slot, card))],
  );
  return worth(known) - Math.min(worth(known), ...swapped);
}

function shareLeft({ players, rules, closer, turnsTaken }: State): number {
  if (closer !== undefined) return LAST_LAP;
  if (rules.staysDown) return Math.max(2 * LAST_LAP, 1 - turnsTaken / players.length / USUAL_LAPS);
  const fewest = Math.min(...players.map(({ grid }) => grid.filter(({ up }) => !up).length));
  return LAST_LAP + ((1 - LAST_LAP) * fewest) / (rules.rows * rules.columns);
}

function hasTurnLeft({ players, active, closer }: State, seat: Seat): boolean {
  const order = clockwiseFrom(active, players.length);
  return closer === undefined || order.indexOf(seat) < order.indexOf(closer);
}

function holesToCome(state: State): number {
  const { rules, hole, players } = state;
  if (rules.playTo === 0) return rules.holes - hole;
  const highest = Math.max(...players.map(({ scores }) => sum(scores)));
  const holes = (rules.playTo - highest) / (POINTS_A_CARD * rules.rows * rules.columns);
  return Math.min(rules.holes - hole, isScored(state) ? Math.max(1, holes + 0.5) : Math.max(0, holes - 0.5));
}

export const golf: Forecaster<State> = {
  unit: { name: 'points', least: 0.3, decimals: 1 },
  read(state, charge) {
    const { players, rules, active, held } = state;
    const later = holesToCome(state);
    const banked = players.map(({ scores }, seat) => sum(scores) + costTo(seat, charge));
    if (isScored(state))
      return {
        sides: banked.map((total) => ({ score: -total, features: [] })),
        left: undefined,
        factor: 1,
        later,
      };
    const left = shareLeft(state);
    const saving = savingInReach(state);
    const grids = players.map(({ grid }) => grid.map(({ card }) => card));
    const sides = scoreHole(grids, state.closer, rules).map(({ total, grid }, seat) => {
      const known = knownToOwner(at(players, seat));
      const shown = visibleScore(known, rules);
      const plays = Number(hasTurnLeft(state, seat));
      const parts = [shown, grid.total - shown, countHidden(known)].map((part) => part * plays);
      const mine = Number(seat === active);
      return {
        score: -at(banked, seat) - total,
        features: [
          ...parts,
          ...parts.map((part) => part * left),
          plays,
          mine * saving,
          mine * saving * left,
          mine * Number(held !== undefined),
        ],
      };
    });
    return { sides, left, factor: 1, later };
  },
};
