import { at } from '@facedown/engine';
import { DOWN } from './columns.ts';
import type { Grid, Grids } from './grid.ts';
import type { Outlook } from './outlook.ts';
import { Turn } from './turn.ts';

function remembering(grids: Grids, value: (grid: Grid) => number): (grid: Grid) => number {
  const known = new Map<number, number>();
  return (grid) => {
    const key = grids.keyOf(grid);
    const found = known.get(key) ?? value(grid);
    known.set(key, found);
    return found;
  };
}

/** The value of staying in for a lap, from the values that follow if a rival goes out in it and if none does. */
function stayingIn(
  { endings, lapCosts, impatience, rules }: Outlook,
  lap: number,
  ended: number,
  goingOn: number,
): number {
  const ending = at(endings, lap);
  // With a last lap, the rivals would have had their next turn even if this seat had gone out.
  const cost = at(lapCosts, lap) * (rules.lastLap ? 1 - ending : 1) + impatience;
  return cost + ending * ended + (1 - ending) * goingOn;
}

/**
 * This turn, valued by playing the seat's next one over every card that it might be offered or draw. A value is
 * its expected score for the hole plus what the rivals gain meanwhile. A third turn measured no better.
 */
export function thisTurn(outlook: Outlook): Turn {
  const { asItStands, afterThisTurn, afterNextTurn, endings, gifts, grids, outCost, rules } = outlook;
  const score = (grid: Grid): number => grids.total(asItStands, grid);
  if (outlook.lastTurn) return new Turn(outlook, asItStands, { ending: score, gifts });

  /** Going out after the rivals have had so many more laps. */
  const goingOut = (grid: Grid, laps: number): number => {
    const expected = score(grid);
    return outCost
      ? expected + outCost(expected, grid.kinds.filter((kind) => kind === DOWN).length, laps)
      : expected;
  };
  const knocking = (laps: number) => (rules.knock ? (grid: Grid) => goingOut(grid, laps) : undefined);
  const laterLaps = endings.slice(1).reduceRight((later, _, lap) => stayingIn(outlook, lap + 1, 0, later), 0);
  const playingOn = (grid: Grid): number => {
    const toTheEnd = grids.total(afterNextTurn, grid) + laterLaps;
    return rules.knock ? Math.min(toTheEnd, stayingIn(outlook, 1, score(grid), goingOut(grid, 2))) : toTheEnd;
  };

  // Turning a card up on the last turn changes no score.
  const lastRules = { ...rules, flipOnDiscard: 'never', flipAsTurn: false } as const;
  const last = new Turn({ ...outlook, rules: lastRules }, asItStands, { ending: score });
  const next = new Turn(outlook, afterNextTurn, {
    ending: (grid) => (grid.faceDown === 0 ? goingOut(grid, 1) : playingOn(grid)),
    knocking: knocking(1),
  });
  const ending = remembering(grids, (grid) =>
    grid.faceDown === 0
      ? goingOut(grid, 0)
      : stayingIn(outlook, 0, rules.lastLap ? last.starting(grid) : score(grid), next.starting(grid)),
  );
  return new Turn(outlook, afterThisTurn, { ending, knocking: knocking(0), gifts });
}
